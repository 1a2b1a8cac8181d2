"""Exact values for any game for two in which nothing is hidden, on the Game protocol alone."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Generic

from tutor.coach import matrix
from tutor.coach.budget import Allowance, Meter, OutOfReach
from tutor.engine.game import Game, M, S

_DEEPEST = 150
_POSITIONS_A_PLAYOUT = 10

Proof = tuple[float, float | None]
"""The chance of winning and, in a simultaneous choice, how often perfect play makes the move."""


class Solver(Generic[S, M]):
    """Minimax that stops at a sure result, with a matrix game wherever both move at once."""

    def __init__(self, game: Game[S, M], player: int, meter: Meter) -> None:
        self._game, self._player = game, player
        self._allowance = Allowance(meter, 0, _POSITIONS_A_PLAYOUT)
        self._values: dict[S, float] = {}

    def prove(self, state: S, afters: Sequence[S]) -> list[Proof]:
        """A proof for the state after each turn, for as many as half the budget allows."""
        proofs = []
        with suppress(OutOfReach):
            if len(self._game.movers(state)) > 1:
                table = self._table(afters, 0)
                shares = matrix.row_mix(table)
                return [
                    (matrix.row_worth(table, row), share)
                    for row, share in zip(table, shares, strict=True)
                ]
            for after in afters:
                proofs.append(self._value(after, 0))
        return [(win, None) for win in proofs]

    def _afters(self, state: S, player: int) -> Iterator[S]:
        return (
            self._game.play(state, player, move)[-1].state
            for move in self._game.moves(state, player)
        )

    def _table(self, afters: Sequence[S], depth: int) -> matrix.Matrix:
        rival = 1 - self._player
        return [
            [self._value(end, depth + 1) for end in self._afters(after, rival)] for after in afters
        ]

    def _value(self, state: S, depth: int) -> float:
        result = self._game.result(state)
        if result:
            return result.worth(self._player)
        if state not in self._values:
            self._allowance.spend()
            if depth > _DEEPEST:
                raise OutOfReach
            self._values[state] = self._search(state, depth)
        return self._values[state]

    def _search(self, state: S, depth: int) -> float:
        movers = self._game.movers(state)
        if len(movers) > 1:
            return matrix.value(self._table(list(self._afters(state, self._player)), depth))
        goal = float(self._player in movers)
        values = []
        for after in self._afters(state, min(movers)):
            values.append(self._value(after, depth + 1))
            if values[-1] == goal:
                break
        return max(values) if goal else min(values)
