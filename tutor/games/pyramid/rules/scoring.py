"""What a pyramid is worth. `total` and `tally` apply the same rules; `tally` shows its working."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, assert_never

from tutor.games.pyramid.rules.cards import TYPES, Card, Deck
from tutor.games.pyramid.rules.clauses import (
    AdjacentStrength,
    Among,
    AtLeast,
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
from tutor.games.pyramid.rules.places import TOP, Spot, around
from tutor.games.pyramid.rules.state import PLAYERS, Pyramid, State

Creatures = Mapping[Spot, Card]
"""The cards of a pyramid that count: face up, and as they are after any copying."""


class Check(NamedTuple):
    condition: Condition
    holds: bool
    cards: tuple[Card, ...]
    """The creatures that meet it or break it."""


class Boost(NamedTuple):
    enhancer: Enhancer
    points: int
    """What it adds, provided that the conditions hold."""
    cards: tuple[Card, ...]
    """The creatures that feed it."""


class Tally(NamedTuple):
    """One creature's score, itemised."""

    card: Card
    checks: tuple[Check, ...]
    boosts: tuple[Boost, ...]

    @property
    def enhanced(self) -> bool:
        return all(check.holds for check in self.checks)

    @property
    def bonus(self) -> int:
        return sum(boost.points for boost in self.boosts) if self.enhanced else 0

    @property
    def points(self) -> int:
        return self.card.strength + self.bonus


def creatures(deck: Deck, pyramid: Pyramid) -> dict[Spot, Card]:
    return {
        at: as_copy(deck[card], deck[copied]) if copied else deck[card]
        for card, at, burned, copied in pyramid
        if not burned
    }


def before_copying(deck: Deck, pyramid: Pyramid) -> dict[Spot, Card]:
    """The creatures with each copier as itself."""
    return {at: deck[card] for card, at, burned, _ in pyramid if not burned}


@lru_cache(maxsize=256)
def as_copy(copier: Card, model: Card) -> Card:
    return replace(copier, strength=model.strength, type=model.type, enhancers=model.enhancers)


def having(mark: str, pyramid: Creatures) -> list[Card]:
    return [card for card in pyramid.values() if mark in card.marks]


def _among(among: Among, at: Spot, pyramid: Creatures) -> list[Card]:
    match among.where:
        case Where.PYRAMID:
            return having(among.mark, pyramid)
        case Where.OTHERS:
            return [card for card in having(among.mark, pyramid) if card is not pyramid.get(at)]
        case Where.ADJACENT:
            return [card for card in _touching(at, pyramid) if among.mark in card.marks]
        case _:
            assert_never(among.where)


def _touching(at: Spot, pyramid: Creatures) -> list[Card]:
    near = around(at)
    return [card for spot, card in pyramid.items() if spot in near]


def concerned(clause: Condition | Enhancer, at: Spot, pyramid: Creatures) -> list[Card]:
    """The creatures that a condition or an enhancer of the card at this place looks for."""
    match clause:
        case Each() | NoneOf() | AtLeast() | IfAtLeast():
            return _among(clause.among, at, pyramid)
        case Flat() | OnTop() | Copies():
            return []
        case AdjacentStrength():
            return _touching(at, pyramid)
        case With():
            return [card for card in pyramid.values() if card.id in clause.cards]
        case _:
            assert_never(clause)


Finder = Callable[[Condition | Enhancer, Spot, Creatures], list[Card]]


def holds(condition: Condition, found: Collection[Card]) -> bool:
    match condition:
        case NoneOf():
            return not found
        case AtLeast():
            return len(found) >= condition.count
        case _:
            assert_never(condition)


def adds(enhancer: Enhancer, at: Spot, found: Collection[Card]) -> int:
    match enhancer:
        case Each():
            return enhancer.points * len(found)
        case Flat():
            return enhancer.points
        case IfAtLeast():
            return enhancer.points if len(found) >= enhancer.count else 0
        case With():
            return enhancer.points if len(found) >= len(enhancer.cards) else 0
        case OnTop():
            return enhancer.points if at[0] == TOP else 0
        case AdjacentStrength():
            return sum(card.strength for card in found)
        case Copies():
            return 0
        case _:
            assert_never(enhancer)


def share_of(enhancer: Enhancer, feeder: Card) -> int | None:
    """What one creature gives an enhancer, or None if the enhancer counts them only together."""
    match enhancer:
        case Each():
            return enhancer.points
        case With():
            return enhancer.points if len(enhancer.cards) == 1 else None
        case AdjacentStrength():
            return feeder.strength
        case IfAtLeast() | Flat() | OnTop() | Copies():
            return None
        case _:
            assert_never(enhancer)


def total(pyramid: Creatures) -> int:
    """Base strengths, plus the enhancers whose conditions hold."""
    points = 0
    for at, card in pyramid.items():
        points += card.strength
        for condition in card.conditions:
            if not holds(condition, concerned(condition, at, pyramid)):
                break
        else:
            for enhancer in card.enhancers:
                points += adds(enhancer, at, concerned(enhancer, at, pyramid))
    return points


def tally(pyramid: Creatures, at: Spot, finds: Finder = concerned) -> Tally:
    card = pyramid[at]
    checks = []
    for condition in card.conditions:
        found = tuple(finds(condition, at, pyramid))
        checks.append(Check(condition, holds(condition, found), found))
    boosts = []
    for enhancer in card.enhancers:
        found = tuple(finds(enhancer, at, pyramid))
        boosts.append(Boost(enhancer, adds(enhancer, at, found), found))
    return Tally(card, tuple(checks), tuple(boosts))


def tally_of(state: State, card: str) -> Tally | None:
    """A card's score, if it lies face up in a pyramid."""
    found = state.find(card)
    if found is None or found[1].burned:
        return None
    return tally(creatures(state.deck, state.pyramids[found[0]]), found[1].at)


def points_of(state: State, card: str) -> int:
    worth = tally_of(state, card)
    return worth.points if worth else 0


def counted(environment: Environment, pyramid: Creatures) -> Sequence[Card]:
    """The creatures that count towards an environment."""
    match environment:
        case FirstTo() | Most():
            return having(environment.mark, pyramid)
        case FirstToAllTypes():
            return list({card.type: card for card in pyramid.values()}.values())
        case _:
            assert_never(environment)


def needed(environment: Environment) -> int | None:
    """How many creatures an instant environment asks for. A crowned one asks for no number."""
    match environment:
        case FirstTo():
            return environment.count
        case FirstToAllTypes():
            return len(TYPES)
        case Most():
            return None
        case _:
            assert_never(environment)


def meets(environment: Environment, pyramid: Creatures) -> bool:
    wanted = needed(environment)
    return wanted is not None and len(counted(environment, pyramid)) >= wanted


def owned(state: State, player: int) -> list[str]:
    pairs = zip(state.environments, state.owners, strict=True)
    return [card for card, owner in pairs if owner == player]


def scores(view: State) -> tuple[int, ...]:
    """Each player's score as it would stand now or, during the final count, so far."""
    if view.counted:
        return tuple(sum(step.points for step in view.counted if step.player == p) for p in PLAYERS)
    return tuple(
        total(creatures(view.deck, view.pyramids[player]))
        + sum(view.deck[card].environment.points for card in owned(view, player))
        for player in PLAYERS
    )
