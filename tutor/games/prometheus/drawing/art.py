"""The pieces and ornaments, in the manner of a painted vase."""

import math
from functools import lru_cache

from tutor.games.prometheus.rules.options import NAMES
from tutor.games.prometheus.rules.state import MARKER, Tile
from tutor.pictures import palette
from tutor.pictures.palette import BAD, CLAY, GOLD, INK, ORANGE, PAPER, TERRACOTTA
from tutor.pictures.shapes import Box, Circle, Curve, Group, Point, Poly, Rect, Shape, Text

SMALL = 12
"""No text is smaller."""
NUMBER = "#eba468"
_IRON = "#8d949b"

_FLAME = (
    "M50 98 C24 98 12 80 14 62 C15 50 22 43 23 30 C31 36 34 43 35 50 C36 32 44 20 44 2 "
    "C62 12 70 28 68 46 C73 42 76 36 76 28 C85 40 88 52 87 64 C86 84 72 98 50 98"
)
_CORE = (
    "M50 92 C38 92 31 83 33 72 C34 67 37 64 38 60 C41 64 43 66 46 67 C45 56 49 48 53 40 "
    "C56 52 69 60 68 75 C67 86 60 92 50 92"
)
_AMPHORA = (
    "M36 6 L64 6 L64 12 L58 15 L58 27 C86 32 80 62 57 84 L57 88 L66 95 L34 95 L43 88 L43 84 "
    "C20 62 14 32 42 27 L42 15 L36 12"
)
_HANDLES = ("M42 18 C24 10 20 26 29 38", "M58 18 C76 10 80 26 71 38")
_JAW = "M40 80 C14 78 2 56 7 26 L25 37 L15 44 L31 51 L20 59 L36 63 L29 71 L42 73"
_KEY = ((0, 4), (0, 0), (4, 0), (4, 2.7), (2.7, 2.7), (2.7, 1.35), (1.35, 1.35), (1.35, 4))
_KEY_LENGTH = 5.35


@lru_cache(maxsize=64)
def meander(band: Box, colour: str = ORANGE) -> Group:
    """A black band with the Greek key running along it."""
    upright = band.height > band.width
    length, depth = (band.height, band.width) if upright else (band.width, band.height)
    unit = depth / 6.4
    count = max(round(length / (_KEY_LENGTH * unit)), 1)
    pitch = length / count
    points = [
        (pitch * (key + (along + 0.67) / _KEY_LENGTH), (across + 1.2) * unit)
        for key in range(count)
        for along, across in _KEY
    ]
    points.append((length - 1, points[-1][1]))
    line = tuple(
        (band.x + b, band.y + a) if upright else (band.x + a, band.y + b) for a, b in points
    )
    return Group((Rect(band, INK), Poly(line, None, colour, unit * 0.62, closed=False)))


def flame(box: Box) -> Group:
    edge = max(box.width / 30, 1)
    return Group((Curve(_FLAME, box, "#d9531e", INK, edge), Curve(_CORE, box, GOLD)))


def amphora(box: Box) -> Group:
    """An obstacle."""
    line = box.width / 18
    handles = [Curve(handle, box, None, INK, line, closed=False) for handle in _HANDLES]
    belts = [
        Curve(belt, box, None, ORANGE, line, closed=False)
        for belt in ("M30 44 L70 44", "M32 55 L68 55")
    ]
    ground = Rect(box, CLAY, radius=box.width / 8)
    return Group((ground, *handles, Curve(_AMPHORA, box, INK), *belts))


def star(centre: Point, outer: float, inner: float, teeth: int) -> tuple[Point, ...]:
    angles = [math.pi * (corner / teeth - 0.5) for corner in range(2 * teeth)]
    return tuple(
        (centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle))
        for angle, radius in zip(angles, [outer, inner] * teeth, strict=True)
    )


@lru_cache(maxsize=256)
def snare(box: Box, count: int, lit: bool = False) -> Group:
    """A trap: open jaws, on a plate with a pip for each point that it is worth."""
    mirrored, line = box._replace(x=box.right, width=-box.width), max(box.width / 40, 1)
    jaws = [Curve(_JAW, side, GOLD if lit else _IRON, INK, line) for side in (box, mirrored)]
    return Group((*jaws, *snare_plate(box, count).shapes))


def snare_plate(box: Box, count: int) -> Group:
    """The foot of the snare in this box. It is drawn again over whoever stands on it."""
    plate = Box(box.x + box.width * 0.05, box.y + box.height * 0.72, 0, box.height * 0.27)
    plate = plate._replace(width=box.width * 0.9)
    pitch, (x, y) = min(plate.height * 0.95, plate.width / (count + 0.3)), plate.centre
    pips = [Circle(x + pitch * (n - (count - 1) / 2), y, pitch * 0.4, GOLD) for n in range(count)]
    return Group((Rect(plate, INK, radius=plate.height / 2), *pips))


def coin(centre: Point, words: str, radius: float = 13) -> Group:
    """A point, or a step as it is counted."""
    face = Text(*centre, words, max(radius * 1.1, SMALL), INK, bold=True)
    return Group((Circle(*centre, radius, GOLD, INK, 1.5), face))


