"""Curves as points, so that painters need to know only polygons."""

import re
from functools import lru_cache
from itertools import pairwise

from tutor.pictures.shapes import Box, Point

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


def outline(path: str, box: Box) -> tuple[Point, ...]:
    """An SVG path drawn on a 100 by 100 square, fitted to the box.

    The path is one stroke of absolute M, L, Q and C commands.
    """
    across, down = box.width / 100, box.height / 100
    return tuple((box.x + x * across, box.y + y * down) for x, y in _flatten(path))


@lru_cache(maxsize=512)
def _flatten(path: str) -> tuple[Point, ...]:
    points: list[Point] = []
    for command, arguments in re.findall(r"([MLQC])([^MLQCZ]*)", path):
        numbers = [float(number) for number in re.findall(r"-?[\d.]+", arguments)]
        pairs = list(zip(numbers[::2], numbers[1::2], strict=True))
        arity = _ARITY[command]
        for first in range(0, len(pairs), arity):
            controls = pairs[first : first + arity]
            points += controls if arity == 1 else bezier(points[-1], *controls)[1:]
    return tuple(points)
