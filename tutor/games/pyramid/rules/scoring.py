"""What a pyramid is worth. `total` and `tally` apply the same rules; `tally` shows its working."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from tutor.games.pyramid.rules.cards import TYPES, Card, Condition, Deck, Enhancer, Environment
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


def concerned(clause: Condition | Enhancer, at: Spot, pyramid: Creatures) -> list[Card]:
    """The creatures that a condition or an enhancer of the card at this place looks for."""
    match clause.kind:
        case "at_least" | "none" | "each":
            return having(clause.of, pyramid)
        case "none_adjacent" | "each_adjacent":
            near, mark = around(at), clause.of
            return [card for spot, card in pyramid.items() if spot in near and mark in card.marks]
        case "adjacent_strength":
            near = around(at)
            return [card for spot, card in pyramid.items() if spot in near]
        case "with" if isinstance(clause, Enhancer):
            return [card for card in pyramid.values() if card.id == clause.card]
    return []


Finder = Callable[[Condition | Enhancer, Spot, Creatures], list[Card]]


def holds(condition: Condition, found: Collection[Card]) -> bool:
    return len(found) >= condition.count if condition.kind == "at_least" else not found


def adds(enhancer: Enhancer, at: Spot, found: Collection[Card]) -> int:
    match enhancer.kind:
        case "each" | "each_adjacent" | "with":
            return enhancer.points * len(found)
        case "flat":
            return enhancer.points
        case "at_least":
            return enhancer.points if len(found) >= enhancer.count else 0
        case "on_top":
            return enhancer.points if at[0] == TOP else 0
        case "adjacent_strength":
            return sum(card.strength for card in found)
    return 0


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
    checks = [(it, tuple(finds(it, at, pyramid))) for it in card.conditions]
    boosts = [(it, tuple(finds(it, at, pyramid))) for it in card.enhancers]
    return Tally(
        card,
        tuple(Check(it, holds(it, found), found) for it, found in checks),
        tuple(Boost(it, adds(it, at, found), found) for it, found in boosts),
    )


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
    if environment.kind == "one_of_each_type":
        return list({card.type: card for card in pyramid.values()}.values())
    return having(environment.of, pyramid)


def needed(environment: Environment) -> int:
    """How many creatures an instant environment asks for."""
    return len(TYPES) if environment.kind == "one_of_each_type" else environment.count


def meets(environment: Environment, pyramid: Creatures) -> bool:
    return not environment.crowned and len(counted(environment, pyramid)) >= needed(environment)


def owned(state: State, player: int) -> list[str]:
    pairs = zip(state.environments, state.owners, strict=True)
    return [card for card, owner in pairs if owner == player]


def scores(view: State) -> tuple[int, ...]:
    """Each player's score as it would stand now or, during the final count, so far."""
    if view.counted:
        return tuple(sum(it.points for it in view.counted if it.player == p) for p in PLAYERS)
    return tuple(
        total(creatures(view.deck, view.pyramids[player]))
        + sum(view.deck[card].environment.points for card in owned(view, player))
        for player in PLAYERS
    )
