"""The country that the chase runs through. It is pale, so that none of it passes for a piece."""

import math
from collections.abc import Iterator
from functools import lru_cache
from random import Random

from tutor.games.prometheus.drawing import art
from tutor.games.prometheus.drawing.camera import Camera
from tutor.games.prometheus.rules.options import Cell, Options
from tutor.games.prometheus.rules.state import Tile
from tutor.pictures.shapes import Box, Circle, Curve, Group, Rect, Shape

GROUND = "#f1e4c0"
_MEADOW = "#e3dfae"
_LEAF = "#c5c78f"
_STEM = "#b3a979"
_STONE = "#e2cb9f"
_SHADE = "#d3b888"
_SNOW = "#fbf4e2"
_ROAD = "#e3c594"
_SEA, _WAVE = "#27465c", "#4d7189"
_RIM = 16
_PLAINEST = 24
"""With smaller cells than this, the country is left bare."""

_PATCH = "M8 52 C4 22 34 6 58 12 C84 16 100 38 92 62 C86 86 58 96 36 88 C18 82 10 70 8 52"
_MOUNTAIN = "M0 86 L30 30 L42 48 L60 10 L100 86"
_CYPRESS = "M50 4 C64 26 68 56 58 82 L42 82 C32 56 36 26 50 4"
_OLIVE = "M26 60 C6 56 8 30 28 30 C30 8 62 4 68 26 C94 24 98 58 74 60 C60 68 40 68 26 60"
_COLUMNS = "M24 42 L24 78, M41 42 L41 78, M59 42 L59 78, M76 42 L76 78"
_WAVES = "M8 56 C20 56 22 38 36 40 C28 46 34 56 46 56 C58 56 60 38 74 40 C66 46 72 56 90 56"

# A thing is its strokes. Each has some paths, a fill, a line's colour and its share of the width.
_Stroke = tuple[str, str | None, str | None, float]
_THINGS: tuple[tuple[_Stroke, ...], ...] = (
    (
        (_MOUNTAIN, _STONE, None, 0),
        ("M60 10 L100 86 L68 86 L72 58 L58 40", _SHADE, None, 0),
        ("M60 10 L72 33 L62 29 L57 37 L50 31", _SNOW, None, 0),
    ),
    (("M50 80 L50 96", None, _STEM, 0.05), (_CYPRESS, _LEAF, None, 0)),
    (("M48 92 C54 80 44 72 52 56", None, _STEM, 0.08), (_OLIVE, _LEAF, None, 0)),
    (("M48 92 C54 80 44 72 52 56", None, _STEM, 0.08), (_OLIVE, _LEAF, None, 0)),
    (("M50 74 L34 48, M50 74 L50 40, M50 74 L66 48", None, _LEAF, 0.05),),
    (("M30 70 L22 52, M30 70 L36 48, M66 60 L60 40, M66 60 L76 44", None, _LEAF, 0.05),),
    (("M4 72 C20 34 48 34 62 66, M48 50 C66 30 86 42 96 72", None, _SHADE, 0.04),),
)
_TEMPLE: tuple[_Stroke, ...] = (
    ("M10 38 L50 14 L90 38", _SHADE, None, 0),
    (_COLUMNS, None, _SHADE, 0.08),
    ("M12 86 L88 86", None, _SHADE, 0.08),
)


@lru_cache(maxsize=16)
def ground(options: Options, camera: Camera) -> tuple[Shape, ...]:
    """The table as an island, with its obstacles. Each row is a group, and is repainted alone."""
    window = camera.window
    corner, far = camera.box((0, 0)), camera.box(options.table)
    x, y = max(corner.x, window.x), max(corner.y, window.y)
    right, bottom = min(far.x, window.right), min(far.y, window.bottom)
    shapes: list[Shape] = [Rect(window, _SEA), Rect(Box(x, y, right - x, bottom - y), GROUND)]
    if camera.size >= _PLAINEST:
        left, top, last_column, last_row = camera.sight(-1)
        columns = range(math.ceil(left), math.floor(last_column) + 1)
        rows = range(math.ceil(top), math.floor(last_row) + 1)
        cells = [[(column, row) for column in columns] for row in rows]
        shapes.append(Group(tuple(_meadows(options, camera, cells))))
        shapes += [Group(tuple(_row(options, camera, row))) for row in cells]
    rims = [
        *(Box(x - _RIM, at, right - x + 2 * _RIM, _RIM) for at in (corner.y - _RIM, far.y)),
        *(Box(at, y, _RIM, bottom - y) for at in (corner.x - _RIM, far.x)),
    ]
    shapes += [art.meander(rim) for rim in rims if rim.overlaps(window)]
    rocks = [cell for cell in sorted(options.obstacles) if camera.shows(cell, -1)]
    return (*shapes, *(art.amphora(camera.tile(cell)) for cell in rocks))


def road(tile: Tile, camera: Camera) -> Rect:
    """The beaten earth under a tile, which joins it to the next."""
    return Rect(camera.box(tile.cell).grown(camera.size * 0.07), _ROAD, radius=camera.size / 5)


def _meadows(options: Options, camera: Camera, rows: list[list[Cell]]) -> Iterator[Shape]:
    for column, row in (cell for cells in rows for cell in cells):
        corners = (column - 1, row - 1), (column + 1, row + 1)
        if _luck((column, row))[0] > 0.88 and all(map(options.on_table, corners)):
            box = camera.box((column, row))
            yield Curve(
                _PATCH,
                Box(box.x - box.width, box.y - box.width / 2, 3 * box.width, 2 * box.width),
                _MEADOW,
            )


def _row(options: Options, camera: Camera, cells: list[Cell]) -> Iterator[Shape]:
    for cell in cells:
        box, (chance, kind, across, down) = camera.box(cell), _luck(cell)
        if not options.on_table(cell):
            if chance < 0.4:
                yield Curve(_WAVES, box, None, _WAVE, box.width / 28, closed=False)
            continue
        # A pebble at each corner keeps the cells countable.
        yield Circle(box.x, box.y, 1.2 + box.width / 90, _SHADE)
        if chance < 0.36:
            side, spare = box.width * 0.72, box.width * 0.28
            place = Box(box.x + spare * across, box.y + spare * down, side, side)
            strokes = _TEMPLE if chance < 0.02 else _THINGS[int(kind * len(_THINGS))]
            for paths, fill, stroke, line in strokes:
                for path in paths.split(", "):
                    yield Curve(path, place, fill, stroke, side * line, closed=fill is not None)


@lru_cache(maxsize=4096)
def _luck(cell: Cell) -> tuple[float, float, float, float]:
    """Four numbers from 0 to 1, always the same for a cell."""
    draw = Random(1000 * cell[0] + cell[1]).random
    return draw(), draw(), draw(), draw()
