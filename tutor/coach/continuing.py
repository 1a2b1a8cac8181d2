"""Plays a changed game on: with the old game's moves while they are legal, and else the coach's."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Generic, NamedTuple

from tutor.coach.advice import Coach
from tutor.coach.budget import Budget
from tutor.coach.players import Level, choose
from tutor.coach.strategy import LONGEST
from tutor.engine.events import Refused
from tutor.engine.game import M, S
from tutor.engine.narration import turn_name
from tutor.engine.timeline import Ply, Timeline
from tutor.language import _


class Continued(NamedTuple, Generic[S, M]):
    timeline: Timeline[S, M]
    chosen: tuple[int, ...]
    """The index of each move that the coach chose."""


def play_on(
    coach: Coach[S, M],
    line: Timeline[S, M],
    old: Timeline[S, M] | None = None,
    first: int = 0,
    to_the_end: bool = True,
    stop: Callable[[], bool] = lambda: False,
) -> Continued[S, M]:
    """Goes on from a line, with `old`'s moves from index `first`, each in its own turn only.

    Unless `to_the_end`, it stops where the old moves do. It reads no clock.
    """
    waiting = _by_turn(old)[first:] if old else []
    chosen: list[int] = []
    while movers := coach.game.movers(line.state):
        if len(line.plies) >= LONGEST or stop():
            break
        now = turn_to_come(line)
        waiting = [(turn, ply) for turn, ply in waiting if turn >= now]
        if not (waiting or to_the_end):
            break
        due = [ply for turn, ply in waiting if turn == now and ply.player in movers]
        kept = _first_legal(line, due)
        if kept:
            waiting.remove((now, kept))
            line = line.play(*kept)
            continue
        player = due[0].player if due else min(movers)
        view, budget = coach.game.view(line.state, player), Budget(seed=len(line.plies), stop=stop)
        for move in choose(coach, view, player, Level.HARD, budget, steady=True):
            chosen.append(len(line.plies))
            line = line.play(player, move)
        # The move that this replaced is over and done with.
        waiting = [
            (turn, ply)
            for turn, ply in waiting
            if turn > now or ply not in due[:1] or type(ply.move) is not type(move)
        ]
    return Continued(line, tuple(chosen))


def turn_to_come(line: Timeline[S, M]) -> int:
    """The number of the turn or round in which the next move is made. The game must be on."""
    player = min(line.game.movers(line.state))
    return line.game.play(line.state, player, line.game.moves(line.state, player)[0])[0].event.turn


def coachs_moves(coach: Coach[S, M], continued: Continued[S, M]) -> list[str]:
    """Each move that the coach chose, in words, with its turn and its player."""
    line, narrator = continued.timeline, coach.narrator
    assert narrator
    told = []
    for index in continued.chosen:
        before, (player, move) = line.cut(index).state, line.plies[index]
        told.append(
            _(
                "{when}: the coach chose “{move}” for {name}.",
                when=turn_name(narrator, line.frames[line.firsts[index]]),
                move=narrator.label(before, player, move),
                name=narrator.names(before)[player],
            )
        )
    return told


def _by_turn(line: Timeline[S, M]) -> list[tuple[int, Ply[M]]]:
    return [(line.turn_of(index), ply) for index, ply in enumerate(line.plies)]


def _first_legal(line: Timeline[S, M], plies: Sequence[Ply[M]]) -> Ply[M] | None:
    for ply in plies:
        with suppress(Refused):
            line.game.play(line.state, *ply)
            return ply
    return None
