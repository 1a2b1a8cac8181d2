"""The table: the path so far, Prometheus at its head, and what lies ahead."""

import math
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from tutor.games.prometheus.drawing import art, landscape
from tutor.games.prometheus.drawing.camera import Camera, follow, room_for_buttons, through
from tutor.games.prometheus.drawing.figure import runner
from tutor.games.prometheus.drawing.focus import FINGER, Focus, steps_in
from tutor.games.prometheus.rules.options import Cell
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
from tutor.pictures.changes import around, bounds
from tutor.pictures.curves import bezier
from tutor.pictures.palette import ACCENT, ACCENT_PALE, BAD, CREAM, MUTED, PAPER
from tutor.pictures.scene import Lens
from tutor.pictures.shapes import Box, Group, Point, Rect, Region, Shape, Text, leaves

_GLOW = "#ffe9b0"
_LEGIBLE = 28
_SIDE_LABELS = {
    LEFT: phrase("Turn left"),
    RIGHT: phrase("Turn right"),
    STRAIGHT: phrase("Go straight on"),
}
_SIDE_SIGNS = {LEFT: phrase("left"), RIGHT: phrase("right"), STRAIGHT: phrase("ahead")}


class Table(NamedTuple):
    shapes: list[Shape]
    """They may spill out of the window, so whatever borders it must be drawn afterwards."""
    regions: list[Region]
    camera: Camera
    ahead: dict[int, Cell]
    """Where the steps to come are laid out."""
    is_whole: bool
    """Whether all the path is in sight."""
    buttons: Box


class Aim(NamedTuple):
    """What the table would show, before the user has moved it."""

    camera: Camera
    reach: int
    """The furthest step to lay out."""
    wanted: list[Cell]
    """The cells that are in sight, however small that makes them."""

    def has(self, view: State, step: int) -> bool:
        if step < view.step:
            return self.camera.shows(view.path[step - 1].cell)
        cell = _ahead(view, self.reach, self.camera).get(step)
        return cell is not None and self.camera.shows(cell)


def aim(view: State, focus: Focus, window: Box, needed: Collection[int]) -> Aim:
    """Of the steps that are `needed`, those that are laid are all in sight."""
    sides = _sides(focus)
    wanted = [view.beside(side) for side in sides]
    wanted += [view.path[step - 1].cell for step in needed if 0 < step < view.step]
    camera, reach = _aim(view, focus, window, sides, wanted)
    wanted += [cell for step, cell in _ahead(view, reach, camera).items() if step in needed]
    return Aim(camera, reach, wanted)


def draw(view: State, focus: Focus, aimed: Aim, lens: Lens) -> Table:
    sides = _sides(focus)
    reach = aimed.reach
    window = aimed.camera.window
    # Chosen before the lens moves the camera, so that the buttons stay under the finger.
    buttons = room_for_buttons(aimed.camera, [view.cell, *aimed.wanted])
    camera = through(lens, aimed.camera, view)
    left, top, right, bottom = camera.sight(-1)
    tiles = [
        tile for tile in view.path if left < tile.cell[0] < right and top < tile.cell[1] < bottom
    ]
    ahead = _ahead(view, reach, camera)
    whole = {tile.step for tile in tiles if camera.shows(tile.cell)}

    shapes = [*landscape.ground(view.options, camera)]
    shapes += [landscape.road(tile, camera) for tile in tiles]
    shapes += [art.halo(camera.tile(tile.cell)) for tile in tiles if focus.lights(tile.step)]
    for step, cell in ahead.items():
        count = focus.traps.get(step, 0)
        shape = coming(step, camera.tile(cell), step == view.step, count, focus.lights(step))
        shapes.append(shape if camera.shows(cell) else _cropped(shape, window))
    shapes += _threads(view, focus, camera, ahead, lit=False)
    # Newest first, so that each arrow lies over the edge of the tile that it points at.
    for tile in reversed(tiles):
        shape = art.laid(tile, camera.tile(tile.cell), focus.lights(tile.step))
        shapes.append(shape if tile.step in whole else _cropped(shape, window))
    shapes += _threads(view, focus, camera, ahead, lit=True)
    shapes += _crash(view, camera) if view.crashed else [prometheus(view, camera)]
    if view.step in ahead and view.step in focus.traps and camera.size >= _LEGIBLE:
        shapes.append(art.snare_plate(_snare_box(camera.tile(view.cell)), focus.traps[view.step]))
    shapes += [_side_choice(view, side, camera) for side in sides]
    regions = _regions(view, focus, camera, tiles, ahead, sides)
    return Table(shapes, regions, camera, ahead, len(whole) == len(view.path), buttons)


