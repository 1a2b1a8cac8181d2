"""Keeps a canvas showing a picture, by repainting what differs from the last one."""

import math

from ipycanvas import Canvas

from tutor.pictures.changes import bounds, changed_areas
from tutor.pictures.shapes import Box, Picture
from widgets.board import commands

_MOST_AREAS = 48
"""Beyond this many changes, painting everything is quicker than sorting them out."""


class Painter:
    def __init__(self) -> None:
        self.canvas = Canvas(width=1, height=1)
        self._painted: Picture | None = None
        self._density = 1.0

    def forget(self) -> None:
        """Paint everything next time: a page that has just opened has missed all drawing."""
        self._painted = None

    def paint(self, picture: Picture, density: float) -> None:
        old, canvas = self._painted, self.canvas
        size = round(picture.width * density), round(picture.height * density)
        if size != (canvas.width, canvas.height) or density != self._density:
            with canvas.hold_sync():
                canvas.width, canvas.height = size
            old = None
        self._painted, self._density = picture, density
        areas = changed_areas(old.shapes, picture.shapes) if old else None
        if areas is None or len(areas) > _MOST_AREAS:
            commands.paint(canvas, density, [Box(0, 0, *size)], picture.shapes)
        elif areas:
            near = [area.grown(1) for area in areas]
            shapes = [s for s in picture.shapes if any(map(bounds(s).overlaps, near))]
            commands.paint(canvas, density, [_in_pixels(area, density) for area in areas], shapes)

    def close(self) -> None:
        self.canvas.layout.close()
        self.canvas.close()


def _in_pixels(area: Box, density: float) -> Box:
    """Whole device pixels, so that no seam shows at the edge of a repainted area."""
    left, top = math.floor(area.x * density), math.floor(area.y * density)
    right, bottom = math.ceil(area.right * density), math.ceil(area.bottom * density)
    return Box(left, top, right - left, bottom - top)
