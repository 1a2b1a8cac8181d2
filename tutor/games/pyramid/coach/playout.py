"""Rules of thumb that play any deck passably, fast enough for the coach to try many games."""

from collections import defaultdict
from functools import lru_cache
from random import Random

from tutor.games.pyramid.rules import game, places
from tutor.games.pyramid.rules.cards import TYPES, Deck
from tutor.games.pyramid.rules.clauses import mark_of
from tutor.games.pyramid.rules.scoring import counted, creatures, needed, scores, tally, total
from tutor.games.pyramid.rules.state import (
    ROUNDS,
    Capture,
    Move,
    Phase,
    Placed,
    Play,
    Pyramid,
    State,
)

# The weights were tuned by playing these rules against themselves with the practice deck.
_WHIM = 4
"""Points by which a choice may be misjudged, so that playouts differ."""
_EACH_CARD_SHORT = 0.55
"""What is left of an instant environment's pull for each further card that it needs."""
_CONTESTED = 0.5
_POWER = 20
_PLANT_RISK = 2


def habit(state: State, player: int, rng: Random) -> Move:
    """It looks only at what this player may see, so it can be given a view or a whole state."""
    moves = game.moves(state, player)
    if len(moves) == 1:
        return moves[0]
    if state.phase not in (Phase.PLAY, Phase.CAPTURE):
        sign = 1 - 2 * player
        return max(moves, key=lambda move: sign * lead(game.after(state, player, move)))
    deck, pyramid, pull = state.deck, state.pyramids[player], _pull(state, player)

    def appeal(move: Move) -> float:
        if isinstance(move, Capture):
            card = state.decks[move.deck][0]
            points = _usual_points(deck)[card]
        else:
            assert isinstance(move, Play)
            card, points = move.card, _worth(deck, (*pyramid, Placed(*move)))
        return points + sum([pull[mark] for mark in deck[card].marks]) + _WHIM * rng.random()

    return max(moves, key=appeal)


def lead(state: State) -> int:
    """How far Player 1 is ahead."""
    one, other = scores(state)
    return one - other


@lru_cache(maxsize=4096)
def _worth(deck: Deck, pyramid: Pyramid) -> float:
    """Its points, counting a copier for what it usually comes to."""
    standing = creatures(deck, pyramid)
    copiers = [card for card in standing.values() if card.copier]
    return total(standing) + sum([_usual_points(deck)[it.id] - it.strength for it in copiers])


@lru_cache(maxsize=8)
def _usual_points(deck: Deck) -> dict[str, float]:
    """What each card scores on average, among others picked at random."""
    rng, cards, whole = Random(0), list(deck.values()), places.outline(())
    found = defaultdict[str, list[int]](list)
    for _ in range(200):
        pyramid = dict(zip(whole, rng.sample(cards, places.SIZE), strict=True))
        for at, card in pyramid.items():
            found[card.id].append(tally(pyramid, at).points)
    usual = {card: sum(points) / len(points) for card, points in found.items()}
    return usual | {card.id: 0.9 * max(usual.values()) for card in cards if card.copier}


def _pull(state: State, player: int) -> defaultdict[str, float]:
    """What a type, time or trait is worth beyond a card's own points: environments and powers."""
    deck, pull = state.deck, defaultdict[str, float](float)
    own, rival = (creatures(deck, state.pyramids[p]) for p in (player, 1 - player))
    left = ROUNDS - len(state.pyramids[player])
    for card, owner in zip(state.environments, state.owners, strict=True):
        if owner is not None:
            continue
        environment = deck[card].environment
        have = counted(environment, own)
        if environment.crowned:
            gap = abs(len(have) + 0.5 - len(counted(environment, rival)))
            pull[mark_of(environment)] += _CONTESTED * environment.points * (gap < 1 + left / 2)
        elif 0 < (missing := (needed(environment) or 0) - len(have)) <= left:
            wanted = (
                [mark_of(environment)]
                if mark_of(environment)
                else {*TYPES} - {it.type for it in have}
            )
            for mark in wanted:
                pull[mark] += environment.points * _EACH_CARD_SHORT ** (missing - 1)
    types, theirs = [it.type for it in own.values()], [it.type for it in rival.values()]
    if "plant" in theirs and types.count("fire") >= theirs.count("water"):
        pull["fire"] += _POWER
    if any(it.burned for it in state.pyramids[player]):
        pull["water"] += _POWER
    if theirs.count("fire") >= types.count("water"):
        pull["plant"] -= _PLANT_RISK * left
    return pull
