"""Whole games that between them show every rule, and the best moment for each rule."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from tutor.engine.events import Frame, Onlooker
from tutor.kit import Example
from tutor.pyramid import records
from tutor.pyramid.state import State

# Where the first event under a rule is not the one that shows it best.
_BEST_KIND = {
    "play": "reveal",
    "place": "commit",
    "trick": "trick-strength",
    "burn": "burn",
    "burned": "score-burned",
    "restore": "restore",
    "powers": "burn-declined",
    "capture": "capture-loser",
    "empty-deck": "capture-last",
    "creature": "score-base",
    "condition": "enhancer-cancelled",
    "condition-none": "condition-broken",
    "condition-none-adjacent": "condition-broken",
    "condition-at-least": "condition-met",
    "adjacent": "enhancer",
    "self-count": "enhancer",
    "enhancer-copy": "copy",
    "end": "built",
    "environment-most": "most",
    "score": "win",
}


@cache
def examples() -> Sequence[Example]:
    text = Path(__file__).with_name("examples.json").read_text(encoding="utf-8")
    return tuple(Example(**it) for it in json.loads(text))


def illustration(rule: str) -> Frame[State] | None:
    kind = _BEST_KIND.get(rule, "enhancer" if rule.startswith("enhancer") else None)
    fitting = [
        frame
        for frame in _frames()
        if rule in (frame.event.rule, *frame.event.also, "creature")
        and kind in (None, frame.event.kind)
    ]
    if rule == "place":
        return next(frame for frame in fitting if frame.event.facts["at"][0])
    return next(iter(fitting), None)


@cache
def _frames() -> list[Frame[State]]:
    lines = [records.read(example.record, None).timeline for example in examples()]
    return [it.seen(index, Onlooker.OPEN_HANDS) for it in lines for index in range(len(it.frames))]
