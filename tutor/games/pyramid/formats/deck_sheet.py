"""A deck as a table of text, one card to a row: what a spreadsheet holds and the editor edits."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, Self

from tutor.errors import BadInput
from tutor.files import Json
from tutor.games.pyramid.formats import deck_file
from tutor.games.pyramid.formats import deck_sheet_clauses as clauses
from tutor.games.pyramid.rules.cards import Card, Deck

COLUMNS = (
    "name",
    "type",
    "strength",
    "time",
    "traits",
    "conditions",
    "enhancers",
    "environment",
    "environment rule",
    "environment points",
    "id",
)
DECK_NAME = "deck name"

Cells = Mapping[str, str]
"""One card, by column. A cell that is left out is empty."""

_ENVIRONMENT = {"name": "environment", "points": "environment points"}


class Fault(NamedTuple):
    card: int | None
    """The row's index, or None for the deck as a whole."""
    column: str
    cause: str


class Reading(NamedTuple):
    data: dict[str, Any]
    """With the keys of a deck file."""
    faults: list[Fault]

    def card(self, index: int) -> Card | None:
        """One card, if nothing is wrong with it."""
        if any(fault.card == index for fault in self.faults):
            return None
        return deck_file.read_card(self.data["card"][index])


class DeckSheet(NamedTuple):
    """A deck as typed, which may still need mending."""

    name: str
    rows: list[dict[str, str]]

    @classmethod
    def of(cls, deck: Deck) -> Self:
        return cls(deck.name, [write_cells(card) for card in deck.values()])

    def read(self) -> Reading:
        """The deck that the rows spell, and everything that is wrong with it."""
        names = [row.get("name", "") for row in self.rows]
        ids = [row.get("id", "").strip() or slug(row.get("name", "")) for row in self.rows]
        known = dict(zip(names + ids, ids + ids, strict=True))
        faults: list[Fault] = []
        cards = [_card(at, row, ids[at], known, faults) for at, row in enumerate(self.rows)]
        data = {"format": deck_file.FORMAT, "name": self.name, "card": cards}
        faults += _in_columns(data, self.rows)
        order = (DECK_NAME, "", *COLUMNS)
        faults.sort(key=lambda it: (-1 if it.card is None else it.card, order.index(it.column)))
        return Reading(data, list(dict.fromkeys(faults)))


def write_cells(card: Card) -> dict[str, str]:
    data = deck_file.write_card(card)
    return {
        **{key: str(data[key]) for key in ("name", "type", "strength", "time")},
        "traits": "; ".join(card.traits),
        **{key: clauses.write(key, data.get(key, ())) for key in ("conditions", "enhancers")},
        "environment": card.environment.name,
        "environment rule": clauses.write("environment", [data["environment"]]),
        "environment points": str(card.environment.points),
        "id": card.id,
    }


def slug(name: str) -> str:
    """The id that goes with a name."""
    return "-".join(re.findall(r"\w+", clauses.plain(name)))[:60]


def _card(
    index: int, row: Cells, id_: str, ids: Mapping[str, str], faults: list[Fault]
) -> dict[str, Any]:
    def read(column: str, key: str, items: Sequence[str]) -> Iterator[dict[str, Any]]:
        for item in items:
            try:
                yield clauses.read(key, item, ids)
            except BadInput as fault:
                faults.append(Fault(index, column, fault.cause))

    cell = dict.fromkeys(COLUMNS, "") | dict(row)
    rules = clauses.split(cell["environment rule"])
    if len(rules) != 1:
        cause = "An environment has only one rule." if rules else "This is missing."
        faults.append(Fault(index, "environment rule", cause))
    # A stand-in for a rule that cannot be read lets the name and the points still be checked.
    rule = next(read("environment rule", "environment", rules[:1]), {"kind": "one_of_each_type"})
    traits = re.sub(
        r"(?i)\band\b|[\s/&+]", ";", re.sub("(?i)both", "horned tailed", cell["traits"])
    )
    return {
        "id": id_,
        **{key: cell[key] for key in ("name", "type", "time")},
        "strength": _number(cell["strength"]),
        "traits": clauses.split("" if clauses.plain(cell["traits"]) == "n/a" else traits),
        **{key: [*read(key, key, clauses.split(cell[key]))] for key in ("conditions", "enhancers")},
        "environment": rule
        | {"name": cell["environment"], "points": _number(cell["environment points"])},
    }


def _number(text: str) -> int | str:
    """Left as typed if it is no whole number. "12.000" is refused: it may mean twelve thousand."""
    plain = clauses.plain(text).removeprefix("'")
    if found := re.fullmatch(r"([+-]?\d{1,9})(?:[.,]0{1,2})?", plain):
        return int(found[1])
    if re.fullmatch(r"[+-]?\d(?:[.,]\d{1,15})?[eE]\+?0?\d", plain):  # A "scientific" cell.
        whole, part = divmod(Fraction(plain.replace(",", ".")), 1)
        return text if part else whole
    return text


def _in_columns(data: Json, rows: Sequence[Cells]) -> Iterator[Fault]:
    for card, key, cause, part in deck_file.faults(data):
        if card is None:
            yield Fault(None, DECK_NAME if key == "name" else "", cause)
        elif key == "environment":
            yield Fault(card, _ENVIRONMENT.get(part, "environment rule"), cause)
        elif key == "id" and not rows[card].get("id", "").strip():
            if name := rows[card].get("name", "").strip():
                cause = f'An earlier card is already called "{name[:60]}".'
                yield Fault(
                    card, "name", cause if slug(name) else "A name needs a letter or a digit."
                )
        else:
            yield Fault(card, key, cause)
