"""Each kind of clause as a deck's file and a sheet hold it."""

from collections.abc import Callable, Mapping
from string import Formatter
from typing import Generic, NamedTuple, TypeVar, assert_never

from tutor.games.pyramid.rules.clauses import (
    AdjacentStrength,
    Among,
    AtLeast,
    Clause,
    Condition,
    Copies,
    Each,
    Enhancer,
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
)

T_co = TypeVar("T_co", covariant=True)


class Form(NamedTuple, Generic[T_co]):
    typed: str
    """As a sheet spells it, with its keys in braces."""
    build: Callable[..., T_co]
    """Makes the clause from the values of its keys, in the order of `keys`."""
    since: int = 1
    """The first format of deck file that has it."""
    prize: bool = False
    """Whether it is an environment, and so has a name and points as well."""

    @property
    def keys(self) -> tuple[str, ...]:
        gaps = tuple(key for _text, key, _spec, _how in Formatter().parse(self.typed) if key)
        return ("name", "points", *gaps) if self.prize else gaps


def _at_least(where: Where) -> Callable[[int, str], AtLeast]:
    return lambda count, mark: AtLeast(count, Among(mark, where))


def _none(where: Where) -> Callable[[str], NoneOf]:
    return lambda mark: NoneOf(Among(mark, where))


def _if_at_least(where: Where) -> Callable[[int, str, int], IfAtLeast]:
    return lambda count, mark, points: IfAtLeast(points, count, Among(mark, where))


def _each(where: Where) -> Callable[[str, int], Each]:
    return lambda mark, points: Each(points, Among(mark, where))


CONDITIONS: Mapping[str, Form[Condition]] = {
    "at_least": Form("at least {count} {of}", _at_least(Where.PYRAMID)),
    "at_least_other": Form("at least {count} other {of}", _at_least(Where.OTHERS), 2),
    "at_least_adjacent": Form("at least {count} adjacent {of}", _at_least(Where.ADJACENT), 2),
    "none": Form("no {of}", _none(Where.PYRAMID)),
    "none_other": Form("no other {of}", _none(Where.OTHERS), 2),
    "none_adjacent": Form("no adjacent {of}", _none(Where.ADJACENT)),
}
# Points come last, since a spreadsheet takes a cell that starts with + or - for a formula.
ENHANCERS: Mapping[str, Form[Enhancer]] = {
    "flat": Form("always: {points}", Flat),
    "at_least": Form("at least {count} {of}: {points}", _if_at_least(Where.PYRAMID)),
    "at_least_other": Form("at least {count} other {of}: {points}", _if_at_least(Where.OTHERS), 2),
    "at_least_adjacent": Form(
        "at least {count} adjacent {of}: {points}", _if_at_least(Where.ADJACENT), 2
    ),
    "on_top": Form("on top: {points}", OnTop),
    "each": Form("each {of}: {points}", _each(Where.PYRAMID)),
    "each_other": Form("each other {of}: {points}", _each(Where.OTHERS), 2),
    "each_adjacent": Form("each adjacent {of}: {points}", _each(Where.ADJACENT)),
    "adjacent_strength": Form("adjacent strength", AdjacentStrength),
    "with": Form("with {card}: {points}", lambda card, points: With(points, (card,))),
    "with_all": Form("with {cards}: {points}", lambda cards, points: With(points, tuple(cards)), 2),
    "copy": Form("copy", Copies),
}
ENVIRONMENTS: Mapping[str, Form[Environment]] = {
    "at_least": Form("at least {count} {of}", FirstTo, prize=True),
    "one_of_each_type": Form("one of each type", FirstToAllTypes, prize=True),
    "most": Form("most {of}", Most, prize=True),
}
FORMS: Mapping[str, Mapping[str, Form[Clause]]] = {
    "conditions": CONDITIONS,
    "enhancers": ENHANCERS,
    "environment": ENVIRONMENTS,
}
"""By the card's key, and then by the clause's `kind`."""


def write_clause(clause: Clause) -> dict[str, object]:
    """A clause as a deck's file holds it. A new kind needs a row in a table above, too."""
    match clause:
        case AtLeast(count, among):
            return {"kind": _kind("at_least", among), "count": count, "of": among.mark}
        case NoneOf(among):
            return {"kind": _kind("none", among), "of": among.mark}
        case Flat(points):
            return {"kind": "flat", "points": points}
        case IfAtLeast(points, count, among):
            return {**write_clause(AtLeast(count, among)), "points": points}
        case OnTop(points):
            return {"kind": "on_top", "points": points}
        case Each(points, among):
            return {"kind": _kind("each", among), "of": among.mark, "points": points}
        case AdjacentStrength():
            return {"kind": "adjacent_strength"}
        case With(points, cards) if len(cards) == 1:
            return {"kind": "with", "card": cards[0], "points": points}
        case With(points, cards):
            return {"kind": "with_all", "cards": list(cards), "points": points}
        case Copies():
            return {"kind": "copy"}
        case FirstTo(name, points, count, mark):
            return {"kind": "at_least", "name": name, "points": points, "count": count, "of": mark}
        case FirstToAllTypes(name, points):
            return {"kind": "one_of_each_type", "name": name, "points": points}
        case Most(name, points, mark):
            return {"kind": "most", "name": name, "points": points, "of": mark}
        case _:
            assert_never(clause)


def _kind(stem: str, among: Among) -> str:
    return stem if among.where is Where.PYRAMID else f"{stem}_{among.where.value}"
