"""Keeps a canvas showing a picture, by repainting what differs from the last one."""

import math
from functools import lru_cache

from tutor.pictures.changes import around, bounds, changed
from tutor.pictures.shapes import Box, Picture, Shape, leaves
from widgets.board.canvas import drawing, free, new_canvas, paint

_MOST_AREAS = 48
"""Beyond this many changes, one area around them all is quicker than sorting them out."""


class _Piece:
    """A shape made ready to send. Pieces are compared by identity, which is quick."""

    def __init__(self, shape: Shape) -> None:
        drawings = ((leaf, drawing(leaf)) for leaf in leaves([shape]))
        self.drawings = [(bounds(leaf), commands) for leaf, commands in drawings if commands]
        self.bounds = around([box for box, _ in self.drawings])

    def within(self, areas: list[Box]) -> list[str]:
        """Those of its drawings that may show in any of the areas."""
        if self.bounds in areas:
            return [commands for _, commands in self.drawings]
        near = [area.grown(1) for area in filter(self.bounds.grown(1).overlaps, areas)]
        return (
            [commands for box, commands in self.drawings if any(map(box.overlaps, near))]
            if near
            else []
        )


_piece = lru_cache(maxsize=512)(_Piece)


class Painter:
    def __init__(self) -> None:
        self.canvas = new_canvas()
        self._painted: list[_Piece] | None = None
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
        pieces = [_piece(shape) for shape in picture.shapes]
        self._painted, self._density = pieces, density
        if old is None:
            wiped = [Box(0, 0, *size)]
            drawings = [commands for piece in pieces for _, commands in piece.drawings]
        else:
            areas = list(dict.fromkeys(piece.bounds for piece in changed(old, pieces)))
            if len(areas) > _MOST_AREAS:
                areas = [around(areas)]
            wiped = [_in_pixels(area, density) for area in areas]
            drawings = [commands for piece in pieces for commands in piece.within(areas)]
        if wiped:
            paint(canvas, density, wiped, drawings, afresh=old is None)

    def close(self) -> None:
        free(self.canvas)


def _in_pixels(area: Box, density: float) -> Box:
    """Widens an area to whole device pixels, so that no seam shows at its edge."""
    left, top = math.floor(area.x * density), math.floor(area.y * density)
    right, bottom = math.ceil(area.right * density), math.ceil(area.bottom * density)
    return Box(left, top, right - left, bottom - top)
