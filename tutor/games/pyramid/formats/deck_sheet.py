"""A deck as a table of text, one card to a row: what a spreadsheet holds and the editor edits."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from tutor.errors import BadInput
from tutor.files import Json
from tutor.games.decks import CellFault, Cells, DeckSheet, Reading
from tutor.games.pyramid.formats import deck_file, terms
from tutor.games.pyramid.formats import deck_sheet_clauses as clauses
from tutor.games.pyramid.rules.cards import Card, Deck
from tutor.language import _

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
    "emblem",
)
DECK_NAME = "deck name"


_STAND_IN: dict[str, object] = {"kind": "one_of_each_type"}
"""For an environment's rule that cannot be read, so that its name and points are still checked."""
_ENVIRONMENT = {"name": "environment", "points": "environment points"}


def write(deck: Deck) -> DeckSheet:
    return DeckSheet(deck.name, [write_cells(card) for card in deck.values()])


def card_ids(sheet: DeckSheet) -> list[str]:
    return [row.get("id", "").strip() or slug(row.get("name", "")) for row in sheet.rows]


def ids_by_name(sheet: DeckSheet) -> dict[str, str]:
    """Each card's id, by its name and by that id."""
    names, ids = [row.get("name", "") for row in sheet.rows], card_ids(sheet)
    return dict(zip(names + ids, ids + ids, strict=True))


def read(sheet: DeckSheet, *, distinct_names: bool = False) -> Reading:
    ids, known = card_ids(sheet), ids_by_name(sheet)
    faults: list[CellFault] = []
    cards = [_card(at, row, ids[at], known, faults) for at, row in enumerate(sheet.rows)]
    data = {"format": deck_file.format_for(cards), "name": sheet.name, "card": cards}
    faults += _in_columns(data, sheet.rows)
    if distinct_names:
        faults += _repeated_names(sheet.rows)
    order = (DECK_NAME, "", *COLUMNS)
    faults.sort(
        key=lambda fault: (-1 if fault.card is None else fault.card, order.index(fault.column))
    )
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
        **({"emblem": card.emblem} if card.emblem else {}),
    }


def slug(name: str) -> str:
    """The id that goes with a name."""
    return "-".join(re.findall(r"\w+", clauses.plain(name)))[:60]


def read_traits(cell: str) -> list[str]:
    if clauses.plain(cell) == "n/a":
        return []
    traits = re.sub("(?i)both", "horned tailed", terms.in_english(cell))
    return clauses.split(re.sub(r"(?i)\band\b|[\s/&+]", ";", traits))


def _card(
    index: int, row: Cells, id_: str, ids: Mapping[str, str], faults: list[CellFault]
) -> dict[str, object]:
    def each(column: str, key: str, items: Sequence[str]) -> Iterator[dict[str, object]]:
        for item in items:
            try:
                yield clauses.read(key, item, ids)
            except BadInput as fault:
                faults.append(CellFault(index, column, fault.cause))

    cell = dict.fromkeys(COLUMNS, "") | dict(row)
    rules = clauses.split(cell["environment rule"])
    if len(rules) != 1:
        cause = _("An environment has only one rule.") if rules else _("This is missing.")
        faults.append(CellFault(index, "environment rule", cause))
    rule = next(each("environment rule", "environment", rules[:1]), _STAND_IN)
    emblem = terms.emblem(cell["emblem"].strip())
    return {
        "id": id_,
        "name": cell["name"],
        **{key: terms.in_english(cell[key]) for key in ("type", "time")},
        **({"emblem": emblem} if emblem not in ("", id_) else {}),
        "strength": _number(cell["strength"]),
        "traits": read_traits(cell["traits"]),
        **{key: [*each(key, key, clauses.split(cell[key]))] for key in ("conditions", "enhancers")},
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


def _in_columns(data: Json, rows: Sequence[Cells]) -> Iterator[CellFault]:
    for card, key, cause, part in deck_file.faults(data):
        if card is None:
            yield CellFault(None, DECK_NAME if key == "name" else "", cause)
        elif key == "environment":
            yield CellFault(card, _ENVIRONMENT.get(part, "environment rule"), cause)
        elif key == "id" and not rows[card].get("id", "").strip():
            if name := rows[card].get("name", "").strip():
                cause = _name_taken(name) if slug(name) else _("A name needs a letter or a digit.")
                yield CellFault(card, "name", cause)
        else:
            yield CellFault(card, key, cause)


def _repeated_names(rows: Sequence[Cells]) -> Iterator[CellFault]:
    earlier = set()
    for card, row in enumerate(rows):
        name = row.get("name", "").strip()
        if name and clauses.plain(name) in earlier:
            yield CellFault(card, "name", _name_taken(name))
        earlier.add(clauses.plain(name))


def _name_taken(name: str) -> str:
    return _('An earlier card is already called "{name}".', name=name[:60])
