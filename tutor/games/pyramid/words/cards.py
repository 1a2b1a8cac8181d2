"""What is printed on a card."""

from typing import assert_never

from tutor.games.pyramid.rules.cards import TYPES, Card, Deck
from tutor.games.pyramid.rules.clauses import (
    AdjacentStrength,
    Among,
    AtLeast,
    Clause,
    Copies,
    Each,
    Environment,
    FirstTo,
    FirstToAllTypes,
    Flat,
    IfAtLeast,
    Most,
    NoneOf,
    OnTop,
    Where,
    With,
    looks_near,
)
from tutor.games.pyramid.words.wording import (
    card_name,
    card_names,
    creature_kind,
    mark_name,
    name_of,
    signed,
)
from tutor.language import _, ngettext, pgettext


def card_text(card: Card, deck: Deck) -> str:
    """All that a creature's card says."""
    marks = ", ".join(map(mark_name, (card.type, card.time, *card.traits)))
    head = _(
        "{card}: {marks}, strength {strength}.",
        card=name_of(card),
        marks=marks,
        strength=card.strength,
    )
    clauses = card.conditions + card.enhancers
    return " ".join((head, *(clause_text(clause, deck) for clause in clauses)))


def clause_text(clause: Clause, deck: Deck) -> str:
    """A condition, an enhancer or an environment in plain words."""
    match clause:
        case AtLeast(count, among):
            return _needs_text(count, among)
        case NoneOf(among) if looks_near(clause):
            return _("Allows no {of} creature to touch it.", of=sought(among))
        case NoneOf(among):
            return _("Allows no {of} creature in the pyramid.", of=sought(among))
        case Flat(points):
            return _("{points} points.", points=signed(points))
        case IfAtLeast(points, count, among):
            return _bonus_text(signed(points), count, among)
        case OnTop(points):
            return _("{points} at the top of the pyramid.", points=signed(points))
        case Each(points, among) if looks_near(clause):
            return _(
                "{points} for each {of} creature that touches it.",
                of=sought(among),
                points=signed(points),
            )
        case Each(points, among):
            return _(
                "{points} for each {of} creature in the pyramid.",
                of=sought(among),
                points=signed(points),
            )
        case AdjacentStrength():
            return _("Adds the base strength of each creature that touches it.")
        case With(points, cards):
            return _(
                "{points} with {card} in the pyramid.",
                points=signed(points),
                card=card_names(deck, cards),
            )
        case Copies():
            return _("At the end, it copies another creature of its pyramid.")
        case FirstTo():
            return ngettext(
                "Goes to the first player with a {of} creature.",
                "Goes to the first player with {count} {of} creatures.",
                clause.count,
                of=creature_kind(clause.mark),
            )
        case Most():
            return _(
                "At the end, it goes to the player with more {of} creatures.",
                of=creature_kind(clause.mark),
            )
        case FirstToAllTypes():
            return _("Goes to the first player with all four types.")
        case _:
            assert_never(clause)


def _needs_text(count: int, among: Among) -> str:
    of = creature_kind(among.mark)
    match among.where:
        case Where.PYRAMID:
            return ngettext(
                "Needs a {of} creature in the pyramid.",
                "Needs {count} or more {of} creatures in the pyramid.",
                count,
                of=of,
            )
        case Where.OTHERS:
            return ngettext(
                "Needs another {of} creature in the pyramid.",
                "Needs {count} or more other {of} creatures in the pyramid.",
                count,
                of=of,
            )
        case Where.ADJACENT:
            return ngettext(
                "Needs a {of} creature to touch it.",
                "Needs {count} or more {of} creatures to touch it.",
                count,
                of=of,
            )
        case _:
            assert_never(among.where)


def _bonus_text(points: str, count: int, among: Among) -> str:
    words = {"of": creature_kind(among.mark), "points": points}
    match among.where:
        case Where.PYRAMID:
            return ngettext(
                "{points} with a {of} creature in the pyramid.",
                "{points} with {count} or more {of} creatures in the pyramid.",
                count,
                **words,
            )
        case Where.OTHERS:
            return ngettext(
                "{points} with another {of} creature in the pyramid.",
                "{points} with {count} or more other {of} creatures in the pyramid.",
                count,
                **words,
            )
        case Where.ADJACENT:
            return ngettext(
                "{points} if a {of} creature touches it.",
                "{points} if {count} or more {of} creatures touch it.",
                count,
                **words,
            )
        case _:
            assert_never(among.where)


