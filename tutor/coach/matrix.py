"""Two players choosing at once: the row player wants a high entry, the column player a low one."""

from collections.abc import Sequence
from fractions import Fraction

Matrix = Sequence[Sequence[Fraction]]

_NUDGE = Fraction(1, 10**9)
"""Small enough to choose only among strategies that are perfect already."""


def value(matrix: Matrix) -> Fraction:
    """What the game is worth to the row player when both mix their choices perfectly."""
    floor = max(map(min, matrix))
    if floor == min(map(max, zip(*matrix, strict=True))):
        return floor
    mix = _column_mix(matrix)
    return max(_against(row, mix) for row in matrix)


def row_mix(matrix: Matrix) -> list[Fraction]:
    """How often to play each row. Of all perfect mixes, the one that gains most from mistakes."""
    nudged = [[entry + _NUDGE * sum(row) for entry in row] for row in matrix]
    return _column_mix([[-entry for entry in column] for column in zip(*nudged, strict=True)])


def row_worth(matrix: Matrix, row: Sequence[Fraction]) -> Fraction:
    """What a row earns against perfect play. Of all perfect mixes, it meets its worst."""
    nudged = [[a + _NUDGE * b for a, b in zip(other, row, strict=True)] for other in matrix]
    return _against(row, _column_mix(nudged))


def _against(row: Sequence[Fraction], mix: Sequence[Fraction]) -> Fraction:
    return sum((entry * share for entry, share in zip(row, mix, strict=True)), Fraction(0))


def _column_mix(matrix: Matrix) -> list[Fraction]:
    """The simplex method on: maximise sum(y) with matrix @ y <= 1. Bland's rule ends it."""
    height, width = len(matrix), len(matrix[0])
    lift = 1 - min(map(min, matrix))
    rows = [
        [*(entry + lift for entry in row), *(Fraction(i == j) for j in range(height)), Fraction(1)]
        for i, row in enumerate(matrix)
    ]
    costs = [Fraction(-1)] * width + [Fraction(0)] * (height + 1)
    basis = list(range(width, width + height))
    while (enter := next((j for j, cost in enumerate(costs[:-1]) if cost < 0), None)) is not None:
        _, _, leave = min(
            (row[-1] / row[enter], basis[i], i) for i, row in enumerate(rows) if row[enter] > 0
        )
        pivot = [entry / rows[leave][enter] for entry in rows[leave]]
        *rows, costs = (
            [entry - row[enter] * p for entry, p in zip(row, pivot, strict=True)]
            for row in (*rows, costs)
        )
        rows[leave], basis[leave] = pivot, enter
    weights = {column: row[-1] for column, row in zip(basis, rows, strict=True)}
    return [weights.get(column, Fraction(0)) / costs[-1] for column in range(width)]
