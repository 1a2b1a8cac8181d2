"""Which part of the table is in sight. It follows the path, but moves as seldom as it can."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from tutor.games.prometheus.rules.options import Cell
from tutor.games.prometheus.rules.state import EAST, State, moved
from tutor.pictures.shapes import Box

_SIZES = (70, 58, 46, 38)
"""A cell's side in pixels. The last is the smallest with room for a step number."""
_HOLD = 1.25
"""The camera stays put while this many cells show on every side of the next tile."""
_LEAD = 2
_MEMORY = 48
"""It forgets the path's start in blocks of this many tiles, so that a long game is no dearer."""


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

    def sight(self, margin: float = 0) -> tuple[float, float, float, float]:
        """The least and most column and row of the cells that show with this margin."""
        right = self.left + self.window.width / self.size - 1
        bottom = self.top + self.window.height / self.size - 1
        return self.left + margin, self.top + margin, right - margin, bottom - margin

    def shows(self, cell: Cell, margin: float = 0) -> bool:
        left, top, right, bottom = self.sight(margin - 0.01)
        return left <= cell[0] <= right and top <= cell[1] <= bottom


def follow(view: State, window: Box, wanted: Collection[Cell], whole: int) -> Camera:
    """The same position always gets the same camera, found by following its path.

    `wanted` cells are in sight whatever it takes, and so is the path if `whole` pixels a cell do.
    """
    skipped = max(len(view.path) // _MEMORY - 1, 0) * _MEMORY
    seen = [view.path[skipped].cell if skipped else view.options.middle]
    camera = _frame(window, _SIZES[-2 if skipped else 0], seen, seen[0], EAST)
    left, top, right, bottom = camera.sight(_HOLD)
    for _, _, _, (x, y), heading, _, _ in view.path[skipped:]:
        seen.append(head := (x + heading[0], y + heading[1]))
        if not (left <= head[0] <= right and top <= head[1] <= bottom):
            camera = _frame(window, camera.size, seen, head, heading)
            left, top, right, bottom = camera.sight(_HOLD)
    table = _around([(0, 0), moved(view.options.table, (-1, -1))]).grown(0.5)
    if _fit(window, table) >= _SIZES[-1]:
        camera = _centred(window, min(_fit(window, table), _SIZES[0]), table)
    if whole:
        path = _around([*(tile.cell for tile in view.path), view.cell]).grown(0.3)
        if _fit(window, path) >= whole:
            camera = _centred(window, min(_fit(window, path), _SIZES[0]), path)
    if not all(map(camera.shows, wanted)):
        area = _around([*wanted, view.cell]).grown(0.3)
        camera = _centred(window, min(_fit(window, area), camera.size), area)
    return camera


def _frame(window: Box, largest: float, cells: list[Cell], head: Cell, heading: Cell) -> Camera:
    """As much of the path as fits, with room for it to grow."""
    ahead = moved(head, heading, _LEAD)
    area = _around([*cells, *(moved(ahead, way) for way in ((-1, -1), (1, 1)))]).grown(0.25)
    smallest = _SIZES[-1 if window.width < 500 or window.height < 340 else -2]
    fitting = [size for size in _SIZES if smallest <= size <= min(largest, _fit(window, area))]
    camera = _centred(window, max(fitting, default=smallest), area)
    for cell in (ahead, head):
        left, top, right, bottom = camera.sight(_HOLD + (0.05 if fitting else 0.75))
        camera = camera._replace(
            left=camera.left + _excess(cell[0], left, right),
            top=camera.top + _excess(cell[1], top, bottom),
        )
    if len(cells) == 1:
        camera = camera._replace(left=max(camera.left, head[0] - _HOLD - 0.25))
    return camera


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
