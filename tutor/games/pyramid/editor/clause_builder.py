"""A cell of clauses as menus of their parts, and back again."""

import re
from collections.abc import Iterator, Mapping
from itertools import count
from typing import NamedTuple, assert_never

from tutor.errors import BadInput
from tutor.files import Json
from tutor.games.decks import BuiltClause, ClauseList, Field
from tutor.games.pyramid.drawing.pen import Pen, rebus_width
from tutor.games.pyramid.formats import deck_file, deck_sheet_clauses
from tutor.games.pyramid.formats.clause_forms import FORMS
from tutor.games.pyramid.rules import clauses, places
from tutor.games.pyramid.rules.cards import MARKS, Deck
from tutor.games.pyramid.words.cards import clause_badge, clause_text
from tutor.games.pyramid.words.wording import mark_name, name_of
from tutor.language import _, pgettext
from tutor.pictures.shapes import Picture

_UNREAD = "?"
"""Begins the kind of a clause that came from a sheet and cannot be read. Its text follows."""
_WHERES = ("", "_other", "_adjacent")
_USUAL = {"count": "2", "of": "fire", "points": "10", "where": ""}


class ClauseBuilder(NamedTuple):
    column: str
    key: str
    """The column's key in `FORMS`."""
    deck: Deck
    """Stands for the deck being made. Only its cards' ids and names count."""
    ids: Mapping[str, str]
    """Each card's id, by its name and by that id."""
    own: str
    """The id of the card being edited."""

    def show(self, label: str, cell: str) -> ClauseList:
        items = deck_sheet_clauses.split(cell)
        built = [self._built(number, item) for number, item in enumerate(items)]
        is_single = self.key == "environment"
        adder = None
        if len(items) < (1 if is_single else deck_file.MAX_CLAUSES):
            prompt = {
                "conditions": _("Add a condition…"),
                "enhancers": _("Add an enhancer…"),
                "environment": _("Choose a rule…"),
            }[self.key]
            choices = {"": prompt, **_kinds(self.key)}
            adder = Field(self._name(len(items), "kind"), prompt, "", choices=choices)
        return ClauseList(self.column, label, built, adder, not is_single or len(items) > 1)

    def read(self, form: Mapping[str, str]) -> str:
        """The cell that a form spells."""
        items = []
        for number in count():
            kind = form.get(self._name(number, "kind"))
            if kind is None:
                break
            if kind.startswith(_UNREAD):
                items.append(kind.removeprefix(_UNREAD))
            elif kind in _kinds(self.key):
                items.append(self._typed(number, kind, form))
        return "; ".join(items)

    def renamed(self, cell: str, old: str, new: str) -> str:
        """The cell, with another id for a card that it names."""
        items = deck_sheet_clauses.split(cell)
        changed = list(items)
        for number, item in enumerate(items):
            clause = self._clause(item)
            if clause and old in _partners(clause):
                partners = [new if card == old else card for card in _partners(clause)]
                changed[number] = self._write({**clause, **_with(partners)})
        return cell if changed == items else "; ".join(changed)

    def _name(self, number: int, part: str) -> str:
        return f"{self.column}.{number}.{part}"

    def _write(self, clause: Json) -> str:
        return deck_sheet_clauses.write(self.key, [clause])

    def _typed(self, number: int, kind: str, form: Mapping[str, str]) -> str:
        """A part that the form lacks, since the kind has just changed, gets its usual value."""
        parts = {part: form.get(self._name(number, part), usual) for part, usual in _USUAL.items()}
        parts["points"] = re.sub(r"[;,|:\n]", ".", parts["points"])
        if kind == "with":
            names = (self._name(number, f"card{at}") for at in range(deck_file.MAX_PARTNERS))
            partners = list(dict.fromkeys(form[name] for name in names if form.get(name)))
            others = [card for card in self.deck if card != self.own] or [self.own]
            return self._write({**parts, **_with(partners or others[:1])})
        if kind + parts["where"] in FORMS[self.key]:
            kind += parts["where"]
        return self._write({**parts, "kind": kind})

    def _clause(self, item: str) -> Json | None:
        """As in a deck's file. Points that are only half typed are left as text."""
        rest, colon, points = item.rpartition(":")
        readings: list[tuple[str, Json]] = [(item, {})]
        if colon:
            readings.append((f"{rest}: 0", {"points": points.strip()}))
        for text, typed in readings:
            try:
                return {**deck_sheet_clauses.read(self.key, text, self.ids), **typed}
            except BadInput:
                continue
        return None

    def _built(self, number: int, item: str) -> BuiltClause:
        clause = self._clause(item)
        if clause is None:
            choices = {_UNREAD + item: item, **_kinds(self.key)}
            kind = Field(self._name(number, "kind"), _("Kind"), _UNREAD + item, choices=choices)
            return BuiltClause([kind], _("The tutor cannot read this. Choose its kind instead."))
        parts = list(self._parts(number, clause))
        whole = {"name": "-", "points": 0, **clause} if self.key == "environment" else clause
        if isinstance(whole.get("points"), str):
            return BuiltClause(parts, _("Type its points, as a whole number."))
        for cause, _part in deck_file.clause_faults(self.key, whole, list(self.deck)):
            return BuiltClause(parts, cause)
        made = deck_file.read_clause(FORMS[self.key], whole)
        return BuiltClause(
            parts, clause_text(made, self.deck), _icon(clause_badge(made, self.deck))
        )

    def _parts(self, number: int, clause: Json) -> Iterator[Field]:
        def menu(part: str, label: str, value: object, choices: Mapping[str, str]) -> Field:
            return Field(self._name(number, part), label, str(value), choices=choices)

        kind = _entry(self.key, clause["kind"])
        yield menu("kind", _("Kind"), kind, _kinds(self.key))
        if "count" in clause:
            counts = {str(many): str(many) for many in range(1, places.SIZE + 1)}
            yield menu("count", _("How many"), clause["count"], counts)
        if "of" in clause:
            marks = {mark: mark_name(mark) for mark in MARKS}
            yield menu("of", _("Which creatures"), clause["of"], marks)
        if f"{kind}_other" in FORMS[self.key]:
            labels = _("in the pyramid"), _("among the others"), _("touching it")
            wheres = dict(zip(_WHERES, labels, strict=True))
            yield menu("where", _("Where"), clause["kind"].removeprefix(kind), wheres)
        if kind == "with":
            names = {card.id: name_of(card) for card in self.deck.values()}
            partners = [*_partners(clause), ""][: deck_file.MAX_PARTNERS]
            for at, partner in enumerate(partners):
                blank = {"": _("nobody else") if partner else _("and…")} if at else {}
                label = _("Creature {number}", number=at + 1)
                yield menu(f"card{at}", label, partner, blank | names)
        if "points" in clause:
            name = self._name(number, "points")
            yield Field(name, _("Points"), str(clause["points"]), is_number=True)


