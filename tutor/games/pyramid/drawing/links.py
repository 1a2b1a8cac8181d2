"""The arrows on the table, from an event's cause to its effect and from a card's feeders to it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, assert_never

from tutor.engine.events import Event
from tutor.games.pyramid.drawing import card as small
from tutor.games.pyramid.drawing import story
from tutor.games.pyramid.drawing.layout import Layout
from tutor.games.pyramid.drawing.pen import Pen, square, towards
from tutor.games.pyramid.rules import regions
from tutor.games.pyramid.rules.clauses import AtLeast, Condition, NoneOf
from tutor.games.pyramid.rules.scoring import Tally, share_of, tally_of
from tutor.games.pyramid.rules.state import State
from tutor.games.pyramid.words.wording import signed
from tutor.pictures import palette
from tutor.pictures.scene import Scene
from tutor.pictures.shapes import Box, Group, Point


class Link(NamedTuple):
    """An arrow between two regions, with a few words or a drawing where it starts."""

    start: str
    end: str
    colour: str
    words: str = ""
    sign: str = ""
    dashed: bool = False


def lit(event: Event | None, spoilers: bool) -> tuple[str, ...]:
    """The regions that glow: the event's causes or, of a trick's two cards, the winner."""
    if event and spoilers and event.kind.startswith("trick") and event.player is not None:
        return (event.causes[event.player],)
    return tuple(dict.fromkeys(event.causes)) if event else ()


def anchor(box: Box) -> Point:
    return box.centre[0], box.y + box.height * 0.7


def of(view: State, event: Event | None, card: str) -> list[Link]:
    """The event's links or, if the card in focus is another, that card's."""
    if event and card in ("", event.facts.get("card"), event.secret.get("card")):
        return list(_of_event(view, event))
    worth = tally_of(view, card)
    return list(_feeders(worth, None)) if worth else []


def draw(view: State, scene: Scene, card: str, boxes: Mapping[str, Box], layout: Layout) -> Group:
    pen, panel = Pen(layout.zoom), layout.panel
    found = of(view, scene.event, card) if scene.spoilers else []
    links = [link for link in found if link.start in boxes and link.end in boxes]
    for link in links:
        start, end = anchor(boxes[link.start]), boxes[link.end]
        # A power that would cross the panel is shown in it.
        hidden = link.sign and (start[0] < panel.x) != (end.x < panel.x) and panel.y <= end.y
        if link.start != link.end and not hidden:
            short = 0.5 if link.end.startswith("player") else 0.22
            tip = towards(anchor(end), start, min(end.width, end.height) * short)
            pen.arrow(start, tip, link.colour, link.dashed)
    for link in links:
        at = anchor(boxes[link.start])
        if link.start.startswith("player"):
            at = at[0], boxes[link.start].bottom + 6
        if link.words:
            pen.note(at, link.words, link.colour)
        elif link.sign:
            pen.circle(at, 10.5, palette.PAPER, link.colour, 1.5)
            pen.figure(link.sign, square(*at, 16), link.colour, palette.PAPER)
    for name in lit(scene.event, True) if scene.spoilers and is_trick(scene.event) else ():
        pen.shapes.append(small.laurel(boxes[name], layout.zoom))
    return pen.group()


def is_trick(event: Event | None) -> bool:
    return event is not None and event.kind.startswith("trick")


def _of_event(view: State, event: Event) -> Iterator[Link]:
    kind, player = event.kind, event.player or 0
    colour, plate = palette.PLAYERS[player], regions.player(player)
    tale = story.of(view, event)
    if tale and tale.power == "magic":
        if tale.outcome == "done":
            one, other = event.causes
            yield Link(one, other, tale.colour, "", tale.sign)
            yield Link(other, one, tale.colour, "", tale.sign)
    elif tale:
        for other in tale.others if tale.outcome != "no" else ():
            start, end = regions.cards((other, tale.actor) if tale.inward else (tale.actor, other))
            if tale.outcome == "done" or not tale.inward:
                yield Link(start, end, tale.colour, "", tale.sign, tale.outcome == "may")
    elif kind == "commit":
        yield Link(regions.hand(player), event.causes[0], colour)
    elif kind.startswith("capture"):
        yield Link(event.causes[1], event.causes[0], colour)
    elif kind.startswith(("claim", "most")):
        numbers = [0, 0]
        for name in event.causes[1:]:
            if found := view.find(regions.split(name)[1]):
                owner = found[0]
                numbers[owner] += 1
                end = event.causes[0] if owner == event.player else name
                yield Link(name, end, palette.PLAYERS[owner], str(numbers[owner]))
    elif view.counted:
        itself = event.causes[0]
        worth = tally_of(view, event.facts.get("card", ""))
        fed = list(_feeders(worth, event)) if worth and "index" in event.facts else []
        if kind.startswith("condition"):
            met = kind == "condition-met"
            colour, sign = (palette.GOOD, "tick") if met else (palette.BAD, "cross")
            yield from fed or [Link(itself, itself, colour, "", sign)]
        elif event.points:
            yield from fed or [Link(itself, plate, colour, signed(event.points))]
            if fed:
                yield Link(plate, plate, colour, signed(event.points))
        else:
            yield from fed
            yield Link(itself, itself, palette.MUTED, "+0")


def _feeders(worth: Tally, event: Event | None) -> Iterator[Link]:
    """All of a card's links or, during the count, those of the line being counted."""
    checks, boosts = worth.checks, worth.boosts if worth.enhanced else ()
    itself = regions.card(worth.card.id)
    if event and event.kind == "enhancer-cancelled":
        checks = tuple(check for check in checks if not check.holds)
    elif event:
        one = slice(event.facts["index"], event.facts["index"] + 1)
        checks, boosts = (checks[one], ()) if "condition" in event.kind else ((), boosts[one])
    for condition, holds, cards in checks:
        if not _cards_decide(condition, holds):
            continue
        colour, sign = (palette.GOOD, "tick") if holds else (palette.BAD, "cross")
        for card in cards:
            yield Link(regions.card(card.id), itself, colour, "", sign)
    for enhancer, points, cards in boosts:
        for card in cards if points else ():
            share = share_of(enhancer, card)
            words = "" if share is None else signed(share)
            colour = palette.GOOD if points >= 0 else palette.BAD
            yield Link(regions.card(card.id), itself, colour, words, "tick")


def _cards_decide(condition: Condition, holds: bool) -> bool:
    """Whether the creatures that a condition finds are the reason why it holds or fails."""
    match condition:
        case AtLeast():
            return holds
        case NoneOf():
            return not holds
        case _:
            assert_never(condition)
