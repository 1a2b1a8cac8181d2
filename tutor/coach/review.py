"""A game as one player could see it: how their chance moved, and what moved it.

Before each of the player's choices, the chart shows the chance of the coach's best turn. After it,
it shows that of the turn played. So a choice can only keep or lower the chart, and every other
change is the rival's or luck's.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import fmean, variance
from typing import Generic, NamedTuple

from tutor.coach.advice import MISTAKE, Choice, Coach
from tutor.coach.turns import turns_played
from tutor.engine.events import Onlooker
from tutor.engine.game import M, S, is_open_choice
from tutor.engine.narration import turn_name
from tutor.engine.timeline import Timeline
from tutor.language import _, percent

Open = Callable[[tuple[M, ...], tuple[M, ...]], bool]
"""Given the turn that was played, whether its player could surely have made this other one."""

_DECISIVE = 0.15
_CLEAR = 2.5
"""Standard errors, by which a draw must move the chance to be told apart as luck."""


class Cause(StrEnum):
    """What brought the line to a point."""

    START = "start"
    CHOICE = "choice"
    RIVAL = "rival"
    LUCK = "luck"


class Point(NamedTuple):
    moves: int
    """`timeline.cut(moves)` is the game at this point."""
    win: float
    exact: bool
    cause: Cause
    since: int = 0
    """How many moves came before the turn that is the cause."""


@dataclass(frozen=True)
class TurningPoint(Generic[M]):
    ply: int
    """`timeline.cut(ply)` is the game just before it."""
    point: int
    """Its index in the review's `points`, just after it."""
    player: int
    heading: str
    played: Choice[M]
    better: Choice[M]

    @property
    def loss(self) -> float:
        return self.better.win - self.played.win


class Swing(NamedTuple):
    """The step that did most to bring about the result."""

    point: int
    heading: str
    move: str


@dataclass(frozen=True)
class Review(Generic[M]):
    player: int
    name: str
    points: tuple[Point, ...]
    turning_points: tuple[TurningPoint[M], ...]
    """The player's own mistakes, worst first."""
    deciding: Swing | None
    result: float | None
    """What the game was worth to the player, if it is over and the review reached its end."""
    whole: bool
    """False if the review was stopped early."""

    @property
    def summary(self) -> str:
        """One sentence on why the game was won or lost."""
        if self.result is None:
            return _("The game is not over yet.") if self.whole else _("The review was stopped.")
        if self.result == 0.5:
            return _("The game was drawn.")
        if self.deciding is None:
            return (
                _("The game was won little by little, with no one deciding moment.")
                if self.result
                else _("The game was lost little by little, with no one deciding moment.")
            )
        before, after = self.points[self.deciding.point - 1 : self.deciding.point + 1]
        words = {
            "when": self.deciding.heading,
            "move": self.deciding.move,
            "before": percent(before.win),
            "after": percent(after.win),
        }
        if after.cause is Cause.CHOICE:
            return _(
                "One choice lost the game: “{move}” ({when}) took the chance from "
                "{before} to {after}.",
                **words,
            )
        if after.cause is Cause.LUCK and self.result:
            return _(
                "A lucky draw won the game ({when}): it took the chance from {before} to {after}.",
                **words,
            )
        if after.cause is Cause.LUCK:
            return _(
                "An unlucky draw lost the game ({when}): it took the chance from "
                "{before} to {after}.",
                **words,
            )
        if self.result:
            return _(
                "The game was won on the rival’s move “{move}” ({when}), which took "
                "the chance from {before} to {after}.",
                **words,
            )
        return _(
            "The game was lost to the rival’s move “{move}” ({when}), which took "
            "the chance from {before} to {after}.",
            **words,
        )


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


class _Turn(NamedTuple, Generic[M]):
    ply: int
    player: int
    moves: tuple[M, ...]

    @property
    def end(self) -> int:
        return self.ply + len(self.moves)