def _kinds(key: str) -> dict[str, str]:
    """The menu of kinds, which has an entry for each type of clause, and begins with "At least"."""
    entries = {_entry(key, kind): _label(form.sample) for kind, form in FORMS[key].items()}
    return {"at_least": entries["at_least"]} | entries


def _entry(key: str, kind: str) -> str:
    """The first kind of the same type, which stands for them all in the menu."""
    wanted = type(FORMS[key][kind].sample)
    return next(first for first, form in FORMS[key].items() if type(form.sample) is wanted)


def _label(clause: clauses.Clause) -> str:
    match clause:
        case clauses.AtLeast() | clauses.IfAtLeast() | clauses.FirstTo():
            return pgettext("kind of clause", "At least")
        case clauses.NoneOf():
            return pgettext("kind of clause", "None of")
        case clauses.Flat():
            return pgettext("kind of clause", "Always")
        case clauses.OnTop():
            return pgettext("kind of clause", "On top")
        case clauses.Each():
            return pgettext("kind of clause", "For each")
        case clauses.AdjacentStrength():
            return pgettext("kind of clause", "Neighbours’ strength")
        case clauses.With():
            return pgettext("kind of clause", "Together with")
        case clauses.Copies():
            return pgettext("kind of clause", "Copies another")
        case clauses.FirstToAllTypes():
            return pgettext("kind of clause", "All four types")
        case clauses.Most():
            return pgettext("kind of clause", "The most")
        case _:
            assert_never(clause)


def _partners(clause: Json) -> list[str]:
    return [clause["card"]] if "card" in clause else list(clause.get("cards", ()))


def _with(partners: list[str]) -> Json:
    return {
        "kind": "with_all" if len(partners) > 1 else "with",
        "card": partners[0],
        "cards": partners,
    }


def _icon(badge: str) -> Picture:
    pen, width = Pen(1), min(rebus_width(badge), 160) + 8
    pen.rebus((3, 10), badge, width)
    return Picture(width, 20, (pen.group(),))
