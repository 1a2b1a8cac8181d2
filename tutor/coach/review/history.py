"""The turns of a played game as one player saw them: which were a rival's, and which drew luck."""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, variance
from typing import Generic, NamedTuple

from tutor.coach.strategy import Strategy
from tutor.coach.turns import turns_played
from tutor.engine.game import M, S, is_open_choice
from tutor.engine.timeline import Timeline

_CLEAR = 2.5
"""Standard errors, by which a draw must move the chance to be told apart as luck."""
_OTHER_DEALS = 12
"""In how many other deals a turn is tried, to see if it could have uncovered something else."""


class Turn(NamedTuple, Generic[M]):
    ply: int
    """How many moves came before it."""
    player: int
    moves: tuple[M, ...]

    @property
    def end(self) -> int:
        return self.ply + len(self.moves)


class History(Generic[S, M]):
    """A moment is given as the number of moves that had been made."""

    def __init__(self, strategy: Strategy[S, M], timeline: Timeline[S, M], player: int) -> None:
        self.strategy, self.game = strategy, strategy.game
        self.timeline, self.player = timeline, player
        self.turns = [
            Turn(ply, timeline.plies[ply].player, moves)
            for ply, moves in turns_played(strategy, timeline)
        ]

    def state(self, moment: int) -> S:
        return self.timeline.cut(moment).state

    def view(self, moment: int) -> S:
        return self.game.view(self.state(moment), self.player)

    def between(self, first: int, last: int) -> list[Turn[M]]:
        return [turn for turn in self.turns if first <= turn.ply and turn.end <= last]

    def earliest(self, turn: Turn[M]) -> int:
        """When a turn could first have been made. If both move at once, that is before either."""
        earlier = self.between(0, turn.ply)
        if earlier and len(self.game.movers(self.state(earlier[-1].ply))) > 1:
            return earlier[-1].ply
        return turn.ply

    def rivals_turns(self, first: int, last: int) -> list[Turn[M]]:
        """Those between two moments, and any face-down one that is turned over there."""
        turns = self.between(first, last)
        began = self.earliest(turns[0]) if turns else first
        return [turn for turn in self.between(began, last) if turn.player != self.player]

    def first_revealing(self, turns: Sequence[Turn[M]]) -> Turn[M]:
        """The first of these turns that showed a hidden piece, or else the first."""
        return next((turn for turn in turns if not self._was_open_choice(turn)), turns[0])

    def is_draw(self, turn: Turn[M]) -> bool:
        """Whether a turn brought to light something that nobody chose, such as a drawn tile."""
        if self.earliest(turn) < turn.ply or len(self.game.movers(self.state(turn.ply))) > 1:
            return False
        if turn.player != self.player and not self._was_open_choice(turn):
            return False
        before, seen = self.view(turn.ply), self.view(turn.end)
        rng = Random(0)
        afters = (
            self.strategy.after(self.game.sample(before, rng), turn.player, turn.moves)
            for _deal in range(_OTHER_DEALS)
        )
        return any(self.game.view(after, self.player) != seen for after in afters)

    def luck(self, draw: Turn[M], playouts: int, stop: Callable[[], bool]) -> float:
        """What a draw did to the chance: the playouts after it, against those after any draw."""
        strategy, rng = self.strategy, Random(0)
        before, after = self.view(draw.ply), self.view(draw.end)

        def won(view: S, moves: Sequence[M]) -> float:
            world = self.game.sample(view, rng)
            return strategy.playout(world, draw.player, moves, rng)[self.player]

        hoped, got = [], []
        for _playout in range(max(playouts, 2)):
            if stop():
                return 0
            hoped.append(won(before, draw.moves))
            got.append(won(after, ()))
        error = sqrt((variance(hoped) + variance(got)) / len(got))
        if abs(fmean(got) - fmean(hoped)) <= _CLEAR * error:
            return 0
        players = len(self.game.scores(after))
        return strategy.chance(fmean(got), players) - strategy.chance(fmean(hoped), players)

    def _was_open_choice(self, turn: Turn[M]) -> bool:
        return is_open_choice(self.game, self.state(turn.ply), turn.player)
