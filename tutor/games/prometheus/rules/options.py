"""The rules that a user may change, and their limits."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeGuard

from tutor.engine.names import read_names, shown_name
from tutor.engine.options import option_fault
from tutor.errors import BadInput
from tutor.games.prometheus.words.second_person import SENTENCES
from tutor.language import _, listed, number

Cell = tuple[int, int]
"""Column and row, from 0 at the table's top left corner."""

NAMES = "ABCDEF"
HIGHEST = 9
MAX_TILES = 1000
MAX_TABLE = 101
REAL_TABLE = 301
"""The side of the grid that stands for a real table. No path that is followed reaches its edge."""
_RANGES = {"players": (2, len(NAMES)), "letters": (0, 99), "hand_size": (1, 20)}

RULES = {
    "players": "players",
    "letters": "hand",
    "hand_size": "hand",
    "tiles": "tile-set",
    "table": "table",
    "obstacles": "table",
    "blocked_markers": "blocked-markers",
}
"""The rule that each option changes."""


class Options(NamedTuple):
    players: int = 2
    letters: int = 5
    hand_size: int = 5
    tiles: tuple[int, ...] = (0, 0, 12, 12, 12, 12, 0, 0, 0, 0)
    """How many there are of each number, with the number as the index."""
    table: tuple[int, int] = (21, 21)
    obstacles: frozenset[Cell] = frozenset()
    blocked_markers: str = "lost"
    names: tuple[str, ...] = ()
    real: bool = False
    """On a real table, the pile's size is not known, and an obstacle is where he crashed."""
    last_step: int = 0
    """On a real table, the step with which the tiles ran out."""

    def name(self, player: int) -> str:
        return shown_name(self.names, player, SENTENCES) or NAMES[player]

    @property
    def middle(self) -> Cell:
        return self.table[0] // 2, self.table[1] // 2

    @property
    def highest(self) -> int:
        """The largest number in the set, which is the furthest that a trap can reach."""
        return max(self.numbers, default=1)

    @property
    def numbers(self) -> list[int]:
        """Those that the set has."""
        return [face for face, count in enumerate(self.tiles) if count]

    def blocked_points(self, markers: int) -> int:
        """What markers are worth when a crash leaves no room for them."""
        return markers if self.blocked_markers == "count" else 0

    def on_table(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.table[0] and 0 <= cell[1] < self.table[1]


def read_options(data: object) -> Options:
    """A record's `options`, with the usual value for any that is left out."""
    if not isinstance(data, Mapping):
        raise BadInput(_("This should be a group of keys and values."), place='"options"')
    options = Options()
    for name, value in data.items():
        options = _with_option(options, str(name), value)
    for fault in faults(options):
        raise fault
    return options


def write_options(options: Options) -> dict[str, object]:
    """What is no rule, such as the names, is left out unless it is set."""
    return {name: value for name, value in options._asdict().items() if value or name in RULES} | {
        "tiles": {str(face): options.tiles[face] for face in options.numbers},
        "table": list(options.table),
        "obstacles": [list(cell) for cell in sorted(options.obstacles)],
    }


def faults(options: Options) -> Iterator[BadInput]:
    """Every reason why no game can be played with these options."""
    for name, (least, most) in _RANGES.items():
        if not least <= getattr(options, name) <= most:
            yield _fault(name, _("This should be from {least} to {most}.", least=least, most=most))
    total, dealt = sum(options.tiles), options.players * options.hand_size
    if total > MAX_TILES:
        yield _fault(
            "tiles",
            _("The set has more than {most} tiles, which is the limit.", most=number(MAX_TILES)),
        )
    if total < dealt:
        yield _fault(
            "tiles",
            _(
                "The hands need {dealt} numbers, but the set has only {total}. "
                "Add tiles, or make the hands smaller.",
                dealt=dealt,
                total=total,
            ),
        )
    widest = REAL_TABLE if options.real else MAX_TABLE
    if not all(3 <= side <= widest for side in options.table):
        yield _fault("table", _("Each side should be from 3 to {most} cells long.", most=widest))
    for cell in sorted(options.obstacles):
        if not options.on_table(cell):
            yield _fault(
                "obstacles",
                _(
                    "{cell} is off the table. "
                    "Cells go from [0, 0] at the top left to {last} at the bottom right.",
                    cell=list(cell),
                    last=[side - 1 for side in options.table],
                ),
            )
        elif cell == options.middle:
            yield _fault(
                "obstacles", _("{cell} is where the first tile goes. Move it.", cell=list(cell))
            )
    if options.blocked_markers not in ("lost", "count"):
        yield _fault("blocked_markers", _('This should be "lost" or "count".'))


def is_whole(value: object) -> TypeGuard[int]:
    return isinstance(value, int) and not isinstance(value, bool) and abs(value) < 10**9


def _fault(name: str, cause: str) -> BadInput:
    return option_fault(name, BadInput(cause, rule=RULES.get(name)))


def _with_option(options: Options, name: str, value: object) -> Options:
    match name:
        case "players":
            return options._replace(players=_whole(name, value))
        case "letters":
            return options._replace(letters=_whole(name, value))
        case "hand_size":
            return options._replace(hand_size=_whole(name, value))
        case "tiles":
            return options._replace(tiles=_read_tiles(value))
        case "table":
            sides = [value, value] if is_whole(value) else value
            return options._replace(table=_pair(name, sides, "[21, 21]"))
        case "obstacles":
            return options._replace(obstacles=read_obstacles(value))
        case "blocked_markers":
            return options._replace(blocked_markers=str(value))
        case "names":
            try:
                return options._replace(names=read_names(value, NAMES))
            except BadInput as fault:
                raise _fault(name, fault.cause) from None
        case "real":
            return options._replace(real=value is True)
        case "last_step":
            return options._replace(last_step=max(_whole(name, value), 0))
    raise _fault(name, _("There is no such option. There are {names}.", names=listed(RULES)))


def read_obstacles(value: object) -> frozenset[Cell]:
    cells = value if isinstance(value, list | tuple) else [None]
    return frozenset(_pair("obstacles", cell, "[[3, 0], [12, 9]]") for cell in cells)


def _whole(name: str, value: object) -> int:
    if not is_whole(value):
        raise _fault(name, _("This should be a whole number."))
    return value


def _pair(name: str, value: object, example: str) -> tuple[int, int]:
    if not (isinstance(value, list | tuple) and len(value) == 2 and all(map(is_whole, value))):
        raise _fault(name, _("This should be written like {example}.", example=example))
    return value[0], value[1]


def _read_tiles(value: object) -> tuple[int, ...]:
    if isinstance(value, list | tuple) and all(map(is_whole, value)):
        value = Counter(value)
    if not isinstance(value, Mapping) or not all(is_whole(n) and n >= 0 for n in value.values()):
        example = '{"2": 12, "3": 12}'
        raise _fault(
            "tiles", _("Say how many there are of each number, like {example}.", example=example)
        )
    counts = {str(face): count for face, count in value.items()}
    if not counts.keys() <= {str(face) for face in range(1, HIGHEST + 1)}:
        raise _fault("tiles", _("A tile's number should be from 1 to {most}.", most=HIGHEST))
    return tuple(counts.get(str(face), 0) for face in range(HIGHEST + 1))
