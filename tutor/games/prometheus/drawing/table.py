"""The table: the path so far, the flame at its head, and what lies ahead."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from tutor.games.prometheus.drawing import art
from tutor.games.prometheus.drawing.camera import Camera, follow
from tutor.games.prometheus.drawing.focus import Focus, steps_in
from tutor.games.prometheus.rules.options import Cell, Options
from tutor.games.prometheus.rules.state import (
    LEFT,
    RIGHT,
    SIDE_NAMES,
    STRAIGHT,
    Ending,
    State,
    Tile,
    moved,
    step_region,
    turned,
)
from tutor.games.prometheus.words.twin import coming_label, tile_label
from tutor.language import _, phrase
from tutor.pictures import text
from tutor.pictures.curves import bezier
from tutor.pictures.palette import ACCENT, ACCENT_PALE, BAD, CREAM, INK, MUTED, PAPER, SAND
from tutor.pictures.shapes import Box, Group, Point, Poly, Rect, Region, Shape, Text

_BEYOND = "#4a382b"
_RIM = 16
_CLICKABLE = 28
_ROOMY = 44
"""With smaller cells than this, steps to come are better counted on the strip."""
_SIDE_LABELS = {
    LEFT: phrase("Turn left"),
    RIGHT: phrase("Turn right"),
    STRAIGHT: phrase("Go straight on"),
}
_SIDE_SIGNS = {LEFT: phrase("left"), RIGHT: phrase("right"), STRAIGHT: phrase("ahead")}


def draw(view: State, focus: Focus, window: Box) -> tuple[list[Shape], list[Region]]:
    """Shapes may spill out of the window, so whatever borders it must be drawn afterwards."""
    sides = [side for side, name in SIDE_NAMES.items() if name in focus.named]
    camera, reach = _aim(view, focus, window, sides)
    left, top, right, bottom = camera.sight(-1)
    tiles = [t for t in view.path if left < t.cell[0] < right and top < t.cell[1] < bottom]
    ahead = _ahead(view, reach, camera)

    shapes = [*_floor(view.options, camera)]
    shapes += [art.halo(_inset(camera, tile.cell)) for tile in tiles if focus.lights(tile.step)]
    shapes += [_coming(view, focus, step, _inset(camera, cell)) for step, cell in ahead.items()]
    shapes += _threads(view, focus, camera, ahead, lit=False)
    # Newest first, so that each arrow lies over the edge of the tile that it points at.
    shapes += [art.laid(t, _inset(camera, t.cell), focus.lights(t.step)) for t in reversed(tiles)]
    shapes += _threads(view, focus, camera, ahead, lit=True)
    shapes += _crash(view, tiles, camera) if view.crashed else _flame(view, focus, camera)
    shapes += [_side_choice(view, side, camera) for side in sides]

    # One region a cell, and one that the scene names comes before one that it does not.
    claims = [(tile.cell, step_region(tile.step), tile_label(tile)) for tile in tiles]
    if "cells" in focus.named:
        claims += _free_cells(view, camera)
    for step, cell in ahead.items():
        if step == view.step or step_region(step) in focus.named:
            claims.append((cell, step_region(step), coming_label(view, step, focus.traps)))
    claims += [(view.beside(side), SIDE_NAMES[side], str(_SIDE_LABELS[side])) for side in sides]
    regions: dict[Cell, Region] = {}
    for cell, name, label in claims:
        if camera.shows(cell) and (cell not in regions or name in focus.named):
            regions[cell] = Region(name, _inset(camera, cell), label)
    return shapes, list(regions.values())


def _aim(view: State, focus: Focus, window: Box, sides: list[str]) -> tuple[Camera, int]:
    """The camera, and the furthest step to lay out on the table."""
    # A question about a finished game needs all its markers in sight, however small.
    whole = focus.over * (_CLICKABLE if focus.spoilers else 1)
    wanted = [view.beside(side) for side in sides]
    wanted += [view.path[step - 1].cell for step in steps_in(focus.named) if 0 < step < view.step]
    camera, reach = follow(view, window, wanted, whole), max(focus.traps, default=view.step)
    if view.ending:
        return camera, reach
    furthest = max(steps_in(focus.named), default=0)
    run = [moved(view.cell, view.heading, on) for on in range(furthest - view.step + 1)]
    if len(run) > 1 and not any(map(view.blocker, run)):
        recent = [tile.cell for tile in view.path[-view.options.highest :]]
        if (wider := follow(view, window, wanted + run + recent, whole)).size >= _ROOMY:
            return wider, max(reach, furthest)
    if not focus.spoilers:
        near = [view.in_the_way(side) for side in SIDE_NAMES if view.room(side)[0] <= 4]
        if (wider := follow(view, window, wanted + near, whole)).size >= _CLICKABLE:
            return wider, reach
    return camera, reach


def _free_cells(view: State, camera: Camera) -> Iterator[tuple[Cell, str, str]]:
    """For the editor: every cell in sight that an obstacle could stand on."""
    left, top, right, bottom = map(int, camera.sight())
    for row, column in product(range(top, bottom + 1), range(left, right + 1)):
        if view.blocker(cell := (column, row)) in (None, Ending.OBSTACLE):
            yield cell, f"cell:{column}:{row}", _cell_label(view, cell)


def _cell_label(view: State, cell: Cell) -> str:
    column, row = cell
    if cell in view.options.obstacles:
        return _("Column {column}, row {row}: an obstacle", column=column, row=row)
    return _("Column {column}, row {row}", column=column, row=row)


def _inset(camera: Camera, cell: Cell) -> Box:
    return camera.box(cell).grown(-camera.size / 16)


@lru_cache(maxsize=16)
def _floor(options: Options, camera: Camera) -> tuple[Shape, ...]:
    """Each line is a shape of its own, so that a new tile repaints only the few that it touches."""
    window, (columns, rows) = camera.window, options.table
    corner, far = camera.box((0, 0)), camera.box(options.table)
    x, y = max(corner.x, window.x), max(corner.y, window.y)
    right, bottom = min(far.x, window.right), min(far.y, window.bottom)
    shapes: list[Shape] = [Rect(window, _BEYOND), Rect(Box(x, y, right - x, bottom - y), CREAM)]
    for line in range(1, max(columns, rows)):
        at = camera.box((line, line))
        if x < at.x < right:
            shapes.append(Poly(((at.x, y), (at.x, bottom)), None, SAND, closed=False))
        if y < at.y < bottom:
            shapes.append(Poly(((x, at.y), (right, at.y)), None, SAND, closed=False))
    rims = [
        *(Box(x - _RIM, at, right - x + 2 * _RIM, _RIM) for at in (corner.y - _RIM, far.y)),
        *(Box(at, y, _RIM, bottom - y) for at in (corner.x - _RIM, far.x)),
    ]
    shapes += [art.meander(rim) for rim in rims if rim.overlaps(window)]
    rocks = [cell for cell in sorted(options.obstacles) if camera.shows(cell, -1)]
    return (*shapes, *(art.amphora(_inset(camera, cell)) for cell in rocks))


def _ahead(view: State, reach: int, camera: Camera) -> dict[int, Cell]:
    """Where the coming steps would lie if the path ran straight."""
    ahead: dict[int, Cell] = {}
    for step in range(view.step, reach + 1):
        cell = moved(view.cell, view.heading, step - view.step)
        if view.ending or view.blocker(cell) or not camera.shows(cell, -0.5):
            break
        ahead[step] = cell
    return ahead


def _coming(view: State, focus: Focus, step: int, box: Box) -> Group:
    first = step == view.step
    outline = Rect(box, PAPER if first else None, MUTED, 1.5 if first else 0.8, box.width / 8, True)
    shapes: list[Shape] = [outline]
    if box.width >= 30 and not first:
        shapes.append(Text(box.x + 2.5, box.y + 8, str(step), art.SMALL, MUTED, "left"))
    if step in focus.traps and not first and box.width >= 20:
        nudge = max(56 - box.width, 0) * 0.2
        centre = box.centre[0] + nudge, box.centre[1] + nudge
        radius = max(box.width * 0.33, 11.5)
        shapes.append(art.trap(centre, radius, focus.traps[step], focus.lights(step)))
    return Group(tuple(shapes))


def _flame(view: State, focus: Focus, camera: Camera) -> Iterator[Shape]:
    box = _inset(camera, view.cell)
    yield art.flame(box.grown(-box.width * 0.07))
    if count := focus.traps.get(view.step):
        corner = box.right - box.width * 0.08, box.bottom - box.width * 0.08
        yield art.trap(corner, max(box.width * 0.26, 11.5), count, focus.lights(view.step))


def _threads(
    view: State, focus: Focus, camera: Camera, ahead: dict[int, Cell], lit: bool
) -> Iterator[Shape]:
    for tile in (tile for tile, shines in focus.threads if shines == lit):
        end = view.path[tile.trap - 1].cell if tile.trap < view.step else ahead.get(tile.trap)
        if end and end != tile.cell and camera.shows(tile.cell, -1):
            start = camera.box(tile.cell).centre
            yield art.thread(_arc(start, camera.box(end).centre, camera.size), lit)


@lru_cache(maxsize=128)
def _arc(start: Point, end: Point, size: float) -> tuple[Point, ...]:
    """A bow from the rim of one cell to the rim of another, clear of both faces."""
    length = math.dist(start, end)
    across, down = (end[1] - start[1]) / length, (start[0] - end[0]) / length
    if down > 0 or (down == 0 and across < 0):
        across, down = -across, -down
    rim, bow = size * 0.42, size * 0.6 + length * 0.17
    controls = ((start, rim), (start, bow), (end, bow), (end, rim))
    return bezier(*((x + across * out, y + down * out) for (x, y), out in controls), pieces=14)


def _crash(view: State, tiles: list[Tile], camera: Camera) -> Iterator[Shape]:
    size, room = camera.size, camera.window.grown(-10)
    last, hit = camera.box(view.path[-1].cell).centre, camera.box(view.cell).centre
    for cell in (view.path[-1].cell, view.cell):
        if view.options.on_table(cell):
            yield Rect(_inset(camera, cell).grown(2), None, BAD, 4, size / 7)
    yield art.burst(((last[0] + hit[0]) / 2, (last[1] + hit[1]) / 2), max(size * 0.34, 12))
    word = _("Crash!")
    width = text.width(word, 20, True) + 58
    for y, x in product((room.y, room.bottom - 36), (room.x, room.right - width)):
        sign = Box(x, y, width, 36)
        if not any(sign.overlaps(camera.box(tile.cell)) for tile in tiles):
            words = Text(x + 44, y + 18, word, 20, PAPER, "left", True)
            yield Group((Rect(sign, BAD, INK, 1.5, 8), art.burst((x + 22, y + 18), 20), words))
            return


def _side_choice(view: State, side: str, camera: Camera) -> Group:
    """A cell that the next arrow may point at. Whatever is already there stays in view."""
    cell, heading = view.beside(side), turned(view.heading, side)
    box = _inset(camera, cell)
    x, y = box.centre
    if view.blocker(cell):
        back = camera.size / 2
        return Group(
            (art.arrow((x - heading[0] * back, y - heading[1] * back), heading, 9, ACCENT),)
        )
    word = str(_SIDE_SIGNS[side])
    label = Text(x, box.bottom - 9, word, art.SMALL, ACCENT, bold=True)
    pointer = art.arrow((x, y - 6), heading, box.width / 5, ACCENT)
    return Group((Rect(box, ACCENT_PALE, radius=box.width / 8), pointer, label))
