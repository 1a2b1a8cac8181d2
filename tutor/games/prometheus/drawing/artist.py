"""The board. This module is the game's `Artist`."""

from functools import lru_cache

from tutor.games.prometheus.drawing import art, strip, table, tray
from tutor.games.prometheus.drawing.focus import Focus, steps_in
from tutor.games.prometheus.rules.state import State
from tutor.pictures.scene import Scene
from tutor.pictures.shapes import (
    Box,
    Circle,
    Curve,
    Group,
    Picture,
    Poly,
    Rect,
    Region,
    Shape,
    Text,
)

_LAPTOP = 1000, 600
"""Past this size the whole picture is magnified, for a projector."""
_PHONE = 440, 440
"""Below this width, a picture with a tray is at least this tall."""
_BORDER = 16


def draw(view: State, scene: Scene, /) -> Picture:
    zoom = max(min(scene.width / _LAPTOP[0], scene.height / _LAPTOP[1]), 1)
    focus = Focus.of(view, scene)
    width, height = scene.width / zoom, scene.height / zoom
    if width < _PHONE[0] and tray.is_needed(view, focus):
        height = max(height, _PHONE[1])
    band, window, shelf = _lay_out(view, focus, width, height)
    shapes, on_table = table.draw(view, focus, window)
    more, on_strip = strip.draw(view, focus, band)
    shapes += more
    regions = _one_of_each(on_table, on_strip, focus)
    if shelf:
        more, in_tray = tray.draw(view, focus, scene, shelf)
        shapes, regions = shapes + more, regions + in_tray
    shapes += [art.meander(Box(0, y, width, _BORDER)) for y in (0, height - _BORDER)]
    if zoom > 1:
        shapes = [_magnified(shape, zoom) for shape in shapes]
        regions = [region._replace(box=_times(region.box, zoom)) for region in regions]
    return Picture(scene.width, max(scene.height, height), tuple(shapes), tuple(regions))


def _lay_out(view: State, focus: Focus, width: float, height: float) -> tuple[Box, Box, Box | None]:
    """The strip, the table and the tray. A thumbnail with no hand to show has no tray."""
    inner, hand = height - 2 * _BORDER, tray.shows_hand(view, focus)
    shelf, below = None, 0.0
    if width >= 700 and inner >= 150 + 34 * (view.options.players + 1):
        width -= tray.WIDTH
        shelf = Box(width, _BORDER, tray.WIDTH, inner)
    elif height >= 400 or tray.is_needed(view, focus):
        below = tray.height(view, width, hand)
        shelf = Box(0, height - _BORDER - below, width, below)
    band = Box(0, _BORDER, width, strip.HEIGHT)
    return band, Box(0, band.bottom, width, max(inner - band.height - below, 40)), shelf


def _one_of_each(on_table: list[Region], on_strip: list[Region], focus: Focus) -> list[Region]:
    """Steps are clicked on the table or, if it cannot show all that the scene names, the strip."""
    off_table = set(steps_in(focus.named)) - set(steps_in([region.name for region in on_table]))
    ranked = (*on_table, *on_strip) if off_table else (*on_strip, *on_table)
    chosen = {region.name: region for region in ranked}
    return sorted(chosen.values(), key=lambda region: steps_in([region.name]) or [10**6])


def _times(box: Box, zoom: float) -> Box:
    return Box(*(value * zoom for value in box))


@lru_cache(maxsize=1024)
def _magnified(shape: Shape, zoom: float) -> Shape:
    match shape:
        case Group():
            return Group(tuple(_magnified.__wrapped__(inner, zoom) for inner in shape.shapes))
        case Text():
            return shape._replace(x=shape.x * zoom, y=shape.y * zoom, size=shape.size * zoom)
        case Rect(box, line=line, radius=radius):
            return shape._replace(box=_times(box, zoom), line=line * zoom, radius=radius * zoom)
        case Circle(x, y, radius, line=line):
            return shape._replace(x=x * zoom, y=y * zoom, radius=radius * zoom, line=line * zoom)
        case Curve(box=box, line=line):
            return shape._replace(box=_times(box, zoom), line=line * zoom)
        case Poly(points, line=line):
            points = tuple((x * zoom, y * zoom) for x, y in points)
            return shape._replace(points=points, line=line * zoom)
