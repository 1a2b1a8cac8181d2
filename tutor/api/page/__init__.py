"""A game as one file that steps through it, with no server and no network."""

from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import fromstring, tostring

from markupsafe import Markup

from tutor.engine.events import Onlooker
from tutor.engine.rules import Rule
from tutor.kit import AnyKit, AnyTimeline
from tutor.pictures import palette
from tutor.pictures.markup import render
from tutor.pictures.scene import Scene

_SIZES = {"wide": (940, 540), "narrow": (380, 480)}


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

    def add(self, view: object, scene: Scene) -> dict[str, object]:
        svg = fromstring(self.kit.svg(view, scene).replace(" xmlns=", " data-xmlns=", 1))
        drawn = (tostring(shape, encoding="unicode") for shape in svg)
        numbers = [self.shapes.setdefault(shape, len(self.shapes)) for shape in drawn]
        return {"box": svg.get("viewBox"), "shapes": numbers}


def page(kit: AnyKit, timeline: AnyTimeline) -> str:
    """Hands are open, as in `explain`."""
    pictures = _Pictures(kit)
    steps: list[_Step] = []
    frames = []
    turn, heading = None, ""
    for event, view in timeline.all_seen(Onlooker.OPEN_HANDS):
        if opens_turn := event.turn != turn:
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
