"""After a game: how the chances moved, and the turns on which they moved most."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import Generic

from tutor.coach.advice import Choice, Coach
from tutor.coach.budget import Budget
from tutor.coach.strategy import Chances
from tutor.engine.events import Onlooker
from tutor.engine.game import M, S
from tutor.engine.timeline import Timeline

Open = Callable[[tuple[M, ...], tuple[M, ...]], bool]
"""Given the turn that was played, whether its player could surely have made this other one."""

_MISTAKE = 0.1
"""The least loss of winning chance that makes a turning point."""
_SHOWN = 4
_LOOKS = (3, 8)
"""The work of the first and the second look at a turn, as a multiple of a figure's playouts."""


@dataclass(frozen=True)
class TurningPoint(Generic[M]):
    ply: int
    """`timeline.cut(ply)` is the game just before it."""
    moment: int
    """Its index in the review's `chances`, just after it."""
    player: int
    heading: str
    played: Choice[M]
    better: Choice[M]

    @property
    def loss(self) -> float:
        return self.better.win - self.played.win


@dataclass(frozen=True)
class Review(Generic[M]):
    names: tuple[str, ...]
    chances: tuple[Chances, ...]
    """At the start and after each turn, as judged with every hand on show."""
    turning_points: tuple[TurningPoint[M], ...]
    """In the order of play. Each is judged only on what its player could see."""
    whole: bool
    """False if the review was stopped early."""


def review(
    coach: Coach[S, M],
    timeline: Timeline[S, M],
    progress: Callable[[float], None] = lambda share: None,
    stop: Callable[[], bool] = lambda: False,
    playouts: int | None = None,
    was_open: Open[M] = lambda played, other: True,
) -> Review[M]:
    """It does a fixed amount of work and reads no clock, so a game always gets the same review.

    Each point of the chart rests on `playouts`, by default the strategy's. If it is stopped, the
    review covers the turns seen so far. Only a turn that `was_open` is named as a better one.
    """
    playouts = playouts or coach.strategy.playouts
    turns = list(_turns_played(coach, timeline))
    chances = [outlook(coach, timeline.cut(0).state, playouts)]
    points: list[TurningPoint[M]] = []
    for ply, turn in turns:
        if stop():
            break
        chances.append(outlook(coach, timeline.cut(ply + len(turn)).state, playouts))
        player = timeline.plies[ply].player
        view = coach.game.view(timeline.cut(ply).state, player)
        if pair := _mistake(coach, view, player, turn, playouts, stop, was_open):
            event, seen = timeline.seen(timeline.firsts[ply], player)
            heading = coach.narrator.heading(event, seen) if coach.narrator else ""
            played, better = (coach.explain(view, player, choice) for choice in pair)
            points.append(TurningPoint(ply, len(chances) - 1, player, heading, played, better))
        progress((len(chances) - 1) / len(turns))
    worst = sorted(points, key=lambda point: -point.loss)[:_SHOWN]
    names = tuple(coach.names(timeline.state))
    in_order = tuple(sorted(worst, key=lambda point: point.ply))
    return Review(names, tuple(chances), in_order, whole=len(chances) > len(turns))


def _turns_played(
    coach: Coach[S, M], timeline: Timeline[S, M]
) -> Iterator[tuple[int, tuple[M, ...]]]:
    ply, moves = 0, tuple(move for _, move in timeline.plies)
    while ply < len(moves):
        player = timeline.plies[ply].player
        turns = coach.turns(coach.game.view(timeline.cut(ply).state, player), player)
        turn = next((turn for turn in turns if moves[ply : ply + len(turn)] == turn), None)
        if turn is None:  # The game stops in the middle of this turn.
            return
        yield ply, turn
        ply += len(turn)


def _mistake(
    coach: Coach[S, M],
    view: S,
    player: int,
    turn: tuple[M, ...],
    playouts: int,
    stop: Callable[[], bool],
    was_open: Open[M],
) -> tuple[Choice[M], Choice[M]] | None:
    """The turn played and a better one. A second, longer look with new luck must agree."""
    rivals = [it for it in coach.turns(view, player) if it == turn or was_open(turn, it)]
    if len(rivals) == 1:
        return None
    for seed, work in enumerate(_LOOKS):
        look = Budget(work=work * playouts, seed=seed, least=playouts // 2)
        kept = [turn] if len(rivals) == len(coach.turns(view, player)) else rivals
        choices = [it for it in coach.rank(view, player, look, keep=kept) if it.moves in rivals]
        played = next(choice for choice in choices if choice.moves == turn)
        if choices[0].win - played.win < _MISTAKE or stop():
            return None
    return played, choices[0]


def outlook(coach: Coach[S, M], state: S, playouts: int) -> Chances:
    """Each player's chance with every hand on show."""
    game, strategy = coach.game, coach.strategy
    if outcome := strategy.outcome(state):
        return tuple(outcome)
    view, mover = game.view(state, Onlooker.OPEN_HANDS), min(game.movers(state))
    rng = Random(0)
    games = [strategy.playout(game.sample(view, rng), mover, (), rng) for _ in range(playouts)]
    return tuple(strategy.chance(fmean(won), len(games[0])) for won in zip(*games, strict=True))
