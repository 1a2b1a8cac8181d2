"""The path pulled straight, so that steps can be counted however it bends."""

from functools import lru_cache

from tutor.games.prometheus.drawing import art
from tutor.games.prometheus.drawing.focus import Focus, steps_in
from tutor.games.prometheus.rules.state import MARKER, State, Tile, step_region
from tutor.games.prometheus.words.twin import coming_label, tile_label
from tutor.pictures.curves import bezier
from tutor.pictures.palette import INK, MUTED, PAPER, SAND
from tutor.pictures.shapes import Box, Group, Poly, Rect, Region, Shape, Text

HEIGHT = 76


def draw(view: State, focus: Focus, band: Box) -> tuple[list[Shape], list[Region]]:
    steps = _steps(view, focus, band.width)
    pitch = (band.width - 12) / len(steps)
    side = min(pitch - 4, 34)
    boxes = {
        step: Box(band.x + 6 + pitch * (at + 0.5) - side / 2, band.bottom - 19 - side, side, side)
        for at, step in enumerate(steps)
    }
    rule = Poly(((band.x, band.bottom), (band.right, band.bottom)), None, INK, 2, closed=False)
    shapes: list[Shape] = [Rect(band, SAND), rule]
    regions = []
    for step, box in boxes.items():
        lit, label = focus.lights(step), coming_label(view, step, focus.traps)
        if step < view.step:
            shapes.append(_laid(view.path[step - 1], box, lit))
            label = tile_label(view.path[step - 1])
        elif view.ending:
            shapes += [art.burst(box.centre, side * 0.6)] * (view.crashed and step == view.step)
            continue
        else:
            shapes.append(_coming(step, box, step == view.step, focus.traps.get(step, 0), lit))
        regions.append(Region(step_region(step), box, label))
    for tile, lit in focus.threads:
        if tile.step in boxes and tile.trap in boxes:
            shapes.append(_thread(boxes[tile.step], boxes[tile.trap], tile.trap - tile.step, lit))
    return shapes, regions


def _steps(view: State, focus: Focus, width: float) -> range:
    """The steps on show. They move on a page at a time, where there is room."""
    reach = view.options.highest
    last = view.step + (0 if view.ending else reach - 1)
    if (furthest := max(steps_in(focus.named), default=0)) > view.step:
        last = max([furthest, *focus.traps])
    count = max(int((width - 12) / 42), min(int((width - 12) / 28), 2 * reach + 1), 2)
    count = max(count, min(last - view.step + 2, 24))
    page = max(count - 2 * reach - 1, 1)
    first = 1 - min(count - last, 0) // page * page
    return range(first, first + count)


@lru_cache(maxsize=256)
def _laid(tile: Tile, box: Box, lit: bool) -> Group:
    if tile.face == MARKER and tile.owner is not None:
        face = art.marker(box, tile.owner)
    else:
        face = art.face_up(box, tile.face, tile.owner, lit)
    return Group((*[art.halo(box.grown(-1))] * lit, face, _number(tile.step, box, lit)))


@lru_cache(maxsize=256)
def _coming(step: int, box: Box, first: bool, points: int, lit: bool) -> Group:
    outline = Rect(box, PAPER, INK if first else MUTED, 2 if first else 1, box.width / 8, not first)
    shapes: list[Shape] = [outline, _number(step, box, first or lit)]
    if points:
        shapes.append(art.trap(box.centre, max(box.width * 0.44, 11.5), points, lit))
    elif first:
        shapes.append(art.flame(box.grown(-3)))
    return Group(tuple(shapes))


def _number(step: int, box: Box, bold: bool) -> Text:
    return Text(
        box.centre[0], box.bottom + 10, str(step), art.SMALL, INK if bold else MUTED, bold=bold
    )


@lru_cache(maxsize=128)
def _thread(start: Box, end: Box, number: int, lit: bool) -> Group:
    (left, _), (right, _), top = start.centre, end.centre, start.y - min(8 + 3.4 * number, 26)
    points = bezier((left, start.y), (left, top), (right, top), (right, end.y), pieces=12)
    return art.thread(points, lit)
