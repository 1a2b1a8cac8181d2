"""The usual ways for a sprite to move. Times are seconds from the start of the event.

The still picture is on the canvas from the first moment, and shows the event as over. So whatever
must not be seen yet is covered with `hold`, by how that place looked before.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from math import dist

from tutor.pictures.changes import around, bounds
from tutor.pictures.shapes import Box, Picture, Point, Pose, Shape, Sprite, leaves


def extent(shapes: Iterable[Shape]) -> Box:
    return around([bounds(leaf) for leaf in leaves(shapes)])


def duration(picture: Picture) -> float:
    return max((sprite.poses[-1].at for sprite in picture.sprites), default=0)


def hold(shapes: Iterable[Shape], until: float, since: float = 0) -> Sprite:
    """Stays where it is drawn."""
    return Sprite(tuple(shapes), (Pose(since), Pose(until)))


def fade(shapes: Iterable[Shape], start: float, end: float, since: float = 0) -> Sprite:
    """Stays until `start`, and is gone by `end`."""
    return Sprite(tuple(shapes), (Pose(since), Pose(start), Pose(end, opacity=0)))


def pop(shapes: Iterable[Shape], at: float, until: float) -> Sprite:
    """Springs up from nothing, and stays."""
    poses = Pose(at, 0, 0, 0, 0), Pose(at + 0.09, 0, 0, 1.25, 1.25), Pose(at + 0.15)
    return Sprite(tuple(shapes), (*poses, Pose(max(until, at + 0.15))))


def travel(
    shapes: Iterable[Shape],
    route: Sequence[Point],
    start: float,
    end: float,
    *,
    size: float = 1,
    since: float | None = None,
    until: float | None = None,
) -> Sprite:
    """Shapes that are drawn at the end of the route go along it, from `size` times their size.

    They may wait at its start `since` an earlier time, and at its end `until` a later one.
    """
    gone = list(accumulate((dist(*leg) for leg in pairwise(route)), initial=0))
    shares = [
        distance / gone[-1] if gone[-1] else n / max(len(gone) - 1, 1)
        for n, distance in enumerate(gone)
    ]
    last_x, last_y = route[-1]
    poses = [
        Pose(start + (end - start) * share, x - last_x, y - last_y, scale, scale)
        for (x, y), share in zip(route, shares, strict=True)
        for scale in [size + (1 - size) * share]
    ]
    before = [] if since is None else [poses[0]._replace(at=since)]
    return Sprite(tuple(shapes), (*before, *poses, *([] if until is None else [Pose(until)])))


def turn_over(
    back: Iterable[Shape], face: Iterable[Shape], start: float, end: float, until: float
) -> tuple[Sprite, Sprite]:
    middle = (start + end) / 2
    return (
        Sprite(tuple(back), (Pose(0), Pose(start), Pose(middle, scale_x=0))),
        Sprite(tuple(face), (Pose(middle, scale_x=0), Pose(end), Pose(max(until, end)))),
    )
