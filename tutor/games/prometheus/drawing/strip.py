"""The path pulled straight, for a count that the table cannot show."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tutor.games.prometheus.drawing import art
from tutor.games.prometheus.drawing.figure import runner
from tutor.games.prometheus.drawing.focus import FINGER, Focus, steps_in
from tutor.games.prometheus.rules.state import MARKER, State, Tile, step_region
from tutor.games.prometheus.words.twin import coming_label, tile_label
from tutor.pictures.curves import bezier
from tutor.pictures.palette import INK, MUTED, PAPER, SAND
from tutor.pictures.shapes import Box, Group, Poly, Rect, Region, Shape, Text

_BELOW = 17
"""Room for the step numbers."""


class Strip(NamedTuple):
    boxes: dict[int, Box]
    """The steps on show."""
    band: Box


def plan(view: State, focus: Focus, room: Box) -> Strip:
    """The strip at the top of the room. It takes a second row if the named steps need one."""
    width, roomy = room.width - 8, room.height >= 420
    choosing = bool(steps_in(focus.choices))
    most_across = _most_across(view, focus, width)
    steps = _steps(view, focus, most_across)
    rows = math.ceil(len(steps) / most_across)
    across = math.ceil(len(steps) / rows)
    pitch = width / across
    side = FINGER if choosing else min(pitch - 4, 36 if roomy else 28)
    above = 24 if roomy else 18
    depth = above + side + _BELOW
    boxes = {
        step: Box(
            room.x + 4 + pitch * (at % across + 0.5) - side / 2,
            room.y + depth * (at // across) + above,
            side,
            side,
        )
        for at, step in enumerate(steps)
        if not view.ending or step < view.step + view.crashed
    }
    return Strip(boxes, room._replace(height=depth * rows + 1))


def draw(view: State, focus: Focus, strip: Strip) -> tuple[list[Shape], list[Region]]:
    boxes, band = strip
    if not band.height:
        return [], []
    rule = Poly(((band.x, band.bottom), (band.right, band.bottom)), None, INK, 2, closed=False)
    shapes: list[Shape] = [Rect(band, SAND), rule]
    regions = []
    for step, box in boxes.items():
        lit = focus.lights(step)
        if step < view.step:
            shapes.append(_laid(view.path[step - 1], box, lit))
            label = tile_label(view.path[step - 1])
        elif view.crashed:
            shapes.append(art.burst(box.centre, box.width * 0.6))
            continue
        else:
            shapes.append(coming(step, box, step == view.step, focus.traps.get(step, 0), lit))
            label = coming_label(view, step, focus.traps)
        regions.append(Region(step_region(step), box, label))
    for tile, lit in focus.threads:
        start, end = boxes.get(tile.step), boxes.get(tile.trap)
        if start and end and start.y == end.y:
            shapes.append(_thread(start, end, tile.trap - tile.step, lit, start.y - band.y))
    return shapes, regions


def _most_across(view: State, focus: Focus, width: float) -> int:
    """How many steps fit in a row. They close up if two rows would not hold every choice."""
    choices = steps_in(focus.choices)
    least = FINGER + 6 if choices else 34 if steps_in(focus.named) else 28
    across = max(int(width / max(least, 44)), min(int(width / least), 2 * view.options.highest + 1))
    if len(choices) > 2 * across:
        across = int(width / (FINGER + 2))
    return max(across, 2)


def _steps(view: State, focus: Focus, across: int) -> Sequence[int]:
    """The steps on show. They move on a page at a time, where there is room."""
    reach = view.options.highest
    last = view.step + (0 if view.ending else reach - 1)
    page = max(across - 2 * reach - 1, 1)
    first = 1 - min(across - last, 0) // page * page
    lit = [step for step in steps_in(focus.lit) if step >= view.step or view.ending]
    named = steps_in(focus.named) + lit
    named = sorted(step for step in set(named) if step > 0)
    if not named:
        return range(first, first + across)
    span = named[-1] - named[0] + 1
    if span <= across:
        first = max(min(first, named[0]), named[-1] - across + 1)
        return range(first, first + across)
    if span <= 2 * across:
        return range(named[0], named[-1] + 1 + span % 2)
    # Steps far apart stand side by side, each with its number.
    if choices := steps_in(focus.choices):
        # The table has every step that is laid, but may have no room for one that is to come.
        named = [step for step in named if step in choices or step >= view.step]
    return named[-2 * across :]


@lru_cache(maxsize=256)
def _laid(tile: Tile, box: Box, lit: bool) -> Group:
    if tile.face == MARKER and tile.owner is not None:
        face = art.marker(box, tile.owner)
    else:
        face = art.face_up(box, tile.face, tile.owner, lit)
    halo = [art.halo(box.grown(-1))] if lit else []
    return Group((*halo, face, _number(tile.step, box, lit)))


@lru_cache(maxsize=256)
def coming(step: int, box: Box, first: bool, points: int, lit: bool) -> Group:
    outline = Rect(box, PAPER, INK if first else MUTED, 2 if first else 1, box.width / 8, not first)
    shapes: list[Shape] = [outline, _number(step, box, first or lit)]
    if points:
        shapes.append(art.snare(box, points, lit))
    if first:
        shapes.append(runner(box.grown(-1)))
    if first and points:
        shapes.append(art.snare_plate(box, points))
    return Group(tuple(shapes))


def _number(step: int, box: Box, bold: bool) -> Text:
    return Text(
        box.centre[0], box.bottom + 9, str(step), art.SMALL, INK if bold else MUTED, bold=bold
    )


@lru_cache(maxsize=128)
def _thread(start: Box, end: Box, number: int, lit: bool, room: float) -> Group:
    (left, _), (right, _) = start.centre, end.centre
    top = start.y - min(8 + 3.4 * number, room + 2, 26)
    points = bezier((left, start.y), (left, top), (right, top), (right, end.y), pieces=12)
    return art.thread(points, lit)
