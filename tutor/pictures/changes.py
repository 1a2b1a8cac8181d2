"""Which parts of a picture need painting again."""

from collections.abc import Hashable, Sequence
from typing import TypeVar

from tutor.pictures import text
from tutor.pictures.curves import corners, fitted
from tutor.pictures.shapes import Box, Circle, Curve, Leaf, Point, Poly, Rect, Text

T = TypeVar("T", bound=Hashable)


def changed(old: Sequence[T], new: Sequence[T]) -> list[T]:
    """What has come, gone or changed its place in the painting order."""
    places = {shape: place for place, shape in enumerate(old)}
    kept = set()
    last = -1
    found = []
    for shape in new:
        place = places.get(shape, -1)
        if place > last:
            kept.add(place)
            last = place
        else:
            found.append(shape)
    return found + [shape for place, shape in enumerate(old) if place not in kept]


def bounds(shape: Leaf) -> Box:
    """A box that holds all of the shape's ink."""
    match shape:
        case Text():
            # Generous, since a device may have none of the fonts that were measured.
            width = text.width(shape.text, shape.size, shape.bold) * 1.25
            left = text.left_edge(shape.x, width, shape.align)
            return Box(left - 2, shape.y - shape.size * 0.7 - 2, width + 4, shape.size * 1.4 + 4)
        case Rect():
            return shape.box.grown(shape.line / 2 + 1)
        case Circle():
            return _holding([(shape.x, shape.y)], shape.radius + shape.line / 2 + 1)
        case Poly():
            return _holding(shape.points, shape.line / 2 + 1)
        case Curve():
            one, other = corners(shape.path)
            return _holding([fitted(one, shape.box), fitted(other, shape.box)], shape.line / 2 + 1)


def around(boxes: Sequence[Box]) -> Box:
    return _holding([at for x, y, w, h in boxes for at in ((x, y), (x + w, y + h))], 0)


def _holding(points: Sequence[Point], margin: float) -> Box:
    xs, ys = zip(*points or [(0, 0)], strict=True)
    left, top = min(xs) - margin, min(ys) - margin
    return Box(left, top, max(xs) + margin - left, max(ys) + margin - top)
