"""Filling in the sides that a chain leaves out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tutor.games.prometheus.rules.options import Cell
from tutor.games.prometheus.rules.state import LEFT, RIGHT, STRAIGHT, State, turned

BUDGET = 3_000_000
"""Tiles that one chain's search may lay. It is a count, so that all machines agree."""

_FREE = 0
_WALL = 10**9
"""What no choice of sides can move. It counts as later than any leg, so it blames none."""


class Leg(NamedTuple):
    """A tile that may turn, and the straight tiles after it."""

    first: int
    """How many tiles come before it."""
    sides: tuple[str, ...]
    length: int


class OutOfSearch(Exception):
    """The budget was spent before the search ended."""


class _Grid:
    """The table as one list with a wall round it, so that a heading is a number to add."""

    def __init__(self, start: State) -> None:
        width, height = start.options.table
        self._stride = width + 2
        self.cells = [_WALL] * self._stride * (height + 2)
        """Each is free, a wall, or the number of the leg that lies on it, from 1."""
        for row in range(height):
            left = self.index((0, row))
            self.cells[left : left + width] = [_FREE] * width
        for cell in (*start.options.obstacles, *(tile.cell for tile in start.path)):
            self.cells[self.index(cell)] = _WALL
        self.turns = {
            self.offset(heading): {
                side: self.offset(turned(heading, side)) for side in (LEFT, RIGHT, STRAIGHT)
            }
            for heading in ((1, 0), (0, 1), (-1, 0), (0, -1))
        }
        """The heading after each heading and side."""

    def offset(self, heading: Cell) -> int:
        return heading[0] + heading[1] * self._stride

    def index(self, cell: Cell) -> int:
        return self.offset((cell[0] + 1, cell[1] + 1))


@dataclass(slots=True)
class _Attempt:
    """How far the search has got with one leg."""

    number: int
    cell: int
    heading: int
    """Into its first tile."""
    tried: int = 0
    """How many of its sides have been tried. The last of them is on the grid."""
    way: int = 0
    laid: int = 0
    blame: int = _WALL
    """The earliest leg that this one, or any after it, has run into."""

    def lay(self, cells: list[int], way: int, length: int) -> int:
        """Lays the leg until it is whole or something is in its way. Gives the cell ahead."""
        cell = self.cell
        laid = 0
        number = self.number
        while laid < length:
            cells[cell] = number
            cell += way
            laid += 1
            if cells[cell]:
                break
        self.way = way
        self.laid = laid
        self.tried = self.tried + 1
        return cell

    def lift(self, cells: list[int]) -> None:
        for cell in range(self.cell, self.cell + self.laid * self.way, self.way):
            cells[cell] = _FREE


class SideSearch:
    """Depth first, left before right, so the first fit has the earliest turns to the left."""

    def __init__(self, start: State, choices: Sequence[tuple[str, ...]]) -> None:
        self.start = start
        self.budget = BUDGET
        self.furthest = 0
        """The most tiles that any sides tried so far leave room for."""
        firsts = [at for at, sides in enumerate(choices) if not at or sides != (STRAIGHT,)]
        ends = [*firsts[1:], len(choices)]
        self._total = len(choices)
        self._legs = [Leg(at, choices[at], end - at) for at, end in zip(firsts, ends, strict=True)]

    def run(self, crash_after: range | None = None) -> list[str] | None:
        """A side for each tile, such that the path survives, or crashes after so many tiles.

        A dead end that owes nothing to the tiles before it is remembered, and never tried again.
        """
        grid, legs = _Grid(self.start), self._legs
        cells = grid.cells
        dead_ends: set[tuple[int, int, int]] = set()
        stack = [_Attempt(1, grid.index(self.start.cell), grid.offset(self.start.heading))]
        while stack:
            attempt = stack[-1]
            first, sides, length = legs[attempt.number - 1]
            if attempt.laid:
                attempt.lift(cells)
            if attempt.tried == len(sides):
                _back_out(stack, dead_ends)
                continue
            way = grid.turns[attempt.heading][sides[attempt.tried]]
            ahead = attempt.lay(cells, way, length)
            hit = cells[ahead]
            tiles = first + attempt.laid
            last = attempt.number == len(legs)
            self.budget -= attempt.laid + 2
            if self.budget < 0:
                raise OutOfSearch
            if tiles > self.furthest:
                self.furthest = tiles
            if (hit and tiles in crash_after) if crash_after else (last and not hit):
                return self._sides(stack)
            if hit:
                attempt.blame = min(attempt.blame, hit)
            elif last:
                attempt.blame = 0  # Any earlier tile, laid elsewhere, might have been in the way.
            elif (attempt.number + 1, ahead, way) not in dead_ends:
                stack.append(_Attempt(attempt.number + 1, ahead, way))
        return None

    def _sides(self, stack: list[_Attempt]) -> list[str]:
        sides = [STRAIGHT] * self._total
        for leg, attempt in zip(self._legs, stack, strict=False):
            sides[leg.first] = leg.sides[attempt.tried - 1]
        return sides


def _back_out(stack: list[_Attempt], dead_ends: set[tuple[int, int, int]]) -> None:
    """Gives up a leg whose sides have all failed, and passes its blame to the one before."""
    failed = stack.pop()
    if failed.blame >= failed.number:
        dead_ends.add((failed.number, failed.cell, failed.heading))
    if stack and failed.blame < stack[-1].blame:
        stack[-1].blame = failed.blame
