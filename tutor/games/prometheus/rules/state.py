"""A position, and what can be read off it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from tutor.games.prometheus.rules.options import HIGHEST, NAMES, Cell, Options

UNKNOWN = 0
"""A number that is hidden from the viewer, or that a chain never recorded."""
MARKER = "*"
STRAIGHT = ""
LEFT = "<"
RIGHT = ">"
SIDE_NAMES = {STRAIGHT: "straight", LEFT: "left", RIGHT: "right"}
EAST: Cell = (1, 0)


class Ending(StrEnum):
    PATH = "path"
    EDGE = "edge"
    OBSTACLE = "obstacle"
    TILES = "tiles"


class Move(NamedTuple):
    """One tile: a digit or a player's letter, and its side. A letter brings its markers."""

    face: str
    side: str = STRAIGHT

    def __str__(self) -> str:
        return self.face + self.side


class Tile(NamedTuple):
    step: int
    face: str
    side: str
    cell: Cell
    heading: Cell
    """Where its arrow points, as a change of column and row."""
    trap: int = 0
    """For a number, the step that it sets a trap on."""
    owner: int | None = None
    """For a letter or a marker, its player."""

    @property
    def ahead(self) -> Cell:
        return moved(self.cell, self.heading)


class State(NamedTuple):
    options: Options
    hands: tuple[tuple[int, ...], ...]
    """Each in rising order."""
    pile: tuple[int, ...]
    """From the top."""
    letters: tuple[int, ...]
    """How many each player has left."""
    unlaid: tuple[int, ...]
    """How many of each number are not face up on the table, with the number as the index."""
    scores: tuple[int, ...]
    scored_at: tuple[int, ...]
    """The step of each player's latest point, for the tie-break."""
    path: tuple[Tile, ...] = ()
    filled: int = 0
    """A bit for each cell of the path, so that a long path is no slower to check."""
    player: int = 0
    turn: int = 1
    ending: Ending | None = None

    @classmethod
    def dealt(
        cls, options: Options, hands: Sequence[Sequence[int]], pile: Sequence[int]
    ) -> "State":
        zeros = (0,) * options.players
        held = tuple(tuple(sorted(hand)) for hand in hands)
        letters = (options.letters,) * options.players
        return cls(options, held, tuple(pile), letters, options.tiles, zeros, zeros)

    @classmethod
    def from_stack(cls, options: Options, stack: Sequence[int] | None = None) -> "State":
        """A fresh game dealt from a stack of all the numbers, or else with unknown ones."""
        stack = stack or [UNKNOWN] * sum(options.tiles)
        size, end = options.hand_size, options.hand_size * options.players
        return cls.dealt(
            options, [stack[at : at + size] for at in range(0, end, size)], stack[end:]
        )

    @property
    def step(self) -> int:
        """The step that the next tile will be."""
        return len(self.path) + 1

    @property
    def cell(self) -> Cell:
        """Where the next tile goes."""
        return self.path[-1].ahead if self.path else self.options.middle

    @property
    def heading(self) -> Cell:
        return self.path[-1].heading if self.path else EAST

    @property
    def crashed(self) -> bool:
        return self.ending not in (None, Ending.TILES)

    @property
    def lettered(self) -> bool:
        """Whether this turn's letter has been laid, so that a number must come next."""
        return bool(self.path) and self.path[-1].owner is not None

    def feeders(self, step: int) -> list[Tile]:
        """The numbers that point at a step."""
        near = self.path[max(step - 1 - HIGHEST, 0) : step - 1]
        return [tile for tile in near if tile.trap == step]

    def traps(self) -> dict[int, list[Tile]]:
        """The traps still to come, nearest first, each with the numbers that point at it."""
        steps = sorted({tile.trap for tile in self.path[-HIGHEST:] if tile.trap >= self.step})
        return {step: self.feeders(step) for step in steps}

    def blocker(self, cell: Cell) -> Ending | None:
        """What Prometheus would run into at this cell."""
        if not self.options.on_table(cell):
            return Ending.EDGE
        if self.filled >> (cell[1] * self.options.table[0] + cell[0]) & 1:
            return Ending.PATH
        return Ending.OBSTACLE if cell in self.options.obstacles else None

    def beside(self, side: str) -> Cell:
        """The cell that the next tile would point at, if laid to this side."""
        return moved(self.cell, turned(self.heading, side))

    def room(self, side: str) -> tuple[int, Ending]:
        """How many free cells lie to this side of the next tile, and what comes after them."""
        free = 0
        cell = self.cell
        heading = turned(self.heading, side)
        while True:
            cell = moved(cell, heading)
            if blocker := self.blocker(cell):
                return free, blocker
            free += 1

    def in_the_way(self, side: str) -> Cell:
        """The first cell to this side of the next tile that is not free."""
        return moved(self.cell, turned(self.heading, side), self.room(side)[0] + 1)

    def unseen(self) -> list[int]:
        """The numbers that the unknown tiles and the markers could be."""
        counts = list(self.unlaid)
        for hand in self.hands:
            for number in hand:
                counts[number] -= 1
        for number in set(self.pile):
            counts[number] -= self.pile.count(number)
        return stack_of(counts)

    def chain(self, first: int = 1) -> str:
        """The path in full notation, from a step on."""
        tiles = "".join(tile.face + tile.side for tile in self.path[first - 1 :])
        return tiles + ("X" if self.crashed and (tiles or first == 1) else "")


def stack_of(counts: Sequence[int]) -> list[int]:
    """The tiles that a table of counts stands for."""
    return [number for number in range(1, HIGHEST + 1) for _ in range(counts[number])]


def turned(heading: Cell, side: str) -> Cell:
    """A heading after a turn, as Prometheus sees it. Rows are counted downwards."""
    across, down = heading
    return (down, -across) if side == LEFT else (-down, across) if side == RIGHT else heading


def moved(cell: Cell, heading: Cell, steps: int = 1) -> Cell:
    return cell[0] + heading[0] * steps, cell[1] + heading[1] * steps


def is_letter(face: str) -> bool:
    return len(face) == 1 and face in NAMES


def step_region(step: int) -> str:
    """The click region of a step, whether laid or still to come."""
    return f"step:{step}"
