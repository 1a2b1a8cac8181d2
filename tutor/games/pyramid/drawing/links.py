"""The lines that join a card to those that feed its enhancers or break its conditions."""

from collections.abc import Iterator, Mapping
from math import dist
from typing import NamedTuple

from tutor.engine.events import Event
from tutor.games.pyramid.drawing import card as small
from tutor.games.pyramid.drawing.pen import Pen
from tutor.games.pyramid.rules import regions
from tutor.games.pyramid.rules.scoring import Tally, tally_of
from tutor.games.pyramid.rules.state import State
from tutor.games.pyramid.words.wording import signed
from tutor.pictures import palette
from tutor.pictures.shapes import Box, Group, Point


class _Link(NamedTuple):
    card: str
    good: bool
    words: str = ""


def draw(
    view: State, card: str, event: Event | None, boxes: Mapping[str, Box], zoom: float
) -> Group:
    pen, worth = Pen(zoom), tally_of(view, card)
    if event and event.facts.get("card") != card:
        event = None
    if event and event.kind == "restore":
        links = [_Link(plant, True) for plant in event.facts["plants"]]
    elif event and event.kind == "copy":
        links = [_Link(event.facts["model"], True)]
    else:
        links = list(_links(worth, event)) if worth else []
    ends = [(it, _anchor(boxes[regions.card(it.card)])) for it in links if it.card != card]
    for link, end in ends:
        start = _towards(_anchor(boxes[regions.card(card)]), end, 14)
        colour = palette.GOOD if link.good else palette.BAD
        pen.line([start, end], palette.PAPER, 5.5)
        pen.line([start, end], colour, 3)
        pen.circle(start, 5, colour, palette.PAPER, 1.5)
    for link, end in ends:
        if link.words:
            pen.note(end, link.words, palette.GOOD if link.good else palette.BAD)
        else:
            pen.circle(end, 9.5, palette.PAPER)
            small.verdict(pen, "tick" if link.good else "cross", end, 17)
    return pen.group()


def _links(worth: Tally, event: Event | None) -> Iterator[_Link]:
    """All of a card's links or, during the count, those of the line being counted."""
    checks, boosts = worth.checks, worth.boosts if worth.enhanced else ()
    if event and "index" in event.facts and event.kind != "enhancer-cancelled":
        one = slice(event.facts["index"], event.facts["index"] + 1)
        checks, boosts = (checks[one], ()) if "condition" in event.kind else ((), boosts[one])
    elif event and event.kind in ("score-base", "burn", "may-burn", "fire-too-weak"):
        return
    for check in checks:
        if check.holds == (check.condition.kind == "at_least"):
            yield from (_Link(card.id, check.holds) for card in check.cards)
    for enhancer, points, cards in boosts:
        for card in cards if points else ():
            share = card.strength if enhancer.kind == "adjacent_strength" else enhancer.points
            yield _Link(card.id, share >= 0, "" if enhancer.kind == "at_least" else signed(share))


def _anchor(box: Box) -> Point:
    return box.centre[0], box.bottom - 42


def _towards(start: Point, end: Point, by: float) -> Point:
    share = by / max(dist(start, end), by)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
