"""The rules that a user may change, and their limits."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from tutor.engine.options import Option
from tutor.errors import BadInput
from tutor.language import listed

Cell = tuple[int, int]
"""Column and row, from 0 at the table's top left corner."""

NAMES = "ABCDEF"
HIGHEST = 9
MAX_TILES = 1000
MAX_TABLE = 101
_RANGES = {"players": (2, len(NAMES)), "letters": (0, 99), "hand_size": (1, 20)}


class Options(NamedTuple):
    players: int = 2
    letters: int = 5
    hand_size: int = 5
    tiles: tuple[int, ...] = (0, 0, 12, 12, 12, 12, 0, 0, 0, 0)
    """How many there are of each number, with the number as the index."""
    table: tuple[int, int] = (21, 21)
    obstacles: frozenset[Cell] = frozenset()
    blocked_markers: str = "lost"

    @property
    def middle(self) -> Cell:
        return self.table[0] // 2, self.table[1] // 2

    @property
    def highest(self) -> int:
        """The largest number in the set, which is the furthest that a trap can reach."""
        return max((number for number, count in enumerate(self.tiles) if count), default=1)

    def on_table(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.table[0] and 0 <= cell[1] < self.table[1]


def read_options(data: object) -> Options:
    """A record's `options`, with the usual value for any that is left out."""
    if not isinstance(data, Mapping):
        raise BadInput("This should be a group of keys and values.", place='"options"')
    options = Options(**{name: _read(name, value) for name, value in data.items()})
    for fault in faults(options):
        raise fault
    return options


def write_options(options: Options) -> dict[str, Any]:
    return options._asdict() | {
        "tiles": {str(number): count for number, count in enumerate(options.tiles) if count},
        "table": list(options.table),
        "obstacles": [list(cell) for cell in sorted(options.obstacles)],
    }


def faults(options: Options) -> Iterator[BadInput]:
    """Every reason why no game can be played with these options."""
    for name, (least, most) in _RANGES.items():
        if not least <= getattr(options, name) <= most:
            yield _fault(name, f"This should be from {least} to {most}.")
    total, dealt = sum(options.tiles), options.players * options.hand_size
    if total > MAX_TILES:
        yield _fault("tiles", f"The set has more than {MAX_TILES:,} tiles, which is the limit.")
    if total < dealt:
        yield _fault(
            "tiles",
            f"The hands need {dealt} numbers, but the set has only {total}. "
            "Add tiles, or make the hands smaller.",
        )
    if not all(3 <= side <= MAX_TABLE for side in options.table):
        yield _fault("table", f"Each side should be from 3 to {MAX_TABLE} cells long.")
    for cell in sorted(options.obstacles):
        if not options.on_table(cell):
            yield _fault(
                "obstacles",
                f"{list(cell)} is off the table. Cells go from [0, 0] at the top left "
                f"to {[side - 1 for side in options.table]} at the bottom right.",
            )
        elif cell == options.middle:
            yield _fault("obstacles", f"{list(cell)} is where the first tile goes. Move it.")
    if options.blocked_markers not in ("lost", "count"):
        yield _fault("blocked_markers", 'This should be "lost" or "count".')


def is_whole(value: object) -> bool:
    return isinstance(value, int) and not isinstance(value, bool) and abs(value) < 10**9


def _fault(name: str, cause: str) -> BadInput:
    rule = next((option.rule for option in OPTIONS if option.name == name), None)
    return BadInput(cause, place=f'Option "{name[:40]}"', rule=rule)


def _read(name: str, value: Any) -> Any:
    match name:
        case "players" | "letters" | "hand_size":
            if not is_whole(value):
                raise _fault(name, "This should be a whole number.")
            return value
        case "tiles":
            return _read_tiles(value)
        case "table":
            return _pair(name, [value, value] if is_whole(value) else value, "[21, 21]")
        case "obstacles":
            cells = value if isinstance(value, list | tuple) else [None]
            return frozenset(_pair(name, cell, "[[3, 0], [12, 9]]") for cell in cells)
        case "blocked_markers":
            return str(value)
    raise _fault(str(name), f"There is no such option. There are {listed(Options._fields)}.")


def _pair(name: str, value: Any, example: str) -> tuple[int, int]:
    if not (isinstance(value, list | tuple) and len(value) == 2 and all(map(is_whole, value))):
        raise _fault(name, f"This should be written like {example}.")
    return value[0], value[1]


def _read_tiles(value: Any) -> tuple[int, ...]:
    if isinstance(value, list | tuple) and all(map(is_whole, value)):
        value = Counter(value)
    if not isinstance(value, Mapping) or not all(is_whole(n) and n >= 0 for n in value.values()):
        raise _fault("tiles", 'Say how many there are of each number, like {"2": 12, "3": 12}.')
    counts = {str(number): count for number, count in value.items()}
    if not counts.keys() <= {str(number) for number in range(1, HIGHEST + 1)}:
        raise _fault("tiles", f"A tile's number should be from 1 to {HIGHEST}.")
    return tuple(counts.get(str(number), 0) for number in range(HIGHEST + 1))


def _typed_numbers(text: str, group: int, example: str) -> list[list[int]]:
    """The whole numbers in a typed text, in groups."""
    plain = unicodedata.normalize("NFKC", text).lower()
    numbers = re.findall(r"-?[0-9]{1,9}", plain)
    if len(numbers) % group or re.sub(r"-?[0-9]|by|of|and|[\s,;:x×*()\[\]]", "", plain):
        raise BadInput(f"Type it like this: {example}")
    return [list(map(int, numbers[at : at + group])) for at in range(0, len(numbers), group)]


def _typed_one(text: str, group: int, example: str) -> list[int]:
    groups = _typed_numbers(text, group, example)
    if len(groups) != 1:
        raise BadInput(f"Type it like this: {example}")
    return groups[0]


def _typed_count(text: str) -> int:
    return _typed_one(text, 1, "5")[0]


def _typed_tiles(text: str) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for count, number in _typed_numbers(text, 2, "12 of 2, 12 of 3"):
        counts[str(number)] += count
    return dict(counts)


OPTIONS = (
    Option("players", "players", "Players", _typed_count, choices={n: n for n in "23456"}),
    Option("letters", "hand", "Letters for each player", _typed_count, hint="0 to 99"),
    Option("hand_size", "hand", "Numbers in a hand", _typed_count, hint="1 to 20"),
    Option(
        "tiles",
        "tile-set",
        "The tile set",
        _typed_tiles,
        lambda tiles: ", ".join(f"{count} of {number}" for number, count in tiles.items()),
        hint="How many of each number from 1 to 9, like 12 of 2, 12 of 3",
    ),
    Option(
        "table",
        "table",
        "The table",
        lambda text: _typed_one(text, 2, "21 by 21"),
        lambda table: f"{table[0]} by {table[1]}",
        hint=f"Cells across by cells down, up to {MAX_TABLE} by {MAX_TABLE}",
    ),
    Option(
        "obstacles",
        "table",
        "Obstacles",
        lambda text: _typed_numbers(text, 2, "(14, 10) (12, 8)"),
        lambda cells: " ".join(f"({column}, {row})" for column, row in cells),
        hint="Column and row, from (0, 0) at the top left, like (14, 10) (12, 8)",
    ),
    Option(
        "blocked_markers",
        "blocked-markers",
        "Markers that a crash leaves no room for",
        choices={"lost": "Are lost", "count": "Still count"},
    ),
)
