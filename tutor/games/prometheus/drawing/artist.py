"""The board. This module is the game's `Artist`."""

from functools import lru_cache

from tutor.games.prometheus.drawing import art, movement, signs, strip, table, tray
from tutor.games.prometheus.drawing.focus import FINGER, Focus, steps_in
from tutor.games.prometheus.rules.state import State, moved
from tutor.pictures.scene import Lens, Scene
from tutor.pictures.shapes import (
    Box,
    Circle,
    Cue,
    Curve,
    Group,
    Picture,
    Poly,
    Rect,
    Region,
    Shape,
    Sprite,
    Text,
)

_LAPTOP = 1000, 600
"""Past this size the whole picture is magnified, for a projector."""
_BORDER, _BORDERED = 14, 480
"""A picture that is lower than the second has no room for ornament."""
_COUNTABLE = 37
"""A smaller cell has no room for its step's number."""


def draw(view: State, scene: Scene, /) -> Picture:
    zoom = max(min(scene.width / _LAPTOP[0], scene.height / _LAPTOP[1]), 1)
    if zoom == 1:
        return _drawn(view, scene)
    lens = scene.lens._replace(pan=(scene.lens.pan[0] / zoom, scene.lens.pan[1] / zoom))
    small = scene._replace(width=scene.width / zoom, height=scene.height / zoom, lens=lens)
    _, _, shapes, regions, sprites, cues, window, buttons = _drawn(view, small)
    return Picture(
        scene.width,
        scene.height,
        tuple(_magnified(shape, zoom) for shape in shapes),
        tuple(region._replace(box=_times(region.box, zoom)) for region in regions),
        tuple(
            Sprite(
                tuple(_magnified(shape, zoom) for shape in sprite.shapes),
                tuple(pose._replace(x=pose.x * zoom, y=pose.y * zoom) for pose in sprite.poses),
            )
            for sprite in sprites
        ),
        cues,
        window and _times(window, zoom),
        buttons and _times(buttons, zoom),
    )


def _drawn(view: State, scene: Scene) -> Picture:
    focus = Focus.of(view, scene)
    border = _BORDER if scene.height >= _BORDERED else 0
    room = Box(0, border, scene.width, scene.height - 2 * border)
    shelf = tray.plan(view, focus, scene, room)
    band, aimed = _laid_out(view, focus, scene, room, shelf.area.y)
    window = aimed.camera.window
    board = table.draw(view, focus, aimed, scene.lens)
    on_strip, strip_regions = strip.draw(view, focus, band)
    in_tray, tray_regions = tray.draw(view, focus, scene, shelf)

    event = scene.event if scene.spoilers else None
    pans = not board.is_whole or scene.lens != Lens()
    buttons = board.buttons if pans else None
    banner = signs.banner(view, event, board.camera, buttons)
    shapes = [*board.shapes, *on_strip, *in_tray, *([banner] if banner else [])]
    if event and not scene.targets:
        shapes += [*signs.on_table(view, event, board.camera), *signs.in_tray(event, shelf)]
    if border:
        shapes += [art.meander(Box(0, y, room.width, border)) for y in (0, room.bottom)]
    stage = movement.Stage(view, focus, board, band, shelf, banner)
    motion = list(movement.of(event, stage)) if event and scene.moving else []
    return Picture(
        scene.width,
        scene.height,
        tuple(shapes),
        (*_with_echoes(board.regions, strip_regions, focus), *tray_regions),
        tuple(part for part in motion if isinstance(part, Sprite)),
        tuple(part for part in motion if isinstance(part, Cue)),
        window if pans else None,
        buttons,
    )


def _laid_out(
    view: State, focus: Focus, scene: Scene, room: Box, bottom: float
) -> tuple[strip.Strip, table.Aim]:
    """The table alone if it can show every step that matters, and otherwise the strip above it."""

    def under(band: Box) -> Box:
        return Box(0, band.bottom, room.width, max(bottom - band.bottom, 40))

    named = set(steps_in(focus.named))
    causes = set(steps_in(scene.event.causes if scene.event else ()))
    no_strip = strip.Strip({}, room._replace(height=0))
    alone = table.aim(view, focus, under(no_strip.band), named)
    band = strip.plan(view, focus, room)
    # Whoever has a move to choose must see every trap, unless the strip would crowd out a choice.
    needs_traps = scene.targets and set(steps_in(focus.choices)) <= set(band.boxes)
    counted = named | causes | (set(focus.traps) if needs_traps else set())
    least = FINGER if steps_in(focus.choices) else _COUNTABLE
    is_shown = all(alone.has(view, step) for step in counted if step > 0)
    if is_shown and (alone.camera.size >= least or not named):
        wanted = [view.path[step - 1].cell for step in causes if 0 < step < view.step]
        ahead = [
            moved(view.cell, view.heading, step - view.step) for step in causes if step >= view.step
        ]
        return no_strip, alone._replace(wanted=[*alone.wanted, *wanted, *ahead])
    aimed = table.aim(view, focus, under(band.band), (causes - set(band.boxes)) | named)
    # Where it can, the table stays just as it was without the strip, so that nothing jumps.
    steady = alone.camera.cut_to(aimed.camera.window)
    if not named and all(map(steady.shows, [view.cell, *aimed.wanted])):
        aimed = aimed._replace(camera=steady)
    return band, aimed


def _with_echoes(on_table: list[Region], on_strip: list[Region], focus: Focus) -> list[Region]:
    """A step can be tapped in both places. Marks go on the table if it has room for them all."""
    large = [region.name for region in on_table if region.box.width >= FINGER - 0.01]
    off_table = set(steps_in(focus.named)) - set(steps_in(large))
    ranked = (*on_table, *on_strip) if off_table else (*on_strip, *on_table)
    chosen = {region.name: region for region in ranked}
    echoes = [region._replace(echo=True) for region in ranked if region is not chosen[region.name]]
    return [
        *sorted(chosen.values(), key=lambda region: steps_in([region.name]) or [10**6]),
        *echoes,
    ]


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
