"""Puzzles from games for two: early ones, and the endings of games with a short set of tiles."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from itertools import islice
from math import inf
from pathlib import Path
from random import Random
from typing import cast

from tutor.course.puzzles.puzzling import LEAD, Puzzling
from tutor.games.prometheus.exercises.positions import wander
from tutor.games.prometheus.formats.notation import Line
from tutor.games.prometheus.kit import KIT
from tutor.games.prometheus.puzzles import words
from tutor.games.prometheus.puzzles.themes import THEMES
from tutor.games.prometheus.rules import game as rules
from tutor.games.prometheus.rules.state import Move, State

_SHORT_SET = {"hand_size": 3, "tiles": dict.fromkeys("2345", 4)}
_LONGEST = 24
"""Moves. A longer path is too small to read on a phone."""
_SOLVED_HAND = 3
"""The largest hand with which an ending is searched to its end."""
_LOW_PILE = 8
"""With fewer tiles to draw, a turn that misses the goal may still be sure to win later."""
_WIN = 100


def _played(number: int) -> Iterator[Line]:
    """The numbered game, move by move: an opening for an even number, else a whole short game."""
    rng = Random(f"puzzle/{number}")
    if number % 2 == 0:
        return islice(wander(rng, {}, care=0.6), _LONGEST)
    return wander(rng, _SHORT_SET, care=0.7)


def _after(state: State, player: int, move: Hashable) -> State:
    return rules.play(state, player, cast(Move, move))[-1].state


def _starts_turn(state: State, player: int) -> bool:
    return not state.ending and state.player == player and not state.lettered


def _is_all_open(state: State) -> bool:
    return not state.pile and max(map(len, state.hands)) <= _SOLVED_HAND


def _goals(state: State) -> Sequence[int]:
    """The goals that a position can bear: to win in so many turns, or the best `LEAD`.

    Nothing drawn can be laid within one turn each, so those goals hide nothing.
    """
    if state.options.players != 2 or not all(state.hands) or 0 < len(state.pile) < _LOW_PILE:
        return ()
    return (1, 2, 3) if _is_all_open(state) else (1, LEAD)


def _look_ahead(
    turns: int, state: State, player: int, alpha: float = -inf, beta: float = inf
) -> float:
    """The lead, or the result, that a player sees who looks so many further turns ahead."""
    result = rules.result(state)
    if result and result.winner is not None:
        return _WIN if result.winner == player else -_WIN
    if result or turns == 0:
        return state.scores[player] - state.scores[1 - player]
    is_own = state.player == player
    for move in rules.moves(state, state.player):
        after = _after(state, state.player, move)
        value = _look_ahead(turns if after.lettered else turns - 1, after, player, alpha, beta)
        if is_own:
            alpha = max(alpha, value)
        else:
            beta = min(beta, value)
        if alpha >= beta:
            break
    return alpha if is_own else beta


def _judge(turns: int, state: State, player: int) -> float:
    """What a player who looks so many turns ahead makes of a position.

    Nobody looks past the rival's turn while tiles are still to be drawn.
    """
    return _look_ahead(turns if _is_all_open(state) else min(turns, 1), state, player)


PUZZLING = Puzzling(
    kit=KIT,
    played=_played,
    after=_after,
    starts_turn=_starts_turn,
    moves_asked=None,
    goals=_goals,
    is_all_open=_is_all_open,
    judges=[partial(_judge, turns) for turns in range(4)],
    themes=THEMES,
    win_in=words.win_in,
    plain_look=words.plain_look,
    tell=words.tell,
    bank=Path(__file__).with_name("bank.json"),
)
