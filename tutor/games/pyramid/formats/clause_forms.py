"""Each kind of clause as a deck's file and a sheet hold it."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum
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

_SAMPLES = {
    "name": "Lake",
    "points": 10,
    "count": 2,
    "of": "fire",
    "card": "phoenix",
    "cards": ("phoenix", "kraken"),
}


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

    @property
    def sample(self) -> T_co:
        """One clause of this form."""
        return self.build(*(_SAMPLES[key] for key in self.keys))


def _at_least(where: Where) -> Callable[[int, str], AtLeast]:
    return lambda count, mark: AtLeast(count, Among(mark, where))


def _none(where: Where) -> Callable[[str], NoneOf]:
    return lambda mark: NoneOf(Among(mark, where))


def _if_at_least(where: Where) -> Callable[[int, str, int], IfAtLeast]:
    return lambda count, mark, points: IfAtLeast(points, count, Among(mark, where))


def _each(where: Where) -> Callable[[str, int], Each]:
    return lambda mark, points: Each(points, Among(mark, where))


def _with_one(card: str, points: int) -> With:
    return With(points, (card,))


def _with_all(cards: Iterable[str], points: int) -> With:
    return With(points, tuple(cards))


class ConditionKind(Enum):
    """Here and below, a member's name in lower case is the `kind` in a deck's file."""

    AT_LEAST = Form("at least {count} {of}", _at_least(Where.PYRAMID))
    AT_LEAST_OTHER = Form("at least {count} other {of}", _at_least(Where.OTHERS), since=2)
    AT_LEAST_ADJACENT = Form("at least {count} adjacent {of}", _at_least(Where.ADJACENT), since=2)
    NONE = Form("no {of}", _none(Where.PYRAMID))
    NONE_OTHER = Form("no other {of}", _none(Where.OTHERS), since=2)
    NONE_ADJACENT = Form("no adjacent {of}", _none(Where.ADJACENT))


class EnhancerKind(Enum):
    """Points come last, since a spreadsheet takes a cell that starts with + or - for a formula."""

    FLAT = Form("always: {points}", Flat)
    AT_LEAST = Form("at least {count} {of}: {points}", _if_at_least(Where.PYRAMID))
    AT_LEAST_OTHER = Form(
        "at least {count} other {of}: {points}", _if_at_least(Where.OTHERS), since=2
    )
    AT_LEAST_ADJACENT = Form(
        "at least {count} adjacent {of}: {points}", _if_at_least(Where.ADJACENT), since=2
    )
    ON_TOP = Form("on top: {points}", OnTop)
    EACH = Form("each {of}: {points}", _each(Where.PYRAMID))
    EACH_OTHER = Form("each other {of}: {points}", _each(Where.OTHERS), since=2)
    EACH_ADJACENT = Form("each adjacent {of}: {points}", _each(Where.ADJACENT))
    ADJACENT_STRENGTH = Form("adjacent strength", AdjacentStrength)
    WITH = Form("with {card}: {points}", _with_one)
    WITH_ALL = Form("with {cards}: {points}", _with_all, since=2)
    COPY = Form("copy", Copies)


class EnvironmentKind(Enum):
    AT_LEAST = Form("at least {count} {of}", FirstTo, prize=True)
    ONE_OF_EACH_TYPE = Form("one of each type", FirstToAllTypes, prize=True)
    MOST = Form("most {of}", Most, prize=True)


Kind = ConditionKind | EnhancerKind | EnvironmentKind

CONDITIONS: Mapping[str, Form[Condition]] = {
    kind.name.lower(): kind.value for kind in ConditionKind
}
ENHANCERS: Mapping[str, Form[Enhancer]] = {kind.name.lower(): kind.value for kind in EnhancerKind}
ENVIRONMENTS: Mapping[str, Form[Environment]] = {
    kind.name.lower(): kind.value for kind in EnvironmentKind
}
FORMS: Mapping[str, Mapping[str, Form[Clause]]] = {
    "conditions": CONDITIONS,
    "enhancers": ENHANCERS,
    "environment": ENVIRONMENTS,
}
"""By the card's key, and then by the clause's `kind`."""


def write_clause(clause: Clause) -> dict[str, object]:
    """A clause as a deck's file holds it."""
    match clause:
        case AtLeast(count, among):
            return _written(ConditionKind.AT_LEAST, among.where, count=count, of=among.mark)
        case NoneOf(among):
            return _written(ConditionKind.NONE, among.where, of=among.mark)
        case Flat(points):
            return _written(EnhancerKind.FLAT, points=points)
        case IfAtLeast(points, count, among):
            return _written(
                EnhancerKind.AT_LEAST, among.where, count=count, of=among.mark, points=points
            )
        case OnTop(points):
            return _written(EnhancerKind.ON_TOP, points=points)
        case Each(points, among):
            return _written(EnhancerKind.EACH, among.where, of=among.mark, points=points)
        case AdjacentStrength():
            return _written(EnhancerKind.ADJACENT_STRENGTH)
        case With(points, cards) if len(cards) == 1:
            return _written(EnhancerKind.WITH, card=cards[0], points=points)
        case With(points, cards):
            return _written(EnhancerKind.WITH_ALL, cards=list(cards), points=points)
        case Copies():
            return _written(EnhancerKind.COPY)
        case FirstTo(name, points, count, mark):
            return _written(
                EnvironmentKind.AT_LEAST, name=name, points=points, count=count, of=mark
            )
        case FirstToAllTypes(name, points):
            return _written(EnvironmentKind.ONE_OF_EACH_TYPE, name=name, points=points)
        case Most(name, points, mark):
            return _written(EnvironmentKind.MOST, name=name, points=points, of=mark)
        case _:
            assert_never(clause)


def _written(kind: Kind, where: Where = Where.PYRAMID, **values: object) -> dict[str, object]:
    """A kind that looks elsewhere than the whole pyramid ends in where, as `EACH_OTHER` does."""
    if where is not Where.PYRAMID:
        kind = type(kind)[f"{kind.name}_{where.value.upper()}"]
    return {"kind": kind.name.lower(), **values}
