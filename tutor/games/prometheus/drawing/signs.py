"""What the still picture adds to the position, so that it tells its event without the words."""

from collections.abc import Iterator
from itertools import product

from tutor.engine.events import Event
from tutor.games.prometheus.drawing import art
from tutor.games.prometheus.drawing.camera import Camera
from tutor.games.prometheus.drawing.tray import Tray
from tutor.games.prometheus.rules.state import EAST, State
from tutor.language import _
from tutor.pictures import text
from tutor.pictures.curves import bezier
from tutor.pictures.palette import ACCENT, BAD, GOLD, INK, PAPER, PLAYERS
from tutor.pictures.shapes import Box, Circle, Group, Poly, Rect, Shape, Text


def on_table(view: State, event: Event, camera: Camera) -> Iterator[Shape]:
    """A badge on the corner of the tile just laid."""
    if not view.path or not camera.shows(view.path[-1].cell):
        return
    tile, radius = camera.tile(view.path[-1].cell), min(max(camera.size * 0.26, 12), 18)
    room = camera.window.grown(-radius - 2)
    # The corner is away from where he stands, and from the step's number.
    x = tile.x + 2 if view.heading == EAST else tile.right - 2
    y = tile.y + 2 if view.heading[0] < view.heading[1] else tile.bottom - 2
    x, y = min(max(x, room.x), room.right), min(max(y, room.y), room.bottom)
    badge = Box(x, y, 0, 0).grown(radius * 0.8)
    match event.kind:
        case "turn" | "lost-trap":
            sprung = art.snare(badge._replace(y=badge.y - 3), len(event.facts["feeders"]), True)
            lost = [art.cross(badge.grown(-3))] if event.kind == "lost-trap" else []
            yield Group((Circle(x, y, radius + 1, PAPER, INK, 1.5), sprung, *lost))
            if event.kind == "turn":
                yield _bend(view, camera)
        case "claim" | "block":
            yield art.coin((x, y), f"+{len(event.facts['feeders'])}", radius)
        case "marker":
            yield art.coin((x, y), f"{event.facts['which']}/{event.facts['of']}", radius + 1)


def _bend(view: State, camera: Camera) -> Group:
    """A bent arrow, in the crook of the turn."""
    tile, size = view.path[-1], camera.size
    before, after = view.path[-2].heading if view.path[1:] else EAST, tile.heading
    x, y = camera.box(tile.cell).centre
    start, corner, end = (
        (x + (before[0] * on + after[0] * out) * size, y + (before[1] * on + after[1] * out) * size)
        for on, out in ((-1.35, 0.68), (-0.72, 0.68), (-0.72, 1.2))
    )
    route = bezier(start, corner, corner, end)
    lines = [Poly(route, None, *ink, closed=False) for ink in ((PAPER, 9), (ACCENT, 5))]
    return Group((*lines, art.arrow(end, after, size * 0.16, ACCENT)))


def in_tray(event: Event, tray: Tray) -> Iterator[Shape]:
    if not tray.pile or event.player is None:
        return
    seat, pile = tray.seats[event.player], tray.pile
    if event.kind == "draw":
        start, end = (pile.x + 16, pile.y), (seat.x + 60, seat.y)
        top = tray.area.y - 36
        route = bezier(start, (start[0], top), (end[0], top), end, pieces=12)
        carried = Box(*route[7], 0, 0).grown(11)
        pointer = art.arrow((end[0], end[1] - 3), (0, 1), 6)
        yield Group((art.thread(route, True), pointer, art.face_down(carried)))
    elif event.kind == "no-draw":
        yield art.cross(Box(pile.x + 16, pile.centre[1], 0, 0).grown(8))
    elif event.kind == "skip":
        yield art.cross(Box(*seat.centre, 0, 0).grown(8))


def banner(view: State, event: Event | None, camera: Camera, buttons: Box | None) -> Group | None:
    """How the game ended, in a corner that the window's buttons and the path leave free."""
    kind, player = (event.kind, event.player or 0) if event else ("", 0)
    if kind in ("winner", "tie-break"):
        name = text.shorten(view.options.name(player), 120, 18, True)
        words, colour = _("{name} wins!", name=name), PLAYERS[player]
        if event and kind == "tie-break":
            words = f"{event.facts['count']} = {event.facts['count']} · {words}"
    elif kind == "no-score":
        words, colour = _("A draw"), INK
    elif kind == "last-tile":
        words, colour = _("No tiles left"), INK
    elif kind == "blocked":
        words, colour = _("No room!"), INK
    elif view.crashed:
        words, colour = _("Crash!"), BAD
    else:
        return None
    lost = event.facts["count"] if event and kind == "blocked" else 0
    room = camera.window.grown(-8)
    width = text.width(words, 18, True) + 24 + 28 * lost
    corners = product((room.y, room.bottom - 34), (room.x, room.right - width))
    tiles = [camera.box(tile.cell) for tile in view.path[-200:]]
    box = min(
        (Box(x, y, width, 34) for y, x in corners),
        key=lambda box: (bool(buttons and box.overlaps(buttons)), sum(map(box.overlaps, tiles))),
    )
    shapes: list[Shape] = [
        Rect(box, colour, GOLD, 2.5, 8),
        Text(box.x + 12, box.centre[1], words, 18, PAPER, "left", True),
    ]
    for at in range(lost):
        marker = Box(box.right - 32 - 28 * at, box.y + 5, 24, 24)
        shapes.append(art.marker(marker, player))
        shapes += [] if event and event.points else [art.cross(marker.grown(-3))]
    return Group(tuple(shapes))
