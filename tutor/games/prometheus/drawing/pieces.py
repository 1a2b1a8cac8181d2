"""The tiles, their backs and a box, to print and cut out. They are white, to save ink."""

from collections.abc import Sequence
from itertools import product
from math import ceil

from tutor.files import Json
from tutor.games.description import Pieces, Printout
from tutor.games.prometheus.drawing.art import arrow, flame, meander, star
from tutor.games.prometheus.rules.options import NAMES, read_options
from tutor.games.prometheus.rules.state import stack_of
from tutor.language import _
from tutor.pictures.palette import INK, ORANGE, PLAYERS
from tutor.pictures.shapes import Box, Circle, Picture, Point, Poly, Rect, Shape, Text

_SIDE = 82
"""In CSS pixels: 22 mm, so that a whole set fits one page."""
_ACROSS = 8
_FLOOR = 182
_WALL = 76
_SLACK = 8
"""The box holds four stacks of tiles, 20 mm high. Its lid is wider by the slack."""
_TAB = 8


def _tile(face: str, owner: int | None, box: Box) -> list[Shape]:
    x = box.centre[0]
    y = box.y + _SIDE * 0.6
    ink = INK if owner is None else PLAYERS[owner]
    shapes: list[Shape] = [Rect(box, None, INK), arrow((x, box.y + 14), (0, -1), 10)]
    if owner is not None:
        shapes.append(Circle(x, y, 24, None, ink, 2))
    return [*shapes, Text(x, y, face, 36, ink, bold=True)]


def _back(owner: int | None, box: Box) -> list[Shape]:
    """It has no outline, which would show up a printer that shifts its second side."""
    x = box.centre[0]
    y = box.y + _SIDE * 0.6
    ink = ORANGE if owner is None else PLAYERS[owner]
    return [arrow((x, box.y + 17), (0, -1), 8), Poly(star((x, y), 21, 9, 8), ink)]


def _tray(floor: float, words: str) -> Picture:
    """Two walls have flaps. The other two fold twice, over those, and their tabs lock in slits."""
    half, wall = floor / 2, _WALL
    width, height = floor + 4 * wall + 2 * _TAB + 2, floor + 2 * wall + 24

    def lines(points: Sequence[Point], dashed: bool = False) -> list[Shape]:
        """Drawn from the centre, in each of the four quarters."""
        return [
            Poly(
                tuple((width / 2 + a * x, height / 2 + b * y) for x, y in points),
                None,
                INK,
                1.2 - 0.5 * dashed,
                False,
                dashed,
            )
            for a, b in product((1, -1), repeat=2)
        ]

    rim = half + wall
    far = half + 2 * wall
    flap = half + wall - 6
    outline = [
        *((0, rim), (half, rim), (flap, rim - 3), (flap, half + 4), (half, half), (rim, half)),
        *((far, half - 3), (far, 30), (far + _TAB, 26), (far + _TAB, 0)),
    ]
    folds = [
        ((0, half), (half, half), (half, rim)),
        ((half, half), (half, 31)),
        ((rim, 0), (rim, half)),
    ]
    shapes = [*lines(outline), *lines([(half, 0), (half, 31)])]
    shapes += [shape for fold in folds for shape in lines(fold, dashed=True)]
    x, y = width / 2, height / 2
    if words:
        shapes += [flame(Box(x - 45, y - 72, 90, 100)), Text(x, y + 56, words, 24, INK, bold=True)]
        shapes += [
            meander(Box(x - half + 8, y + way * (half + wall / 2) - 9, floor - 16, 18))
            for way in (1, -1)
        ]
    return Picture(width, height, tuple(shapes))


def pieces(options: Json) -> Pieces:
    chosen = read_options(options)
    tiles: list[tuple[str, int | None]] = [(str(number), None) for number in stack_of(chosen.tiles)]
    tiles += [
        (letter, owner) for owner, letter in enumerate(NAMES) for _copy in range(chosen.letters)
    ]
    square = Box(0, 0, _SIDE, _SIDE)
    fronts = [
        (face, Picture(_SIDE, _SIDE, tuple(_tile(face, owner, square)))) for face, owner in tiles
    ]
    advice = _(
        "Print on thick paper, and cut along the lines. Each player takes the tiles of one letter. "
        "A marker is a number laid face down."
    )
    both = _(
        "Print on both sides, turning on the long edge, at full size. Then cut along the lines."
    )
    folding = _(
        "Cut the solid lines and the two slits. Fold the dashed lines, with the print outside. "
        "Raise the walls with flaps, fold the long walls over them, and lock the tabs in the slits."
    )
    sides = [
        [(_("The fronts"), _page(tiles, behind=False))],
        [(_("The backs"), _page(tiles, behind=True))],
    ]
    box = [
        (_("The lid"), _tray(_FLOOR + _SLACK, _("Prometheus"))),
        (_("The box"), _tray(_FLOOR, "")),
    ]
    return {
        "tiles": Printout(_("Tiles"), advice, [fronts]),
        "backs": Printout(_("Tiles with backs"), both, sides),
        "box": Printout(_("A folding box"), folding, [box]),
    }


def _page(tiles: Sequence[tuple[str, int | None]], behind: bool) -> Picture:
    """Seen from behind, each row runs the other way."""
    shapes: list[Shape] = []
    for index, (face, owner) in enumerate(tiles):
        row, column = divmod(index, _ACROSS)
        box = Box(_SIDE * (_ACROSS - 1 - column if behind else column), _SIDE * row, _SIDE, _SIDE)
        shapes += _back(owner, box) if behind else _tile(face, owner, box)
    return Picture(_SIDE * _ACROSS, _SIDE * ceil(len(tiles) / _ACROSS), tuple(shapes))
