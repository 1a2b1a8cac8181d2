"""The shape of a pyramid: where a card may go, and which places touch."""

from collections.abc import Collection
from functools import lru_cache

Spot = tuple[int, int]
"""A row, from 0 at the base, and a column. `(r, c)` rests on `(r-1, c)` and `(r-1, c+1)`."""

BASE = 3
TOP = BASE - 1
SIZE = 6
FIRST: Spot = (0, 0)


def under(at: Spot) -> tuple[Spot, Spot]:
    row, column = at
    return (row - 1, column), (row - 1, column + 1)


@lru_cache(maxsize=256)
def around(at: Spot) -> frozenset[Spot]:
    """The places that touch this one: beside it, under it and resting on it."""
    row, column = at
    above = (row + 1, column - 1), (row + 1, column)
    return frozenset(((row, column - 1), (row, column + 1), *under(at), *above))


@lru_cache(maxsize=1024)
def open_places(taken: frozenset[Spot]) -> tuple[Spot, ...]:
    """Where the next card may go."""
    base = sorted(column for row, column in taken if row == 0)
    if not base:
        return (FIRST,)
    ends = [(0, base[0] - 1), (0, base[-1] + 1)] if len(base) < BASE else []
    above = [(row + 1, column) for row, column in taken if (row, column + 1) in taken]
    return tuple(sorted({*ends, *above} - taken))


def outline(taken: Collection[Spot]) -> tuple[Spot, ...]:
    """The six places of the pyramid that holds these, as near as may be to the first card."""
    left = max([-1, *(row + column - TOP for row, column in taken)])
    left = min([left, *(column for _, column in taken)])
    return tuple((row, left + step) for row in range(BASE) for step in range(BASE - row))
