"""What things are worth to the rules of thumb: tuned weights, and each card's usual points."""

from collections import defaultdict
from functools import lru_cache
from random import Random
from statistics import fmean
from typing import NamedTuple

from tutor.games.pyramid.coach.lean import EMPTY, lean_deck
from tutor.games.pyramid.rules import places
from tutor.games.pyramid.rules.cards import Deck
from tutor.games.pyramid.rules.options import Hierarchy
from tutor.games.pyramid.rules.scoring import tally
from tutor.games.pyramid.rules.state import ROUNDS
from tutor.games.pyramid.rules.tricks import trick

_SAMPLES = 60


class Weights(NamedTuple):
    """In points. They were tuned by playing these rules against themselves."""

    noise: float = 3
    """By how much a choice may be misjudged, so that playouts differ."""
    each_card_short: float = 0.8
    """What is left of an instant environment's bonus for each further card that it needs."""
    instant: float = 1.1
    crown: float = 0.8
    burn: float = 21
    restore: float = 33
    plant_risk: float = 0.4
    """For each round in which a plant may yet burn."""
    shield: float = 10
    """What water is worth for each plant that it guards."""
    growth: float = 1.3
    """The share of a card's usual later gain or loss that is counted now."""
    save_for_top: float = 0.5
    trick: float = 8
    fit: float = 0.6
    """In a capture, how much the card's points in this pyramid count against its usual points."""
    early: float = 0.3
    """How much a card's usual points are a reason to play it early."""


WEIGHTS = Weights()


class CardStats(NamedTuple):
    """What is known of each card, by its code, before any game."""

    usual: list[float]
    """What it adds on average, among others picked at random."""
    timing: list[list[float]]
    """For each number of rounds left, what playing it then is worth beyond its points."""


@lru_cache(maxsize=8)
def card_stats(deck: Deck, hierarchy: Hierarchy, weights: Weights) -> CardStats:
    lower, on_top = _averages(deck)
    usual = [0.0, *(lower[card] + max(on_top[card] - lower[card], 0) for card in deck)]
    timing = [[0.0] * len(usual) for _left in range(ROUNDS + 1)]
    for code, card in enumerate(deck.values(), 1):
        alone = tally({places.FIRST: card}, places.FIRST).points
        wins = fmean(trick(card, other, hierarchy, 0)[0] == 0 for other in deck.values())
        for left in range(1, ROUNDS + 1):
            later = (left - 1) / (ROUNDS - 1)
            gain = lower[card.id] - alone
            worth = gain if card.copier else weights.growth * later * gain
            if left > 1:
                worth += weights.trick * wins + weights.early * later * usual[code]
                worth -= weights.save_for_top * max(on_top[card.id] - lower[card.id], 0)
            timing[left][code] = worth
    return CardStats(usual, timing)


@lru_cache(maxsize=4)
def _averages(deck: Deck) -> tuple[dict[str, float], dict[str, float]]:
    """What each card adds to five others picked at random: lower down, and at the top."""
    rng, lean_cards = Random(0), lean_deck(deck)
    found = defaultdict[tuple[int, bool], list[int]](list)
    codes = range(1, len(deck) + 1)
    for code in codes:
        others = [other for other in codes if other != code]
        for _sample in range(_SAMPLES):
            rest = rng.sample(others, places.SIZE - 1)
            for index in (rng.randrange(len(rest)), len(rest)):
                with_it, without = ((*rest[:index], held, *rest[index:]) for held in (code, EMPTY))
                best = (
                    max(lean_cards.endings(with_it))[0]
                    if lean_cards.cards[code].copier
                    else lean_cards.points(with_it)
                )
                found[code, index == len(rest)].append(best - lean_cards.points(without))
    lower, on_top = (
        {card: fmean(found[code, top]) for code, card in enumerate(deck, 1)}
        for top in (False, True)
    )
    return lower, on_top