class _Decision(NamedTuple, Generic[M]):
    turn: _Turn[M]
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
        self.turns = [
            _Turn(ply, timeline.plies[ply].player, moves)
            for ply, moves in turns_played(coach.strategy, timeline)
        ]
        self.points: list[Point] = []
        self.mistakes: list[TurningPoint[M]] = []

    def review(self, progress: Callable[[float], None]) -> Review[M]:
        decisions: list[_Decision[M]] = []
        whole = True
        try:
            for count, turn in enumerate(self.turns, 1):
                decisions += self._decide(turn)
                progress(count / len(self.turns))
        except _Stopped:
            whole = False
        for decision in self._joined(decisions):
            self._chart(decision)
        result = self.game.result(self.timeline.state) if whole else None
        end = len(self.timeline.plies)
        if (
            result
            or not self.points
            or (whole and self.player in self.game.movers(self.timeline.state))
        ):
            self._arrive(end if whole else 0, *self._outlook(end if whole else 0))
        worth = result.worth(self.player) if result else None
        return Review(
            self.player,
            self.coach.names(self.timeline.state)[self.player],
            tuple(self.points),
            tuple(sorted(self.mistakes, key=lambda mistake: -mistake.loss)),
            self._deciding(worth),
            worth,
            whole,
        )

    def _view(self, moves: int) -> S:
        return self.game.view(self.timeline.cut(moves).state, self.player)

    def _outlook(self, moves: int) -> tuple[float, bool]:
        verdict = self.coach.outlook(
            self._view(moves), self.player, self.coach.close_look(0, self.work, self.stop)
        )
        return verdict.win, verdict.exact

    def _decide(self, turn: _Turn[M]) -> list[_Decision[M]]:
        """The player's turn, if it left a choice."""
        if turn.player != self.player:
            return []
        view = self._view(turn.ply)
        legal = self.coach.turns(view, self.player)
        if len(legal) == 1:
            return []
        offered = [
            moves for moves in legal if moves == turn.moves or self.was_open(turn.moves, moves)
        ]
        ranked = self.coach.judge(
            view, self.player, turn.moves, () if offered == legal else offered, self.work, self.stop
        )
        if self.stop():
            raise _Stopped
        best, played = ranked[0], next(choice for choice in ranked if choice.moves == turn.moves)
        return [_Decision(turn, played if played.win >= best.win else best, played)]

    def _joined(self, decisions: Sequence[_Decision[M]]) -> list[_Decision[M]]:
        """Where nothing happens between two choices, the first is worth the best of the second."""
        joined = list(decisions)
        for index in reversed(range(len(joined) - 1)):
            turn, best, played = joined[index]
            following = joined[index + 1].best
            between = self._between(turn.end, joined[index + 1].turn.ply)
            if played.exact or self._rivals(turn.ply, joined[index + 1].turn.ply):
                continue
            if any(map(self._reveals_chance, [turn, *between])):
                continue
            after = replace(played, win=following.win, exact=following.exact)
            if best is played or after.win >= best.win:
                best = after
            joined[index] = _Decision(turn, best, after)
        return joined

    def _chart(self, decision: _Decision[M]) -> None:
        turn, best, played = decision
        began = self._began(turn)
        if not self.points and began:
            self._arrive(0, *self._outlook(0))
        if began < turn.ply:
            # The rival's card lies face down. Its place tells little, so an estimate is reused,
            # and only an exact value is worked out again.
            self._arrive(began, *(self._outlook(began) if best.exact else (best.win, False)))
        self._arrive(turn.ply, best.win, best.exact)
        self.points.append(Point(turn.end, played.win, played.exact, Cause.CHOICE, turn.ply))
        if best.win - played.win >= MISTAKE - 1e-9:
            view = self._view(turn.ply)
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

    def _arrive(self, moves: int, win: float, exact: bool) -> None:
        """Adds a point. The way to it is the rival's doing, unless a draw explains most of it."""
        if not self.points:
            self.points.append(Point(moves, win, exact, Cause.START))
            return
        last = self.points[-1]
        if (last.moves, last.win) == (moves, win):
            return
        first = last.since if last.cause is Cause.CHOICE else last.moves
        turns = self._between(first, moves)
        draws = [turn for turn in turns if self._reveals_chance(turn)]
        rivals = self._rivals(first, moves)
        change = win - last.win
        lucky = (draws or turns)[-1:] if not rivals else []
        if rivals and abs(change) >= MISTAKE / 2:
            lucky = [turn for turn in draws if self._luck(turn) / change > 0.5]
        if rivals and not lucky:
            self.points.append(
                Point(moves, win, exact, Cause.RIVAL, self._first_revealing(rivals).ply)
            )
        else:
            self.points.append(
                Point(moves, win, exact, Cause.LUCK, lucky[0].ply if lucky else first)
            )

    def _between(self, first: int, last: int) -> list[_Turn[M]]:
        return [turn for turn in self.turns if first <= turn.ply and turn.end <= last]

    def _began(self, turn: _Turn[M]) -> int:
        """The first moment at which this turn could have been made."""
        earlier = self._between(0, turn.ply)
        if earlier and len(self.game.movers(self.timeline.cut(earlier[-1].ply).state)) > 1:
            return earlier[-1].ply
        return turn.ply

    def _rivals(self, first: int, last: int) -> list[_Turn[M]]:
        """The rivals' turns in a stretch, and any face-down one that it turns over."""
        turns = self._between(first, last)
        began = self._began(turns[0]) if turns else first
        return [turn for turn in self._between(began, last) if turn.player != self.player]

    def _first_revealing(self, rivals: Sequence[_Turn[M]]) -> _Turn[M]:
        """Of the rivals' turns, the first that showed a hidden piece, or else the first."""
        hidden = (
            turn
            for turn in rivals
            if not is_open_choice(self.game, self.timeline.cut(turn.ply).state, turn.player)
        )
        return next(hidden, rivals[0])

    def _reveals_chance(self, turn: _Turn[M]) -> bool:
        """Whether a turn brought to light something that nobody chose, such as a drawn tile."""
        before = self.timeline.cut(turn.ply).state
        if self._began(turn) < turn.ply or len(self.game.movers(before)) > 1:
            return False
        if turn.player != self.player and not is_open_choice(self.game, before, turn.player):
            return False
        view = self._view(turn.ply)
        seen = self._view(turn.end)
        rng = Random(0)
        afters = (
            self.coach.strategy.after(self.game.sample(view, rng), turn.player, turn.moves)
            for _try in range(12)
        )
        return any(self.game.view(after, self.player) != seen for after in afters)

    def _luck(self, turn: _Turn[M]) -> float:
        """What a draw did to the chance: the playouts after it, against those after any draw."""
        strategy, rng = self.coach.strategy, Random(0)
        before, after = self._view(turn.ply), self._view(turn.end)
        hoped, got = [], []
        for _playout in range(max(self.work // 4, 2)):
            if self.stop():
                return 0
            hoped.append(
                strategy.playout(self.game.sample(before, rng), turn.player, turn.moves, rng)[
                    self.player
                ]
            )
            got.append(
                strategy.playout(self.game.sample(after, rng), turn.player, (), rng)[self.player]
            )
        error = sqrt((variance(hoped) + variance(got)) / len(got))
        if abs(fmean(got) - fmean(hoped)) <= _CLEAR * error:
            return 0
        players = len(self.game.scores(after))
        return strategy.chance(fmean(got), players) - strategy.chance(fmean(hoped), players)

    def _deciding(self, result: float | None) -> Swing | None:
        if result in (None, 0.5):
            return None
        sign = 1 if result else -1
        steps = [sign * (after.win - before.win) for before, after in pairwise(self.points)]
        if max(steps, default=0) < _DECISIVE:
            return None
        point = 1 + steps.index(max(steps))
        since = self.points[point].since
        turn = next(turn for turn in self.turns if turn.ply == since)
        view = self.game.view(self.timeline.cut(since).state, Onlooker.OPEN_HANDS)
        return Swing(point, self._heading(since), self.coach.label(view, turn.player, turn.moves))

    def _heading(self, ply: int) -> str:
        narrator = self.coach.narrator
        frame = self.timeline.seen(self.timeline.firsts[ply], self.player)
        return turn_name(narrator, frame) if narrator else ""
