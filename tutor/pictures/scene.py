"""What a board asks of a game's artist, and the highlights that all games share."""

from collections.abc import Iterator, Sequence
from enum import Enum
from math import dist
from typing import NamedTuple, Protocol, TypeVar

from tutor.engine.events import Event
from tutor.pictures import palette, text
from tutor.pictures.shapes import Box, Group, Picture, Point, Rect, Shape, Text

S_contra = TypeVar("S_contra", contravariant=True)
M = TypeVar("M")


class Tone(Enum):
    """A mark's meaning. Its text must say the same, as colour is never the only sign."""

    PLAIN = palette.ACCENT
    RIGHT = palette.GOOD
    WRONG = palette.BAD


class Mark(NamedTuple):
    """A ring and a short tag on a region: a count, a tally of votes, "you said"."""

    region: str
    text: str = ""
    tone: Tone = Tone.PLAIN


class Lens(NamedTuple):
    """How the user has moved a picture's window from where the artist would put it."""

    fitted: bool = False
    """Start from a view of everything, however small that makes it."""
    zoom: float = 1
    pan: Point = (0, 0)
    """How far the contents have been dragged, in pixels."""


class Scene(NamedTuple):
    """Everything besides the position that decides a picture."""

    width: float = 900
    height: float = 560
    """The room on offer, which the picture fills and never exceeds."""
    event: Event | None = None
    targets: frozenset[str] = frozenset()
    """Regions that invite a click. The artist must include them, and keep them in sight."""
    picked: tuple[str, ...] = ()
    marks: tuple[Mark, ...] = ()
    inspected: str | None = None
    """A region that the user wants to see more of."""
    spoilers: bool = True
    """False for a question: show what lies on the table, and nothing that is worked out."""
    subject: tuple[str, ...] = ()
    """Regions that the words beside the picture name. They are in sight, and large if few."""
    lens: Lens = Lens()
    moving: bool = False
    """Whether the event has just been reached, so that its sprites and cues are wanted."""


class Artist(Protocol[S_contra]):
    def draw(self, view: S_contra, scene: Scene, /) -> Picture:
        """The position, with the event's causes lit. Targets, picks and marks are added later."""


class Gestures(Protocol[S_contra, M]):
    """How clicks on regions make moves."""

    def clicks(self, view: S_contra, player: int, move: M, /) -> tuple[str, ...]:
        """The regions to click, in order, for a legal move. None at all asks for a button."""

    def attempt(self, view: S_contra, player: int, clicks: Sequence[str], /) -> M | None:
        """The illegal move that these clicks seem to mean, for the rules to say why not."""

    def prompt(self, view: S_contra, player: int, clicks: Sequence[str], /) -> str:
        """What the player should do next, after these clicks."""


def compose(artist: Artist[S_contra], view: S_contra, scene: Scene) -> Picture:
    """The artist's picture, with the scene's targets, picks and marks on top."""
    picture = artist.draw(view, scene)
    return picture._replace(shapes=(*picture.shapes, *_highlights(picture, scene)))


def _highlights(picture: Picture, scene: Scene) -> Iterator[Shape]:
    boxes = {region.name: region.box for region in picture.regions if not region.echo}
    for name, box in ((region.name, region.box) for region in picture.regions):
        if name in scene.picked:
            yield Rect(box.grown(2), stroke=palette.ACCENT, line=5, radius=8)
        elif name in scene.targets:
            yield Rect(box.grown(1), stroke=palette.ACCENT, line=2.5, radius=8, dashed=True)
    marks: dict[str, list[Mark]] = {}
    for mark in scene.marks:
        if mark.region in boxes:
            marks.setdefault(mark.region, []).append(mark)
    for name, group in marks.items():
        for layer, tone in enumerate(dict.fromkeys(mark.tone for mark in group)):
            ring = boxes[name].grown(2 + 4 * layer)
            yield Rect(ring, stroke=tone.value, line=3, radius=8, dashed=tone is Tone.WRONG)
    # Tags come last, so that no ring strikes one through.
    marked = [boxes[name] for name in marks]
    taken: list[Box] = []
    for mark in (mark for group in marks.values() for mark in group if mark.text):
        box = boxes[mark.region]
        places = [_tag(mark.text, box, side, picture) for side in _sides(box, marked)]
        taken.append(tag := min(places, key=lambda place: sum(map(place.overlaps, taken))))
        label = Text(*tag.centre, mark.text, 13, palette.PAPER, bold=True)
        yield Group((Rect(tag, mark.tone.value, palette.PAPER, 1.5, 10), label))


def _sides(box: Box, marked: list[Box]) -> list[Point]:
    """The edges for a region's tags, best first. One that joins two marked regions is unclear."""

    def shared(side: Point) -> bool:
        x, y = box.centre
        beyond = x + side[0] * box.width, y + side[1] * box.height
        return any(dist(other.centre, beyond) < min(box[2:]) / 3 for other in marked)

    return sorted([(0, -1), (0, 1), (1, 0), (-1, 0)], key=shared)


def _tag(words: str, box: Box, side: Point, picture: Picture) -> Box:
    """It just overlaps an edge, clear of the piece's face."""
    width, height = max(text.width(words, 13, True) + 12, 22), 20
    x, y = box.centre
    left = x + side[0] * ((box.width + width) / 2 - 4) - width / 2
    top = y + side[1] * ((box.height + height) / 2 - 4) - height / 2
    left, top = min(left, picture.width - width), min(top, picture.height - height)
    return Box(max(left, 0), max(top, 0), width, height)
