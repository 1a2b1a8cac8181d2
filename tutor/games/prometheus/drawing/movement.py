"""Each event in motion, from its cause to its effect."""

from collections.abc import Iterator
from typing import NamedTuple, assert_never

from tutor.engine.events import Event
from tutor.games.prometheus.drawing import art, strip, table
from tutor.games.prometheus.drawing.focus import Focus, steps_in
from tutor.games.prometheus.drawing.landscape import GROUND
from tutor.games.prometheus.drawing.strip import Strip
from tutor.games.prometheus.drawing.table import Table
from tutor.games.prometheus.drawing.tray import Tray
from tutor.games.prometheus.rules.kinds import kind_of
from tutor.games.prometheus.rules.state import State, moved
from tutor.pictures.motion import hold, pop, travel
from tutor.pictures.shapes import Box, Cue, Group, Point, Pose, Rect, Shape, Sprite

Motion = Iterator[Sprite | Cue]

_LANDS = 0.16
_ARRIVES = 0.34
_A_COUNT = 0.09
"""When the tile is down, when Prometheus has run over it, and how long one step is counted."""


class Stage(NamedTuple):
    """The parts of the still picture."""

    view: State
    focus: Focus
    table: Table
    strip: Strip
    tray: Tray
    banner: Group | None

    def places(self, step: int) -> tuple[Box | None, Box | None]:
        """Where a step is in sight: on the table, and on the strip."""
        laid = self.view.path[step - 1 : step]
        cell = laid[0].cell if laid else self.table.ahead.get(step)
        camera = self.table.camera
        on_table = camera.tile(cell) if cell and camera.shows(cell) else None
        return on_table, self.strip.boxes.get(step)


def of(event: Event, stage: Stage) -> Motion:
    last = len(stage.view.path)
    kind = kind_of(event)
    match kind:
        case "start" | "position":
            yield from _enter(stage)
        case "trap" if event.facts["turned"]:
            yield from _count(stage, last, event.facts["trap"], 0)
        case "trap":
            yield from _count(stage, last, event.facts["trap"], _ARRIVES)
            yield from _lay(stage, event)
        case "turn" | "block" | "marker":
            yield from _lay(stage, event)
        case "claim":
            yield from _claim(stage, last, event.facts["feeders"])
        case "lost-trap":
            yield from _bury(stage, last, len(event.facts["feeders"]))
        case "crash":
            yield from _crash(stage)
        case "draw" | "no-draw" | "skip":
            yield from _draw(stage, event)
        case "blocked" | "last-tile" | "winner" | "tie-break" | "no-score":
            yield from _finish(stage, event)
        case _:
            assert_never(kind)


def _enter(stage: Stage) -> Motion:
    view, camera = stage.view, stage.table.camera
    if view.step in stage.table.ahead and camera.shows(view.cell):
        cells = [tile.cell for tile in view.path[-4:]] or [moved(view.cell, view.heading, -2)]
        route = [camera.box(cell).centre for cell in cells if camera.shows(cell, -2)]
        yield from _run(stage, route, 0, 0.6)


def _lay(stage: Stage, event: Event) -> Motion:
    """The tile comes down where he stood, and he runs over it."""
    view = stage.view
    camera = stage.table.camera
    tray = stage.tray
    tile = view.path[-1]
    yield Cue(_LANDS, "point" if event.points else "tap")
    if not camera.shows(tile.cell):
        return
    box, swerves = camera.tile(tile.cell), event.kind == "turn"
    held = tray.seats[event.player or 0] if tray.seats else box
    source = tray.pile if event.points and tray.pile else held
    count = len(event.facts["feeders"]) if swerves else 0
    yield hold([_floor(box.grown(4)), table.coming(tile.step, box, True, count, True)], _LANDS)
    yield travel([art.laid(tile, box, True)], [source.centre, box.centre], 0, _LANDS, size=0.5)
    if swerves:
        jolt = (
            Pose(_LANDS),
            Pose(0.3, 0, 0, 1.4, 1.4),
            Pose(0.45, 0, 0, 0.5, 1.4),
            Pose(0.7, opacity=0),
        )
        yield Sprite((art.snare(box, count, True),), jolt)
        yield Cue(_LANDS + 0.1, "swerve")
    if view.step in stage.table.ahead and camera.shows(view.cell):
        yield from _run(stage, [box.centre], _LANDS, 0.5 if swerves else _ARRIVES)


def _run(stage: Stage, route: list[Point], start: float, end: float) -> Motion:
    """Prometheus runs along the route to where he stands. Until then, that cell is empty."""
    view, camera = stage.view, stage.table.camera
    box, count = camera.tile(view.cell), stage.focus.traps.get(view.step, 0)
    set_now = bool(view.path) and view.path[-1].trap == view.step
    empty = table.coming(view.step, box, True, max(count - set_now, 0), False)
    yield hold([_floor(box.grown(1)), empty], end)
    yield travel([table.prometheus(view, camera)], [*route, box.centre], start, end, since=0)


