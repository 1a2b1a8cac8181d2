"""What a board asks of a game's artist, and the highlights that all games share."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from math import dist
from typing import NamedTuple, Protocol, TypeVar

from tutor.engine.events import Event
from tutor.pictures import palette, text
from tutor.pictures.shapes import Box, Group, Picture, Point, Poly, Rect, Shape, Text, leaves

S_contra = TypeVar("S_contra", contravariant=True)
M = TypeVar("M")

_MOST_HIDDEN = 0.2
"""How much of a named region a tag may lie over."""
_SLIGHT_HARM = 0.05
"""Of a tag over a word, or over its region's neighbour in a row, whose tag it would seem."""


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
    close_up: bool = False
    """Whether to draw the subject alone, where the artist can."""

    @property
    def named(self) -> frozenset[str]:
        """Every region that must be in sight."""
        causes = self.event.causes if self.event else ()
        marked = (mark.region for mark in self.marks)
        return self.targets.union(self.picked, self.subject, causes, marked)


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
    for echo in (region for region in picture.regions if region.echo):
        for tone in [
            judged.tone for judged in marks.get(echo.name, ()) if judged.tone is not Tone.PLAIN
        ][:1]:
            ring = echo.box.grown(2)
            yield Rect(ring, stroke=tone.value, line=4, radius=8, dashed=tone is Tone.WRONG)
    # Tags come last, so that no ring strikes one through.
    marked, wanted = [boxes[name] for name in marks], scene.named
    named = [box for name, box in boxes.items() if name in wanted]
    words = list(_words(picture)) if any(mark.text for mark in scene.marks) else []
    tags: list[tuple[Mark, Box]] = []
    for mark in (mark for group in marks.values() for mark in group if mark.text):
        box = boxes[mark.region]
        places = _places(mark.text, box, _sides(box, marked), picture)
        row = [other for other in boxes.values() if other.y == box.y and not other.overlaps(box)]
        tag = _clearest(places, named, [*words, *row], [taken for _, taken in tags])
        tags.append((mark, tag))
        if not tag.overlaps(box.grown(2)):
            ends = _nearest(box, tag.centre), tag.centre
            yield Poly(ends, None, mark.tone.value, 2.5, closed=False)
    for mark, tag in tags:
        label = Text(*tag.centre, mark.text, 13, palette.PAPER, bold=True)
        yield Group((Rect(tag, mark.tone.value, palette.PAPER, 1.5, 10), label))


def _words(picture: Picture) -> Iterator[Box]:
    """Where the picture's names and labels lie. A number or a sign is not one."""
    for shape in leaves(picture.shapes):
        if isinstance(shape, Text) and sum(map(str.isalpha, shape.text)) > 2:
            width, height = text.width(shape.text, shape.size, shape.bold), shape.size * 0.75
            left = text.left_edge(shape.x, width, shape.align)
            yield Box(left, shape.y - height / 2, width, height)


def _sides(box: Box, marked: list[Box]) -> list[Point]:
    """The edges for a region's tags, best first. One that joins two marked regions is unclear."""

    def shared(side: Point) -> bool:
        x, y = box.centre
        beyond = x + side[0] * box.width, y + side[1] * box.height
        return any(dist(other.centre, beyond) < min(box[2:]) / 3 for other in marked)

    return sorted([(0, -1), (0, 1), (1, 0), (-1, 0)], key=shared)


def _places(words: str, box: Box, sides: list[Point], picture: Picture) -> Iterator[Box]:
    """Where a tag may go, best first: just over an edge, astride it, or further and further off."""
    width, height = max(text.width(words, 13, True) + 12, 22), 20
    x, y = box.centre
    for away in (-4, -10, -12, 0, *range(12, 200, 22)):
        for slide in (0, 0.5, -0.5):
            for across, down in sides:
                left = x + across * ((box.width + width) / 2 + away) + slide * down * box.width
                top = y + down * ((box.height + height) / 2 + away) + slide * across * box.height
                left = min(left - width / 2, picture.width - width)
                top = min(top - height / 2, picture.height - height)
                yield Box(max(left, 0), max(top, 0), width, height)


def _clearest(places: Iterable[Box], named: list[Box], spared: list[Box], tags: list[Box]) -> Box:
    """The first place that hides no tag, nothing spared and little named, or the least bad."""
    tried: list[tuple[float, int, Box]] = []
    for place in places:
        hidden = max((_share(place, box) for box in named if place.overlaps(box)), default=0)
        harm = sum(map(place.overlaps, tags)) + max(hidden - _MOST_HIDDEN, 0)
        harm += _SLIGHT_HARM * any(map(place.overlaps, spared))
        if not harm:
            return place
        tried.append((harm, len(tried), place))
    return min(tried)[2]


def _share(cover: Box, box: Box) -> float:
    across = min(cover.right, box.right) - max(cover.x, box.x)
    down = min(cover.bottom, box.bottom) - max(cover.y, box.y)
    return across * down / max(box.width * box.height, 1)


def _nearest(box: Box, to: Point) -> Point:
    return min(max(to[0], box.x), box.right), min(max(to[1], box.y), box.bottom)
