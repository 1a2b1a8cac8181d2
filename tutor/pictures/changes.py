"""Which parts of a picture need painting again."""

from collections.abc import Sequence
from functools import lru_cache

from tutor.pictures import text
from tutor.pictures.shapes import Box, Circle, Group, Poly, Rect, Shape, Text


def changed_areas(old: Sequence[Shape], new: Sequence[Shape]) -> list[Box]:
    """Boxes that cover every difference between two pictures, in painting order too."""
    places = {shape: place for place, shape in enumerate(old)}
    kept, last, changed = set(), -1, []
    for shape in new:
        place = places.get(shape, -1)
        if place > last:
            kept.add(last := place)
        else:
            changed.append(shape)
    changed += [shape for place, shape in enumerate(old) if place not in kept]
    return list(dict.fromkeys(map(bounds, changed)))


@lru_cache(maxsize=2048)
def bounds(shape: Shape) -> Box:
    """A box that holds all of the shape's ink."""
    match shape:
        case Rect():
            return shape.box.grown(shape.line / 2 + 1)
        case Circle():
            return Box(shape.x, shape.y, 0, 0).grown(shape.radius + shape.line / 2 + 1)
        case Poly():
            corners = [Box(x, y, 0, 0) for x, y in shape.points]
            return _around(corners).grown(shape.line / 2 + 1)
        case Text():
            # Generous, since a device may have none of the fonts that were measured.
            width = text.width(shape.text, shape.size, shape.bold) * 1.25
            left = shape.x - width * {"left": 0, "center": 0.5, "right": 1}[shape.align]
            return Box(left, shape.y - shape.size * 0.7, width, shape.size * 1.4).grown(2)
        case Group():
            return _around([bounds.__wrapped__(inner) for inner in shape.shapes])


def _around(boxes: Sequence[Box]) -> Box:
    if not boxes:
        return Box(0, 0, 0, 0)
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    right, bottom = max(box.right for box in boxes), max(box.bottom for box in boxes)
    return Box(left, top, right - left, bottom - top)
