"""Which part of the table is in sight. It follows the path, but moves as seldom as it can."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from tutor.games.prometheus.drawing.focus import FINGER
from tutor.games.prometheus.rules.options import Cell
from tutor.games.prometheus.rules.state import EAST, State, moved
from tutor.pictures.scene import Lens
from tutor.pictures.shapes import Box

_SIZES = (104, 88, 72, 58, 48, 40, 33)
"""A cell's side in pixels. The last is too small for a step number, and is kept for phones."""
_MEMORY = 48
"""It forgets the path's start in blocks of this many tiles, so that a long game is no dearer."""
_GAP = 4


class Camera(NamedTuple):
    window: Box
    size: float
    left: float
    top: float
    """The window's corner, in cells."""

    def box(self, cell: Cell) -> Box:
        x = self.window.x + round((cell[0] - self.left) * self.size)
        y = self.window.y + round((cell[1] - self.top) * self.size)
        return Box(x, y, self.size, self.size)

    def tile(self, cell: Cell) -> Box:
        return self.box(cell).grown(-self.size / 16)

    def sight(self, margin: float = 0) -> tuple[float, float, float, float]:
        """The least and most column and row of the cells that show with this margin."""
        right = self.left + self.window.width / self.size - 1
        bottom = self.top + self.window.height / self.size - 1
        return self.left + margin, self.top + margin, right - margin, bottom - margin

    def cut_to(self, window: Box) -> "Camera":
        """The same view through a lower part of its window."""
        return self._replace(window=window, top=self.top + (window.y - self.window.y) / self.size)

    def shows(self, cell: Cell, margin: float = 0) -> bool:
        left, top, right, bottom = self.sight(margin - 0.01)
        return left <= cell[0] <= right and top <= cell[1] <= bottom


def follow(
    view: State, window: Box, wanted: Collection[Cell], whole: int, least: float = 0
) -> Camera:
    """The same position always gets the same camera, found by following its path.

    `wanted` cells are in sight whatever it takes, and so is the path if `whole` pixels a cell do.
    Cells are of the `least` size or more, unless that would hide a wanted one.
    """
    skipped = max(len(view.path) // _MEMORY - 1, 0) * _MEMORY
    seen = [view.path[skipped].cell if skipped else view.options.middle]
    camera = _frame(window, _SIZES[4 if skipped else 0], seen, seen[0], EAST)
    hold = _hold(window)
    left, top, right, bottom = camera.sight(hold)
    for _, _, _, (x, y), heading, _, _ in view.path[skipped:]:
        head = x + heading[0], y + heading[1]
        seen.append(head)
        if not (left <= head[0] <= right and top <= head[1] <= bottom):
            camera = _frame(window, camera.size, seen, head, heading)
            left, top, right, bottom = camera.sight(hold)
    table = _around([(0, 0), moved(view.options.table, (-1, -1))]).grown(0.5)
    if _fit(window, table) >= _SIZES[-1 if _is_small(window) else -2]:
        camera = _centred(window, min(_fit(window, table), _SIZES[0]), table)
    if whole:
        entire = _entire(view, window, wanted)
        camera = entire if entire.size >= whole else camera
    if camera.size < least or not all(map(camera.shows, wanted)):
        area = _around([*wanted, view.cell]).grown(0.1)
        size = min(_fit(window, area), max(camera.size, least))
        camera = _showing(_centred(window, size, _around(seen)), area)
    return camera


def through(lens: Lens, camera: Camera, view: State) -> Camera:
    """The camera as the user has moved it."""
    if lens == Lens():
        return camera
    window, size, left, top = _entire(view, camera.window) if lens.fitted else camera
    x, y = left + window.width / size / 2, top + window.height / size / 2
    size = min(max(size * lens.zoom, 4), 200)
    return _centred(window, size, Box(x - lens.pan[0] / size, y - lens.pan[1] / size, 0, 0))


def room_for_buttons(camera: Camera, wanted: Collection[Cell]) -> Box:
    """The first place on the window's rim that covers the fewest of the wanted cells."""
    room, tiles = camera.window.grown(-_GAP), [camera.tile(cell) for cell in wanted]
    # Two fingers zoom, and a small board has no room to spare.
    widths = [FINGER] if _is_small(camera.window) else [3 * FINGER + 2 * _GAP, FINGER]
    places = (
        Box(room.x + (room.width - width) * along, y, width, FINGER)
        for width in widths
        for along in (0, 1, 0.5, 0.25, 0.75)
        for y in (room.y, room.bottom - FINGER)
    )
    return min(places, key=lambda place: sum(map(place.overlaps, tiles)))


def _entire(view: State, window: Box, more: Collection[Cell] = ()) -> Camera:
    path = _around([*(tile.cell for tile in view.path), view.cell, *more]).grown(0.3)
    return _centred(window, min(_fit(window, path), _SIZES[0]), path)


def _is_small(window: Box) -> bool:
    return window.width < 500 or window.height < 340


def _hold(window: Box) -> float:
    """The camera stays put while this many cells show on every side of the next tile."""
    return 0.2 if _is_small(window) else 1.1


def _frame(window: Box, largest: float, cells: list[Cell], head: Cell, heading: Cell) -> Camera:
    """As much of the path as fits, with room for it to grow."""
    small, hold = _is_small(window), _hold(window)
    ahead = moved(head, heading, 1 if small else 2)
    spare = [ahead] if small else [moved(ahead, way) for way in ((-1, -1), (1, 1))]
    area = _around([*cells, *spare]).grown(0.25)
    largest_if_small = 3 if window.width < 420 else 2
    sizes = _SIZES[largest_if_small:] if small else _SIZES[:-1]
    fitting = [size for size in sizes if size <= min(largest, _fit(window, area))]
    camera = _centred(window, max(fitting, default=sizes[-1]), area)
    for cell in (ahead, head):
        left, top, right, bottom = camera.sight(hold + (0.05 if fitting or small else 0.75))
        camera = camera._replace(
            left=camera.left + _excess(cell[0], left, right),
            top=camera.top + _excess(cell[1], top, bottom),
        )
    if len(cells) == 1:
        camera = camera._replace(left=max(camera.left, head[0] - hold - 0.25))
    return camera


def _showing(camera: Camera, area: Box) -> Camera:
    """The camera, moved no more than it must be for the area to be in sight."""
    left, top, right, bottom = camera.sight()
    return camera._replace(
        left=left + _excess(area.x, left, right + 1 - area.width),
        top=top + _excess(area.y, top, bottom + 1 - area.height),
    )


def _excess(value: float, least: float, most: float) -> float:
    if least > most:
        return value - (least + most) / 2
    return value - max(least, min(value, most))


def _around(cells: Iterable[Cell]) -> Box:
    columns, rows = zip(*cells, strict=True)
    left, top = min(columns), min(rows)
    return Box(left, top, max(columns) + 1 - left, max(rows) + 1 - top)


def _fit(window: Box, area: Box) -> float:
    size = min(window.width / area.width, window.height / area.height)
    return int(size) or size


def _centred(window: Box, size: float, area: Box) -> Camera:
    x, y = area.centre
    return Camera(window, size, x - window.width / size / 2, y - window.height / size / 2)
