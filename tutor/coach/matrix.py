"""Two players choosing at once: the row player wants a high entry, the column player a low one."""

from collections.abc import Sequence

Matrix = Sequence[Sequence[float]]

_NUDGE = 1e-7
"""Small enough to choose only among strategies that are perfect already."""
_ROUNDING = 1e-12
_DIGITS = 5


def value(matrix: Matrix) -> float:
    """What the game is worth to the row player when both mix their choices perfectly."""
    floor = max(map(min, matrix))
    if floor == min(map(max, zip(*matrix, strict=True))):
        return floor
    mix = _column_mix(matrix)
    return max(_against(row, mix) for row in matrix)


def row_mix(matrix: Matrix) -> list[float]:
    """How often to play each row. Of all perfect mixes, the one that gains most from mistakes."""
    nudged = [[entry + _NUDGE * sum(row) for entry in row] for row in matrix]
    mix = _column_mix([[-entry for entry in column] for column in zip(*nudged, strict=True)])
    return [abs(round(share, _DIGITS)) for share in mix]


def row_worth(matrix: Matrix, row: Sequence[float]) -> float:
    """What a row earns against perfect play. Of all perfect mixes, it meets its worst."""
    if min(row) == max(row):
        return round(row[0], _DIGITS)
    nudged = [
        [entry + _NUDGE * own for entry, own in zip(other, row, strict=True)] for other in matrix
    ]
    return abs(round(_against(row, _column_mix(nudged)), _DIGITS))


def _against(row: Sequence[float], mix: Sequence[float]) -> float:
    return sum(entry * share for entry, share in zip(row, mix, strict=True))


def _column_mix(matrix: Matrix) -> list[float]:
    """A perfect mix of columns, by the simplex method: maximise sum(y) with matrix @ y <= 1.

    Bland's rule picks each pivot, so that it cannot go in a circle.
    """
    height, width = len(matrix), len(matrix[0])
    lift = 1 - min(map(min, matrix))
    rows = [
        [*(entry + lift for entry in row), *(float(index == slack) for slack in range(height)), 1.0]
        for index, row in enumerate(matrix)
    ]
    costs = [-1.0] * width + [0.0] * (height + 1)
    basis = list(range(width, width + height))
    while entering := [column for column, cost in enumerate(costs[:-1]) if cost < -_ROUNDING]:
        enter = entering[0]
        leave = min(
            (index for index, row in enumerate(rows) if row[enter] > 100 * _NUDGE),
            key=lambda index: (rows[index][-1] / rows[index][enter], basis[index]),
        )
        pivot = [entry / rows[leave][enter] for entry in rows[leave]]
        *rows, costs = (
            [entry - row[enter] * step for entry, step in zip(row, pivot, strict=True)]
            for row in (*rows, costs)
        )
        rows[leave], basis[leave] = pivot, enter
    weights = {column: row[-1] for column, row in zip(basis, rows, strict=True)}
    return [weights.get(column, 0) / costs[-1] for column in range(width)]
