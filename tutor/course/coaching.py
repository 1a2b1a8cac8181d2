"""A first game in which the tutor stops at an oversight, and the stars of any guided game."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from tutor.kit import AnyTimeline
from tutor.pictures.scene import Mark

_CLOSE = 0.75
"""A loser with this share of the winner's points has played a close game."""


class Oversight(NamedTuple):
    says: str
    marks: tuple[Mark, ...] = ()
    """On the position after the move."""


class Coaching(NamedTuple):
    """What a game knows of a beginner's first game."""

    has_chance: Callable[[Any, int], bool]
    """Whether a player, in this state, can score with their next move."""
    oversight: Callable[[Any, int, Hashable], Oversight | None]
    """What is plainly wrong with a player's move in this state, if anything is."""

    def has_had_chance(self, line: AnyTimeline, player: int) -> bool:
        moments = (line.cut(made).state for made in range(len(line.plies) + 1))
        return any(self.has_chance(state, player) for state in moments)

    def gentle(self, line: AnyTimeline, turns: list[AnyTimeline], player: int) -> list[AnyTimeline]:
        """Those of the computer's turns that keep the game going.

        Until the learner has had a chance, it gives one if it can, and otherwise does little.
        """
        going = [turn for turn in turns if turn.game.result(turn.state) is None] or turns
        if self.has_had_chance(line, player):
            return going
        generous = [turn for turn in going if self.has_chance(turn.state, player)]
        scores = line.game.scores(line.state)
        idle = [turn for turn in going if turn.game.scores(turn.state) == scores]
        shortest = min(len(turn.plies) for turn in generous or idle or going)
        return [turn for turn in generous or idle or going if len(turn.plies) == shortest]


def coached_stars(helped: int, kept: int) -> int:
    """Three with no help, two if each oversight was taken back, and otherwise one."""
    if kept:
        return 1
    return 2 if helped else 3


def result_stars(line: AnyTimeline, player: int) -> int:
    """Three for a win, two for a close game, and one for any other that is finished."""
    result, scores = line.game.result(line.state), line.game.scores(line.state)
    if result is None:
        return 0
    if result.winner == player:
        return 3
    return 2 if scores[player] > 0 and scores[player] >= _CLOSE * max(scores) else 1
