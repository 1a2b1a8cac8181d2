"""Whole games that between them show every rule, and the best moment for each rule."""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from tutor.engine.events import Frame, Onlooker
from tutor.files.structured import Json
from tutor.games.pyramid.formats import records
from tutor.games.pyramid.formats.deck_file import changed, standard, write_deck
from tutor.games.pyramid.rules.state import Line, State
from tutor.kit import Example
from tutor.language import phrase

_TITLES = {
    "first": phrase("A close game"),
    "fire": phrase("Fire in the forest"),
    "copy": phrase("The Shapeshifter’s choice"),
    "race": phrase("A race for the same prize"),
    "draw": phrase("Dead level"),
    "house": phrase("House rules, with three cards changed"),
}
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
    return tuple(map(_example, json.loads(text)))


def _example(data: Json) -> Example:
    """An example's `change` alters a few cards, to show what the practice deck cannot."""
    record = data["record"]
    if change := data.get("change"):
        record = {**record, "deck": write_deck(changed(standard(), change))}
    return Example(data["name"], _TITLES[data["name"]], record)


def illustration(rule: str) -> Frame[State] | None:
    return next((line.seen(index, Onlooker.OPEN_HANDS) for line, index in _moments(rule)), None)


def trial(rule: str) -> Line:
    line, index = next(_moments(rule))
    return line.cut(max(line.plies_at(index) - 1, 0))


def _moments(rule: str) -> Iterator[tuple[Line, int]]:
    kind = _BEST_KIND.get(rule, "enhancer" if rule.startswith("enhancer") else None)
    shown = "score" if rule == "creature" else rule
    for line in _lines():
        for index, (event, _state) in enumerate(line.frames):
            fits = shown in (event.rule, *event.also) and kind in (None, event.kind)
            if fits and (rule != "place" or event.facts["at"][0]):
                yield line, index


@cache
def _lines() -> list[Line]:
    return [records.read(example.record, None).timeline for example in examples()]
