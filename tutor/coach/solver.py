"""Exact values for two players when nothing is left to chance."""

from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction
from typing import Generic, NamedTuple

from tutor.coach import matrix
from tutor.coach.budget import Meter
from tutor.coach.strategy import Strategy
from tutor.engine.game import M, S

_LOSS, _DRAW, _WIN = Fraction(0), Fraction(1, 2), Fraction(1)
_DEEPEST = 150
_POSITIONS_A_PLAYOUT = 10


class Proof(NamedTuple):
    win: float
    share: float | None = None
    """In a simultaneous choice, how often perfect play makes this move."""


class _OutOfReach(Exception):
    pass


class Solver(Generic[S, M]):
    """Alpha-beta search, with a matrix game wherever both players move at once."""

    def __init__(self, strategy: Strategy[S, M], player: int, meter: Meter, patience: int) -> None:
        self._strategy = strategy
        self._player = player
        self._meter = meter
        self._patience = patience
        self._bounds: dict[Hashable, tuple[Fraction, Fraction]] = {}

    def prove(self, state: S, turns: Sequence[tuple[M, ...]]) -> dict[tuple[M, ...], Proof]:
        """As many of the turns as half the budget, or else the patience, is enough for."""
        proofs: dict[tuple[M, ...], Proof] = {}
        try:
            for turn, proof in zip(turns, self._proofs(state, turns), strict=True):
                proofs[turn] = proof
        except _OutOfReach:
            pass
        return proofs

    def _proofs(self, state: S, turns: Sequence[tuple[M, ...]]) -> Iterator[Proof]:
        starts = [self._strategy.after(state, self._player, turn) for turn in turns]
        if len(self._strategy.game.movers(state)) == 1:
            yield from (Proof(float(self._value(start, _LOSS, _WIN, 0))) for start in starts)
            return
        table = self._table(starts, 0)
        for row, share in zip(table, matrix.row_mix(table), strict=True):
            yield Proof(float(matrix.row_worth(table, row)), float(share))

    def _table(self, starts: Sequence[S], depth: int) -> matrix.Matrix:
        strategy, other = self._strategy, 1 - self._player
        replies = strategy.game.moves(starts[0], other)
        return [
            [
                self._value(strategy.after(start, other, [m]), _LOSS, _WIN, depth + 1)
                for m in replies
            ]
            for start in starts
        ]

    def _value(self, state: S, alpha: Fraction, beta: Fraction, depth: int) -> Fraction:
        strategy, player = self._strategy, self._player
        self._spend(depth)
        if (result := strategy.game.result(state)) is not None:
            return _DRAW if result.winner is None else _WIN if result.winner == player else _LOSS
        key = strategy.key(state)
        low, high = self._bounds.get(key, (_LOSS, _WIN))
        if low == high or low >= beta:
            return low
        if high <= alpha:
            return high
        movers = strategy.game.movers(state)
        if len(movers) > 1:
            best = matrix.value(self._table(list(strategy.promising(state, player)), depth))
            self._bounds[key] = best, best
            return best
        if player in movers:
            best = low
            for after in strategy.promising(state, player):
                best = max(best, self._value(after, max(alpha, best), beta, depth + 1))
                if best >= beta or best == high:
                    break
        else:
            best = high
            for after in strategy.promising(state, 1 - player):
                best = min(best, self._value(after, alpha, min(beta, best), depth + 1))
                if best <= alpha or best == low:
                    break
        self._bounds[key] = (best if best > alpha else low, best if best < beta else high)
        return best

    def _spend(self, depth: int) -> None:
        meter = self._meter
        meter.work += 1 / _POSITIONS_A_PLAYOUT
        self._patience -= 1
        if (self._patience <= 0 and meter.used() >= 0.5) or depth > _DEEPEST:
            raise _OutOfReach
