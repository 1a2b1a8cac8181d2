"""Every question that might be asked of a position. The course keeps those that fit."""

from collections.abc import Iterator

from tutor.course.teaching import Question
from tutor.games.pyramid.rules import scoring
from tutor.games.pyramid.rules.cards import MARKS
from tutor.games.pyramid.rules.state import PLAYERS, ROUNDS, Line, Phase

_PLAIN = {
    "places": "place",
    "trick": "trick",
    "win-trick": "trick",
    "first": "choice-order",
    "decks": "capture",
    "take": "capture",
    "best-play": "condition",
    "best-choice": "powers",
    "winner": "score",
}
"""The kinds that need no keys, each with its rule."""
_OF_A_PLAYER = {
    "burnable": "burn",
    "restorable": "restore",
    "broken": "condition",
    "total": "score",
    "score": "score",
}
_OF_A_CARD = {"worth": "score", "touching": "adjacent", "feeders": "enhancer-each"}


def candidates(line: Line) -> Iterator[Question]:
    state = line.state

    def asked(kind: str, rule: str, **args: object) -> Question:
        return Question(kind, line, args, rule)

    yield from (asked(kind, rule) for kind, rule in _PLAIN.items())
    for player in PLAYERS:
        pyramid = state.pyramids[player]
        if pyramid:
            yield from (asked(kind, rule, player=player) for kind, rule in _OF_A_PLAYER.items())
        for placed in pyramid:
            yield from (asked(kind, rule, card=placed.card) for kind, rule in _OF_A_CARD.items())
        for mark in sorted(MARKS):
            if len(scoring.having(mark, scoring.creatures(state.deck, pyramid))) > 1:
                yield asked("find", "creature", mark=mark, player=player)
    for environment in state.environments:
        yield asked("owner", "environment-claim", environment=environment)
        yield asked("claim", "environment-claim", environment=environment)
    if state.round == ROUNDS and state.phase is not Phase.OVER:
        yield asked("puzzle", "score")
