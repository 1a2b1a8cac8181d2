"""Makes a review: judges each of the player's choices, then charts them in order."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Generic, NamedTuple

from tutor.coach.advice import MISTAKE, Choice, Coach
from tutor.coach.review.findings import Cause, Point, Review, Swing, TurningPoint
from tutor.coach.review.history import History, Turn
from tutor.engine.events import Onlooker
from tutor.engine.game import M, S
from tutor.engine.narration import turn_name
from tutor.engine.timeline import Timeline

Open = Callable[[tuple[M, ...], tuple[M, ...]], bool]
"""Given the turn that was played, whether its player could surely have made this other one."""

_DECISIVE = 0.15
"""The least change of chance that is said to have decided a game."""


def review(
    coach: Coach[S, M],
    timeline: Timeline[S, M],
    player: int = 0,
    progress: Callable[[float], None] = lambda share: None,
    stop: Callable[[], bool] = lambda: False,
    work: int | None = None,
    was_open: Open[M] = lambda played, other: True,
) -> Review[M]:
    """Reviews one player's game. It reads no clock, so a game always gets the same review.

    Each choice gets `work`, by default the strategy's `close_look`. If it is stopped, the review
    covers the turns seen so far. Only a turn that `was_open` is named as a better one.
    """
    reviewer = _Reviewer(coach, timeline, player, work or coach.strategy.close_look, stop, was_open)
    return reviewer.review(progress)


class _Decision(NamedTuple, Generic[M]):
    turn: Turn[M]
    best: Choice[M]
    played: Choice[M]


class _Stopped(Exception):
    pass


class _Reviewer(Generic[S, M]):
    def __init__(
        self,
        coach: Coach[S, M],
        timeline: Timeline[S, M],
        player: int,
        work: int,
        stop: Callable[[], bool],
        was_open: Open[M],
    ) -> None:
        self.coach, self.game = coach, coach.game
        self.timeline, self.player = timeline, player
        self.work, self.stop = work, stop
        self.was_open = was_open
        self.history = History(coach.strategy, timeline, player)
        self.points: list[Point] = []
        self.mistakes: list[TurningPoint[M]] = []

    def review(self, progress: Callable[[float], None]) -> Review[M]:
        decisions: list[_Decision[M]] = []
        whole = True
        try:
            for count, turn in enumerate(self.history.turns, 1):
                decision = self._judge(turn)
                if decision:
                    decisions.append(decision)
                progress(count / len(self.history.turns))
        except _Stopped:
            whole = False
        for decision in self._joined(decisions):
            self._chart(decision)
        last_state = self.timeline.state
        result = self.game.result(last_state) if whole else None
        if whole and (result or not self.points or self.player in self.game.movers(last_state)):
            self._chart_outlook(len(self.timeline.plies))
        elif not self.points:
            self._chart_outlook(0)
        worth = result.worth(self.player) if result else None
        return Review(
            self.player,
            self.coach.names(last_state)[self.player],
            tuple(self.points),
            tuple(sorted(self.mistakes, key=lambda mistake: -mistake.loss)),
            self._deciding(worth),
            worth,
            whole,
        )

    # Judging

    def _judge(self, turn: Turn[M]) -> _Decision[M] | None:
        """None for a rival's turn, and for one that left no choice."""
        if turn.player != self.player:
            return None
        view = self.history.view(turn.ply)
        legal = self.coach.turns(view, self.player)
        if len(legal) == 1:
            return None
        offered = [
            moves for moves in legal if moves == turn.moves or self.was_open(turn.moves, moves)
        ]
        ranked = self.coach.judge(
            view, self.player, turn.moves, () if offered == legal else offered, self.work, self.stop
        )
        if self.stop():
            raise _Stopped
        played = next(choice for choice in ranked if choice.moves == turn.moves)
        best = played if played.win >= ranked[0].win else ranked[0]
        return _Decision(turn, best, played)

    def _joined(self, decisions: Sequence[_Decision[M]]) -> list[_Decision[M]]:
        """Where nothing happens between two choices, the first is worth the best of the second.

        Two estimates of the same position would differ a little, for no cause that could be named.
        """
        joined = list(decisions)
        for index in reversed(range(len(joined) - 1)):
            turn, best, played = joined[index]
            following = joined[index + 1]
            if played.exact or self._anything_happens(turn, following.turn):
                continue
            revalued = replace(played, win=following.best.win, exact=following.best.exact)
            if best is played or revalued.win >= best.win:
                best = revalued
            joined[index] = _Decision(turn, best, revalued)
        return joined

    def _anything_happens(self, turn: Turn[M], following: Turn[M]) -> bool:
        """Whether a rival moves or something is drawn, from one turn until the next."""
        if self.history.rivals_turns(turn.ply, following.ply):
            return True
        return any(map(self.history.is_draw, self.history.between(turn.ply, following.ply)))

    # Charting

    def _chart(self, decision: _Decision[M]) -> None:
        """Adds the points that lead up to a choice, and the one after it."""
        turn, best, played = decision
        began = self.history.earliest(turn)
        if not self.points and began:
            self._chart_outlook(0)
        if began < turn.ply:
            # The rival's card lies face down. Its place tells little, so an estimate is reused,
            # and only an exact value is worked out again.
            if best.exact:
                self._chart_outlook(began)
            else:
                self._add_point(began, best.win, exact=False)
        self._add_point(turn.ply, best.win, best.exact)
        self.points.append(Point(turn.end, played.win, played.exact, Cause.CHOICE, turn.ply))
        if best.win - played.win >= MISTAKE - 1e-9:
            view = self.history.view(turn.ply)
            self.mistakes.append(
                TurningPoint(
                    turn.ply,
                    len(self.points) - 1,
                    self.player,
                    self._heading(turn.ply),
                    self.coach.explain(view, self.player, played),
                    self.coach.explain(view, self.player, best, played),
                )
            )

    def _chart_outlook(self, moment: int) -> None:
        budget = self.coach.close_look(0, self.work, self.stop)
        outlook = self.coach.outlook(self.history.view(moment), self.player, budget)
        self._add_point(moment, outlook.win, outlook.exact)

    def _add_point(self, moment: int, win: float, exact: bool) -> None:
        """Adds a point that the player's own choice did not lead to."""
        if not self.points:
            self.points.append(Point(moment, win, exact, Cause.START))
            return
        last = self.points[-1]
        if (last.moves, last.win) != (moment, win):
            # The player's own turn is included, since it may have drawn a tile.
            first = last.since if last.cause is Cause.CHOICE else last.moves
            cause, since = self._cause(first, moment, win - last.win)
            self.points.append(Point(moment, win, exact, cause, since))

    def _cause(self, first: int, last: int, change: float) -> tuple[Cause, int]:
        """What changed the chance between two moments, and when.

        It is the rival's doing, unless no rival moved or a draw explains most of the change.
        """
        history = self.history
        turns = history.between(first, last)
        draws = [turn for turn in turns if history.is_draw(turn)]
        rivals = history.rivals_turns(first, last)
        if not rivals:
            return Cause.LUCK, (draws or turns)[-1].ply if turns else first
        if abs(change) >= MISTAKE / 2:
            for draw in draws:
                if history.luck(draw, self.work // 4, self.stop) / change > 0.5:
                    return Cause.LUCK, draw.ply
        return Cause.RIVAL, history.first_revealing(rivals).ply

    def _deciding(self, result: float | None) -> Swing | None:
        """The largest step of the chart towards the result, if any is large."""
        if result in (None, 0.5):
            return None
        sign = 1 if result else -1
        steps = [sign * (after.win - before.win) for before, after in pairwise(self.points)]
        if max(steps, default=0) < _DECISIVE:
            return None
        point = 1 + steps.index(max(steps))
        since = self.points[point].since
        turn = next(turn for turn in self.history.turns if turn.ply == since)
        view = self.game.view(self.history.state(since), Onlooker.OPEN_HANDS)
        return Swing(point, self._heading(since), self.coach.label(view, turn.player, turn.moves))

    def _heading(self, ply: int) -> str:
        narrator = self.coach.narrator
        frame = self.timeline.seen(self.timeline.firsts[ply], self.player)
        return turn_name(narrator, frame) if narrator else ""