def prometheus(view: State, camera: Camera) -> Group:
    """He stands where the next tile will go or, if that cell is not free, on its brink."""
    box, (across, down) = camera.tile(view.cell), view.heading
    if view.blocker(view.cell):
        back = camera.size * 0.45
        box = box._replace(x=box.x - across * back, y=box.y - down * back)
    across = next((tile.heading[0] for tile in reversed(view.path) if tile.heading[0]), 1)
    return runner(box, across < 0)


def impact(view: State, camera: Camera) -> Point:
    """Between the last tile and what its arrow points at."""
    last, hit = camera.box(view.path[-1].cell).centre, camera.box(view.cell).centre
    return (last[0] + hit[0]) / 2, (last[1] + hit[1]) / 2


def _sides(focus: Focus) -> list[str]:
    return [side for side, name in SIDE_NAMES.items() if name in focus.named]


def _cropped(piece: Group, window: Box) -> Group:
    """A piece on the window's edge, without any writing that the edge would cut."""

    def is_whole(box: Box) -> bool:
        return around([box, window]) == around([window])

    kept = (
        leaf for leaf in leaves([piece]) if not isinstance(leaf, Text) or is_whole(bounds(leaf))
    )
    return Group(tuple(kept))


def _regions(
    view: State,
    focus: Focus,
    camera: Camera,
    tiles: list[Tile],
    ahead: dict[int, Cell],
    sides: list[str],
) -> list[Region]:
    """One region a cell, and one that the scene names comes before one that it does not."""
    claims = [(tile.cell, step_region(tile.step), tile_label(tile)) for tile in tiles]
    if "cells" in focus.named:
        claims += _free_cells(view, camera)
    for step, cell in ahead.items():
        claims.append((cell, step_region(step), coming_label(view, step, focus.traps)))
    claims += [(view.beside(side), SIDE_NAMES[side], str(_SIDE_LABELS[side])) for side in sides]
    regions: dict[Cell, Region] = {}
    for cell, name, label in claims:
        if camera.shows(cell) and (cell not in regions or name in focus.named):
            box = camera.tile(cell)
            if name in focus.choices and camera.size >= FINGER:
                box = box.grown(max(FINGER - box.width, 0) / 2)
            regions[cell] = Region(name, box, label)
    return list(regions.values())


def _aim(
    view: State, focus: Focus, window: Box, sides: list[str], wanted: list[Cell]
) -> tuple[Camera, int]:
    """The camera, and the furthest step to lay out on the table."""
    # A question about a finished game needs all its markers in sight, however small.
    smallest = _LEGIBLE if focus.spoilers else 1
    whole = smallest if focus.over else 0
    if not (focus.over or focus.spoilers):
        whole = FINGER  # A question shows all of its path, where there is room.
    laid_choices = [step for step in steps_in(focus.choices) if step < view.step]
    least = FINGER if sides or laid_choices else 0
    camera = follow(view, window, wanted, whole, least)
    reach = max(focus.traps, default=view.step)
    if view.ending:
        return camera, reach
    furthest = max(steps_in(focus.named), default=0)
    run = [moved(view.cell, view.heading, on) for on in range(furthest - view.step + 1)]
    recent = [tile.cell for tile in view.path[-view.options.highest :]]
    if len(run) > 1 and not any(map(view.blocker, run)):
        wider = follow(view, window, wanted + run + recent, whole)
        if wider.size >= FINGER:
            return wider, max(reach, furthest)
    if not focus.spoilers:
        near = [view.in_the_way(side) for side in SIDE_NAMES if view.room(side)[0] <= 4]
        whole = whole if focus.choices else min(whole, _LEGIBLE)
        for more in (near + recent, near):
            wider = follow(view, window, wanted + more, whole)
            if wider.size >= (least or _LEGIBLE):
                return wider, reach
    return camera, reach