def cross(box: Box) -> Group:
    """Over something that is lost."""
    strokes = ((box[:2], (box.right, box.bottom)), ((box.right, box.y), (box.x, box.bottom)))
    return Group(
        tuple(
            Poly(ends, None, colour, line, closed=False)
            for colour, line in ((PAPER, 6), (BAD, 3.5))
            for ends in strokes
        )
    )


def burst(centre: Point, radius: float) -> Group:
    """The crash."""
    (x, y), arm = centre, radius * 0.26
    cross = [
        Poly(((x - arm, y - rise), (x + arm, y + rise)), None, PAPER, radius / 6, closed=False)
        for rise in (arm, -arm)
    ]
    flash = Poly(star(centre, radius, radius * 0.62, 9), GOLD, INK, 1.5)
    return Group((flash, Poly(star(centre, radius * 0.78, radius * 0.52, 9), BAD), *cross))


def halo(box: Box) -> Rect:
    """Lights up whatever is drawn in the box next."""
    return Rect(box.grown(3.5), GOLD, INK, 1.5, box.width / 8 + 3)


def face_up(box: Box, face: str, owner: int | None = None, lit: bool = False) -> Group:
    """A tile that is not on the table."""
    fill, ink = _colours(owner, lit)
    size = max(box.height * 0.56, SMALL)
    return Group((_blank(box, fill), Text(*box.centre, face, size, ink, bold=True)))


def tile_under(box: Box, owner: int | None) -> Rect:
    """A tile in a stack, of which only the edge shows."""
    return Rect(box, _colours(owner, lit=False)[0], PAPER, 1, box.width / 8)


def face_down(box: Box, fill: str = INK, ornament: str = ORANGE) -> Group:
    """The back of a tile: a rosette."""
    radius = min(box.width, box.height) * 0.36
    rosette = Poly(star(box.centre, radius, radius * 0.42, 8), ornament)
    return Group((_blank(box, fill), rosette))


def marker(box: Box, owner: int, nudge: float = 0) -> Group:
    """A tile face down in its owner's colour, with their letter for those who see no colour."""
    colour, radius = palette.PLAYERS[owner], box.width * 0.36
    centre = box.centre[0] + nudge, box.centre[1] + nudge
    lozenge = Poly(star(centre, max(radius, 11), max(radius, 11), 2), None, GOLD, 1.5)
    letter = Text(*centre, NAMES[owner], SMALL, PAPER, bold=True)
    return Group((_blank(box, colour), lozenge, letter))


@lru_cache(maxsize=1024)
def laid(tile: Tile, box: Box, lit: bool) -> Group:
    """A tile on the table, with its step number if there is room, and its arrow."""
    side, (fill, ink) = box.width, _colours(tile.owner, lit)
    numbered = side >= 34
    nudge = max(50 - side, 0) * 0.17 + 1.5 if numbered else 0
    x, y = box.centre[0] + nudge, box.centre[1] + nudge
    shapes: list[Shape]
    if tile.face == MARKER and tile.owner is not None:
        shapes = [marker(box, tile.owner, nudge) if side >= 18 else _blank(box, fill)]
    else:
        shapes = [_blank(box, fill)]
        if tile.side:
            shapes.append(Circle(x, y, side * 0.3, PAPER, INK))
        if side >= 13:
            colour = (INK if tile.owner is None else fill) if tile.side else ink
            shapes.append(Text(x, y, tile.face, max(side * 0.5, SMALL), colour, bold=True))
    if numbered:
        shapes.append(Text(box.x + 2.5, box.y + 8, str(tile.step), SMALL, ink, "left"))
    tip = side * 0.5 + 1
    centre = box.centre[0] + tile.heading[0] * tip, box.centre[1] + tile.heading[1] * tip
    return Group((*shapes, arrow(centre, tile.heading, side * 0.14)))


def arrow(centre: Point, heading: Point, reach: float, fill: str = INK) -> Poly:
    (x, y), (across, down) = centre, heading
    corners = ((1.15, 0), (-0.7, 1.15), (-0.7, -1.15))
    points = tuple(
        (x + (on * across - out * down) * reach, y + (on * down + out * across) * reach)
        for on, out in corners
    )
    return Poly(points, fill, PAPER, 1.2)


def thread(points: tuple[Point, ...], lit: bool) -> Group:
    """The line from a number to its trap."""
    colour = INK if lit else TERRACOTTA
    line = Poly(points, None, colour, 2.5 if lit else 1.5, closed=False)
    glow = [Poly(points, None, GOLD, 6, closed=False)] if lit else []
    return Group((*glow, line, Circle(*points[0], 3 if lit else 2.2, colour)))


def _colours(owner: int | None, lit: bool) -> tuple[str, str]:
    return (GOLD if lit else NUMBER, INK) if owner is None else (palette.PLAYERS[owner], PAPER)


def _blank(box: Box, fill: str) -> Rect:
    return Rect(box, fill, INK, 1.5 if box.width > 20 else 1, box.width / 8)