def clause_badge(clause: Clause, deck: Deck) -> str:
    """A clause in about twelve letters. The pen draws [fire] as the sign of fire."""
    match clause:
        case AtLeast(count, among):
            return pgettext("badge", "needs {count} {sign}", count=count, sign=_worded_sign(among))
        case NoneOf(among):
            return pgettext("badge", "no {sign}", sign=_worded_sign(among))
        case Flat(points):
            return signed(points)
        case IfAtLeast(points, count, among):
            return pgettext(
                "badge",
                "{points} if {count} {sign}",
                count=count,
                sign=_worded_sign(among),
                points=signed(points),
            )
        case OnTop(points):
            return pgettext("badge", "{points} on top", points=signed(points))
        case Each(points, among):
            times = " × " if among.where is Where.PYRAMID else "×"
            return f"{signed(points)}{times}{_worded_sign(among)}"
        case AdjacentStrength():
            return pgettext("badge", "adds all near")
        case With(points, cards):
            return f"{signed(points)} {' & '.join(card_name(deck, card) for card in cards)}"
        case Copies():
            return pgettext("badge", "copies")
        case FirstTo():
            sign = f"[{clause.mark}]"
            return pgettext(
                "badge",
                "First to {count} {sign} {of}",
                count=clause.count,
                sign=sign,
                of=mark_name(clause.mark),
            )
        case Most():
            sign = f"[{clause.mark}]"
            return pgettext("badge", "Most {sign} {of}", sign=sign, of=mark_name(clause.mark))
        case FirstToAllTypes():
            return pgettext("badge", "First to all 4 types")
        case _:
            assert_never(clause)


def _worded_sign(among: Among) -> str:
    sign = f"[{among.mark}]"
    match among.where:
        case Where.PYRAMID:
            return sign
        case Where.OTHERS:
            return pgettext("badge", "other {sign}", sign=sign)
        case Where.ADJACENT:
            return pgettext("badge", "{sign} near", sign=sign)
        case _:
            assert_never(among.where)


def clause_signs(clause: Clause) -> str:
    """A clause in signs and numbers alone, for where no word fits."""
    match clause:
        case AtLeast(count, among):
            return f"{count} {_bare_sign(among, ' ')}"
        case NoneOf(among):
            return f"0 {_bare_sign(among, ' ')}"
        case Flat(points):
            return signed(points)
        case IfAtLeast(points, count, among):
            return f"{count}{_bare_sign(among)} {signed(points)}"
        case OnTop(points):
            return f"{signed(points)} ▲"
        case Each(points, among):
            return f"{signed(points)}×{_bare_sign(among)}"
        case AdjacentStrength():
            return "+ ↔"
        case With(points):
            return f"{signed(points)} ?"
        case Copies():
            return "= ?"
        case FirstTo():
            return f"{clause.count} [{clause.mark}]"
        case Most():
            return f"[{clause.mark}]"
        case FirstToAllTypes():
            return "".join(f"[{type_}]" for type_ in TYPES)
        case _:
            assert_never(clause)


def _bare_sign(among: Among, gap: str = "") -> str:
    match among.where:
        case Where.PYRAMID:
            return f"[{among.mark}]"
        case Where.OTHERS:
            return f"[{among.mark}]*"
        case Where.ADJACENT:
            return f"[{among.mark}]{gap}↔"
        case _:
            assert_never(among.where)


def sought(among: Among) -> str:
    """The `{of}` of "no {of} creature" and "each {of} creature"."""
    of = creature_kind(among.mark)
    if among.where is Where.OTHERS:
        return pgettext("as in “each … creature”", "other {of}", of=of)
    return of


def demand(clause: AtLeast | IfAtLeast | Environment) -> str:
    """What a clause asks for: "2 water creatures"."""
    match clause:
        case AtLeast() | IfAtLeast():
            return _so_many(clause.count, clause.among)
        case FirstTo():
            return _so_many(clause.count, Among(clause.mark))
        case FirstToAllTypes():
            return _("all four types")
        case Most():
            return _("more {of} creatures", of=creature_kind(clause.mark))
        case _:
            assert_never(clause)


def _so_many(count: int, among: Among) -> str:
    of = creature_kind(among.mark)
    if among.where is Where.OTHERS:
        return ngettext("another {of} creature", "{count} other {of} creatures", count, of=of)
    return ngettext("a {of} creature", "{count} {of} creatures", count, of=of)