def _free_cells(view: State, camera: Camera) -> Iterator[tuple[Cell, str, str]]:
    """For the editor: every cell in sight that an obstacle could stand on."""
    left, top, right, bottom = map(int, camera.sight())
    for row, column in product(range(top, bottom + 1), range(left, right + 1)):
        cell = column, row
        if view.blocker(cell) in (None, Ending.OBSTACLE):
            yield cell, f"cell:{column}:{row}", _cell_label(view, cell)


def _cell_label(view: State, cell: Cell) -> str:
    column, row = cell
    if cell in view.options.obstacles:
        return _("Column {column}, row {row}: an obstacle", column=column, row=row)
    return _("Column {column}, row {row}", column=column, row=row)


def _ahead(view: State, reach: int, camera: Camera) -> dict[int, Cell]:
    """Where the coming steps would lie if the path ran straight."""
    ahead: dict[int, Cell] = {}
    for step in range(view.step, reach + 1):
        cell = moved(view.cell, view.heading, step - view.step)
        if view.ending or view.blocker(cell) or not camera.shows(cell, -0.5):
            break
        ahead[step] = cell
    return ahead


@lru_cache(maxsize=256)
def coming(step: int, box: Box, first: bool, count: int, lit: bool) -> Group:
    """A step still to come, with its trap if `count` numbers point at it."""
    fill = _GLOW if first else PAPER if lit else CREAM
    shapes: list[Shape] = [Rect(box, fill, MUTED, 1.5 if first else 0.8, box.width / 8, True)]
    if box.width >= 34 and not first:
        shapes.append(Text(box.x + 2.5, box.y + 8, str(step), art.SMALL, MUTED, "left"))
    if count and box.width >= 16:
        shapes.append(art.snare(_snare_box(box), count, lit))
    return Group(tuple(shapes))


def _snare_box(tile: Box) -> Box:
    """Leaves room above a snare for the step's number."""
    return tile._replace(y=tile.y + tile.height * 0.15, height=tile.height * 0.85)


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


def _crash(view: State, camera: Camera) -> Iterator[Shape]:
    for cell in (view.path[-1].cell, view.cell):
        if view.options.on_table(cell):
            yield Rect(camera.tile(cell).grown(2), None, BAD, 4, camera.size / 7)
    yield art.burst(impact(view, camera), max(camera.size * 0.4, 12))


def _side_choice(view: State, side: str, camera: Camera) -> Group:
    """A cell that the next arrow may point at. Whatever is already there stays in view."""
    cell, heading = view.beside(side), turned(view.heading, side)
    box = camera.tile(cell)
    x, y = box.centre
    if view.blocker(cell):
        back = camera.size / 2
        return Group(
            (art.arrow((x - heading[0] * back, y - heading[1] * back), heading, 9, ACCENT),)
        )
    word, window = str(_SIDE_SIGNS[side]), camera.window
    across = text.width(word, art.SMALL, True) + 4
    left = min(max(x - across / 2, window.x), window.right - across)
    plate = Box(left, box.bottom - 16, across, 14)
    label = Text(*plate.centre, word, art.SMALL, ACCENT, bold=True)
    pointer = art.arrow((x, y - 6), heading, box.width / 5, ACCENT)
    ground = [Rect(part, ACCENT_PALE, radius=part.height / 8) for part in (box, plate)]
    return Group((*ground, pointer, label))
