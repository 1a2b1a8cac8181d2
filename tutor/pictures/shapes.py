"""The shapes that a picture is made of, in CSS pixels from the top left."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from tutor.pictures.palette import INK

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def overlaps(self, other: "Box") -> bool:
        x, y, width, height = self
        left, top, across, down = other
        return x < left + across and left < x + width and y < top + down and top < y + height


class Rect(NamedTuple):
    box: Box
    fill: str | None = None
    stroke: str | None = None
    line: float = 1
    radius: float = 0
    dashed: bool = False


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    fill: str | None = None
    stroke: str | None = None
    line: float = 1
    dashed: bool = False


class Poly(NamedTuple):
    """A polygon or, when not closed, a line through its points."""

    points: tuple[Point, ...]
    fill: str | None = None
    stroke: str | None = None
    line: float = 1
    closed: bool = True
    dashed: bool = False


class Curve(NamedTuple):
    """One stroke of absolute SVG M, L, Q and C commands on a 100 by 100 square, fitted to the box.

    A box of negative width mirrors it.
    """

    path: str
    box: Box
    fill: str | None = None
    stroke: str | None = None
    line: float = 1
    closed: bool = True
    dashed: bool = False


class Text(NamedTuple):
    """One line of text. `y` is its middle."""

    x: float
    y: float
    text: str
    size: float = 14
    fill: str = INK
    align: Literal["left", "center", "right"] = "center"
    bold: bool = False


class Group(NamedTuple):
    """Shapes that change together, such as one tile. A board repaints only groups that changed."""

    shapes: tuple["Shape", ...]


Leaf = Rect | Circle | Poly | Curve | Text
Shape = Leaf | Group

DASH = (5, 4)


class Region(NamedTuple):
    """Something that can be clicked, tapped or reached by keyboard."""

    name: str
    box: Box
    label: str
    """What a screen reader calls it."""
    echo: bool = False
    """A second place for the region of this name, as when a card is also shown large."""


class Pose(NamedTuple):
    """Where a sprite is at a moment, against how it is drawn. It turns and grows on its centre."""

    at: float
    """Seconds from the start of the event."""
    x: float = 0
    y: float = 0
    scale_x: float = 1
    scale_y: float = 1
    angle: float = 0
    """Degrees, clockwise."""
    opacity: float = 1


class Sprite(NamedTuple):
    """Shapes above the still picture. They are seen from their first pose until their last."""

    shapes: tuple[Shape, ...]
    poses: tuple[Pose, ...]


Sound = Literal["tap", "count", "drop", "swerve", "point", "win", "lose", "crash", "fire", "water"]


class Cue(NamedTuple):
    at: float
    sound: Sound


class Picture(NamedTuple):
    width: float
    height: float
    shapes: tuple[Shape, ...]
    regions: tuple[Region, ...] = ()
    sprites: tuple[Sprite, ...] = ()
    """The event in motion, in painting order. `motion` makes them."""
    cues: tuple[Cue, ...] = ()
    window: Box | None = None
    """The part that the scene's lens pans and zooms, if there is more to see than it shows."""
    lens: Box | None = None
    """Where the window's buttons may lie: a square for one, or a row for all three."""


def leaves(shapes: Iterable[Shape]) -> Iterator[Leaf]:
    """The shapes in painting order, with groups opened."""
    for shape in shapes:
        if isinstance(shape, Group):
            yield from leaves(shape.shapes)
        else:
            yield shape