def _count(stage: Stage, first: int, trap: int, start: float) -> Motion:
    """The number counts out its steps, on the table and on the strip, and drops its trap."""
    counted = start + _A_COUNT * (trap - first)
    dropped, worth = counted + 0.16, stage.focus.traps.get(trap, 1)
    here = trap == stage.view.step
    for box, empty in zip(stage.places(trap), (table.coming, strip.coming), strict=True):
        if box and not here:
            yield hold([_floor(box), empty(trap, box, False, worth - 1, False)], dropped)
        if box:
            route = [(box.centre[0], box.centre[1] - box.height * 0.6), box.centre]
            yield travel([art.snare(box, worth, True)], route, counted, dropped, size=1.8)
    for count, step in enumerate(range(first + 1, trap + 1), 1):
        at = start + _A_COUNT * (count - 1)
        gone = dropped - 0.1 if step == trap else dropped
        coins = [(box.centre, min(box.width * 0.36, 18)) for box in stage.places(step) if box]
        for centre, radius in coins:
            yield pop([art.coin(centre, str(count), radius)], at, gone)
        yield Cue(at, "count")
    yield Cue(dropped, "drop")


def _claim(stage: Stage, letter: int, feeders: tuple[int, ...]) -> Motion:
    """A point flies from each number that aimed here."""
    gap = min(0.2, 0.5 / len(feeders))
    for order, step in enumerate(feeders):
        start = 0.1 + gap * order
        for source, goal in zip(stage.places(step), stage.places(letter), strict=True):
            if source and goal:
                point = art.coin(goal.centre, "+1", min(goal.width * 0.4, 18))
                yield travel([point], [source.centre, goal.centre], start, start + 0.35, since=0)
        yield Cue(start + 0.35, "point")


def _bury(stage: Stage, step: int, worth: int) -> Motion:
    for box in filter(None, stage.places(step)):
        poses = (
            Pose(0, 0, 0, 1.3, 1.3),
            Pose(0.3, 0, 0, 1.3, 1.3),
            Pose(0.7, 0, box.height / 3, 1, 0),
        )
        yield Sprite((art.snare(box, worth, True),), poses)
    yield Cue(0.3, "lose")


def _crash(stage: Stage) -> Motion:
    """He runs into it, and is thrown back head over heels."""
    view, camera = stage.view, stage.table.camera
    across, down = (camera.size * way for way in view.heading)
    poses = (
        Pose(0, -across * 0.6, -down * 0.6),
        Pose(0.2),
        Pose(0.5, -across, -down - camera.size * 0.7, 1.3, 1.3, -200),
        Pose(0.9, -across * 1.4, -down * 1.4, angle=-450, opacity=0),
    )
    if camera.shows(view.path[-1].cell):
        flash = art.burst(table.impact(view, camera), camera.size * 0.9)
        yield Sprite((flash,), (Pose(0.2, 0, 0, 0.3, 0.3), Pose(0.32), Pose(0.7, 0, 0, 0.45, 0.45)))
        yield Sprite((table.prometheus(view, camera),), poses)
    yield Cue(0.2, "crash")


def _draw(stage: Stage, event: Event) -> Motion:
    tray = stage.tray
    if not tray.pile:
        return
    seat = tray.seats[event.player or 0]
    if event.kind == "draw":
        back = art.face_down(Box(*seat.centre, 0, 0).grown(16))
        above = (tray.pile.x + seat.right) / 2, tray.area.y - 24
        yield travel([back], [tray.pile.centre, above, seat.centre], 0, 0.35)
        yield Cue(0.35, "tap")
    else:
        where = seat if event.kind == "skip" else tray.pile
        yield pop([art.cross(Box(*where.centre, 0, 0).grown(16))], 0, 0.5)


def _finish(stage: Stage, event: Event) -> Motion:
    """The winner's markers are counted, and the banner comes up."""
    markers = steps_in(event.causes) if event.kind in ("winner", "tie-break") else []
    gap = min(0.15, 0.6 / max(len(markers), 1))
    end = gap * len(markers)
    for count, step in enumerate(markers, 1):
        if box := stage.places(step)[0]:
            coin: Shape = art.coin(box.centre, str(count), min(max(box.width * 0.4, 10), 20))
            yield pop([coin], gap * (count - 1), end + 0.3)
            yield Cue(gap * (count - 1), "count")
    if stage.banner:
        yield Sprite(
            (stage.banner,), (Pose(end), Pose(end + 0.15, 0, 0, 1.25, 1.25), Pose(end + 0.3))
        )
    yield Cue(end, "win" if markers else "point" if event.points else "lose")


def _floor(box: Box) -> Rect:
    return Rect(box, GROUND, radius=box.width / 8)
