"""The lines of play that the coach expects, and what parts one turn's lines from another's.

Both turns are played on in the same deals with the same luck. Whatever gains the most over all
those deals is the reason, and it is told in the numbers of a deal where its gain is typical. So
the line that is shown bears the sentence out.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from random import Random
from typing import Generic, NamedTuple

from tutor.coach.strategy import Difference, Strategy
from tutor.engine.game import Game, M, S
from tutor.engine.timeline import Ply, Timeline

_CAREFUL_DEALS = 1
_STEADY = 0.25
"""A reason must gain in more deals than it loses in, by this share of all the deals."""


class Line(NamedTuple, Generic[S, M]):
    start: S
    """A whole state that fits the view. All that the view hides is imagined."""
    plies: tuple[Ply[M], ...]
    end: S

    def timeline(self, game: Game[S, M]) -> Timeline[S, M]:
        timeline = Timeline.begin(game, self.start)
        for ply in self.plies:
            timeline = timeline.play(*ply)
        return timeline


class Reason(NamedTuple, Generic[S, M]):
    difference: Difference
    line: Line[S, M]
    other: Line[S, M]
    """The line after the worse turn, from the same start."""


class Expectations(Generic[S, M]):
    """Lines go on by rules of thumb or, where a proof is to be borne out, by `careful_turn`."""

    def __init__(
        self,
        strategy: Strategy[S, M],
        view: S,
        player: int,
        careful_turn: Callable[[S, int], Sequence[M]],
    ) -> None:
        self.strategy = strategy
        self.view = view
        self.player = player
        self._careful_turn = careful_turn
        self._lines: dict[tuple[tuple[M, ...], bool], list[Line[S, M]]] = {}

    def reason(
        self, better: tuple[M, ...], worse: tuple[M, ...], careful: bool
    ) -> Reason[S, M] | None:
        found = [
            Reason(difference, one, other)
            for one, other in zip(self._of(better, careful), self._of(worse, careful), strict=True)
            for difference in self.strategy.contrast(self.view, self.player, one.end, other.end)
        ]
        gains = defaultdict[Hashable, float](float)
        votes = Counter[Hashable]()
        for subject, swing, _says in (reason.difference for reason in found):
            gains[subject] += swing
            votes[subject] += (swing > 0) - (swing < 0)
        enough = _STEADY * len(self._of(better, careful))
        steady = [subject for subject in gains if gains[subject] > 0 and votes[subject] >= enough]
        if not steady:
            return None
        best = max(steady, key=gains.__getitem__)
        cases = [
            reason
            for reason in found
            if reason.difference.subject == best and reason.difference.swing > 0
        ]
        sayings = Counter(reason.difference.says for reason in cases)
        return max(
            cases, key=lambda reason: (sayings[reason.difference.says], self._gain(reason) > 0)
        )

    def typical(self, turn: tuple[M, ...], win: float, careful: bool) -> Line[S, M]:
        """The line with the middle result, leaning to the side that the chance says."""
        found = sorted(self._of(turn, careful), key=self._lead)
        return found[min(int(win * len(found)), len(found) - 1)]

    def _gain(self, reason: Reason[S, M]) -> int:
        return self._lead(reason.line) - self._lead(reason.other)

    def _lead(self, line: Line[S, M]) -> int:
        return self.strategy.lead(line.end, self.player)

    def _of(self, turn: tuple[M, ...], careful: bool) -> list[Line[S, M]]:
        if (turn, careful) not in self._lines:
            deals = range(_CAREFUL_DEALS if careful else self.strategy.deals)
            self._lines[turn, careful] = [self._play(turn, Random(deal), careful) for deal in deals]
        return self._lines[turn, careful]

    def _play(self, turn: tuple[M, ...], rng: Random, careful: bool) -> Line[S, M]:
        strategy = self.strategy
        start = strategy.game.sample(self.view, rng)
        state = strategy.after(start, self.player, turn)
        plies = [Ply(self.player, move) for move in turn]
        while (movers := strategy.game.movers(state)) and len(plies) < strategy.horizon:
            mover = min(movers)
            moves = (
                self._careful_turn(state, mover) if careful else strategy.habit(state, mover, rng)
            )
            state = strategy.after(state, mover, moves)
            plies += [Ply(mover, move) for move in moves]
        return Line(start, tuple(plies), state)
