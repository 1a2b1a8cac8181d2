"""Reading a curve's path, and following a Bézier curve."""

import re
from functools import cache
from itertools import pairwise

from tutor.pictures.shapes import Box, Point

Segment = tuple[str, tuple[Point, ...]]
"""M, L, Q or C, with its control points."""

_ARITY = {"M": 1, "L": 1, "Q": 2, "C": 3}


def bezier(*controls: Point, pieces: int = 6) -> tuple[Point, ...]:
    """Points along a Bézier curve of any degree, both ends included."""
    points = []
    for piece in range(pieces + 1):
        t, row = piece / pieces, list(controls)
        while len(row) > 1:
            row = [(a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t) for a, b in pairwise(row)]
        points.append(row[0])
    return tuple(points)


def fitted(point: Point, box: Box) -> Point:
    """Where a point of the 100 by 100 square lies in the box."""
    return box.x + point[0] * box.width / 100, box.y + point[1] * box.height / 100


@cache
def segments(path: str) -> tuple[Segment, ...]:
    found: list[Segment] = []
    for command, arguments in re.findall(r"([MLQC])([^MLQCZ]*)", path):
        numbers = [float(number) for number in re.findall(r"-?[\d.]+", arguments)]
        points, arity = tuple(zip(numbers[::2], numbers[1::2], strict=True)), _ARITY[command]
        for first in range(0, len(points), arity):
            joined = "L" if command == "M" and found else command
            found.append((joined, points[first : first + arity]))
    return tuple(found)


@cache
def corners(path: str) -> tuple[Point, Point]:
    """Opposite corners of a box that holds the path."""
    xs, ys = zip(*(point for _, points in segments(path) for point in points), strict=True)
    return (min(xs), min(ys)), (max(xs), max(ys))
