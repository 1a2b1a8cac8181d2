"""A game as one file that steps through it, with no server and no network."""

from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from tutor.engine.events import Onlooker
from tutor.engine.rules import Rule
from tutor.kit import AnyKit, AnyTimeline
from tutor.pictures import palette
from tutor.pictures.markup import render
from tutor.pictures.scene import Scene, compose
from tutor.pictures.shapes import Shape
from tutor.pictures.svg import elements

_SIZES = {"wide": (940, 540), "narrow": (360, 440)}


class _Step(NamedTuple):
    heading: str
    opens_turn: bool
    text: str
    scores: tuple[int, ...]
    rules: list[Rule]


class _Pictures:
    """One picture differs little from the next, so the page holds each shape only once."""

    def __init__(self, kit: AnyKit) -> None:
        self.kit = kit
        self.shapes: dict[str, int] = {}
        """The SVG of each, with its number."""
        self._numbers: dict[tuple[type, Shape], int] = {}

    def add(self, view: object, scene: Scene) -> dict[str, object]:
        picture = compose(self.kit.artist, view, scene)
        numbers = [self._number(shape) for shape in picture.shapes]
        return {"width": picture.width, "height": picture.height, "shapes": numbers}

    def _number(self, shape: Shape) -> int:
        # Shapes are tuples, so two of different kinds might otherwise be equal.
        key = (type(shape), shape)
        if key not in self._numbers:
            self._numbers[key] = self.shapes.setdefault(elements([shape]), len(self.shapes))
        return self._numbers[key]


def page(kit: AnyKit, timeline: AnyTimeline) -> str:
    """Hands are open, as in `explain`."""
    pictures = _Pictures(kit)
    steps: list[_Step] = []
    frames = []
    turn, heading = None, ""
    for event, view in timeline.all_seen(Onlooker.OPEN_HANDS):
        opens_turn = event.turn != turn
        if opens_turn:
            turn, heading = event.turn, kit.narrator.heading(event, view)
        told = kit.narrator.tell(event, view)
        steps.append(_Step(heading, opens_turn, told, kit.game.scores(view), kit.rules_of(event)))
        frame = {name: pictures.add(view, Scene(*size, event)) for name, size in _SIZES.items()}
        frames.append({**frame, "words": " ".join(kit.narrator.describe(view, True))})
    return render(
        Path(__file__).with_name("page.html"),
        kit=kit,
        names=kit.narrator.names(view),
        colours=palette.PLAYERS,
        steps=steps,
        rules={rule.id: rule for step in steps for rule in step.rules}.values(),
        standing=kit.standing(view),
        last_picture=Markup(kit.svg(view, Scene(*_SIZES["wide"], event))),
        pictures={"shapes": list(pictures.shapes), "frames": frames},
    )
