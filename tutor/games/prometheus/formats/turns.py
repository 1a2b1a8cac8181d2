"""Filling in the sides that a chain leaves out."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.games.prometheus.rules.state import LEFT, RIGHT, STRAIGHT, State, turned

BUDGET = 3_000_000
"""Tiles that one chain's search may lay. It is a count, so that all machines agree."""

_WALL = -1


class Leg(NamedTuple):
    """A tile that may turn, and the straight tiles after it."""

    sides: tuple[str, ...]
    length: int


class OutOfSearch(Exception):
    """The budget was spent before the search ended."""


class Search:
    """Depth first, left before right, so the first fit has the earliest turns to the left."""

    def __init__(self, start: State, choices: Sequence[tuple[str, ...]]) -> None:
        self.start = start
        self.budget = BUDGET
        self.furthest = 0
        """The most tiles that any sides tried so far leave room for."""
        firsts = [at for at, sides in enumerate(choices) if not at or sides != (STRAIGHT,)]
        ends = [*firsts[1:], len(choices)]
        self._firsts = firsts
        self._total = len(choices)
        self._legs = [Leg(choices[at], end - at) for at, end in zip(firsts, ends, strict=True)]

    def run(self, crash_after: range | None = None) -> list[str] | None:
        """A side for each tile, such that the path survives, or crashes after so many tiles.

        A dead end that owes nothing to the tiles before it is remembered, and never tried again.
        """
        stride = self.start.options.table[0] + 2
        grid = self._grid(stride)
        offsets = {x + y * stride: (x, y) for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1))}
        ways = {heading: offset for offset, heading in offsets.items()}
        bend = {
            (offset, side): ways[turned(heading, side)]
            for offset, heading in offsets.items()
            for side in (LEFT, RIGHT, STRAIGHT)
        }
        cell = (self.start.cell[1] + 1) * stride + self.start.cell[0] + 1
        legs, never = self._legs, len(self._legs) + 1
        dead: set[tuple[int, int, int]] = set()
        # For each leg: its cell, the heading into it, sides tried, tiles laid, earliest leg blamed.
        stack = [[cell, ways[self.start.heading], 0, 0, never]]
        while stack:
            depth, top = len(stack), stack[-1]
            cell, heading, tried, laid, blame = top
            sides, length = legs[depth - 1]
            if laid:
                way = bend[heading, sides[tried - 1]]
                for count in range(laid):
                    grid[cell + count * way] = 0
            if tried == len(sides):
                stack.pop()
                if blame >= depth:
                    dead.add((depth, cell, heading))
                if stack:
                    stack[-1][4] = min(stack[-1][4], blame)
                continue
            way, laid, hit = bend[heading, sides[tried]], 0, 0
            while laid < length and not hit:
                grid[cell] = depth
                cell += way
                laid += 1
                hit = grid[cell]
            top[2:4] = tried + 1, laid
            self.budget -= laid + 2
            if self.budget < 0:
                raise OutOfSearch
            count = self._firsts[depth - 1] + laid
            self.furthest = max(self.furthest, count)
            last = depth == len(legs)
            if (hit and count in crash_after) if crash_after else (last and not hit):
                return self._sides([frame[2] - 1 for frame in stack])
            if hit:
                top[4] = min(blame, never if hit == _WALL else hit)
            elif last:
                top[4] = 0  # Any earlier tile, laid elsewhere, might have been in the way.
            elif (depth + 1, cell, way) not in dead:
                stack.append([cell, way, 0, 0, never])
        return None

    def _grid(self, stride: int) -> list[int]:
        """The table with a wall round it. A cell will hold the number of the leg on it."""
        width, height = self.start.options.table
        grid = [_WALL] * stride * (height + 2)
        for row in range(1, height + 1):
            grid[row * stride + 1 : row * stride + 1 + width] = [0] * width
        for x, y in [*self.start.options.obstacles, *(tile.cell for tile in self.start.path)]:
            grid[(y + 1) * stride + x + 1] = _WALL
        return grid

    def _sides(self, picks: list[int]) -> list[str]:
        sides = [STRAIGHT] * self._total
        for first, leg, pick in zip(self._firsts, self._legs, picks, strict=False):
            sides[first] = leg.sides[pick]
        return sides
