"""The things on the table, each one group of shapes with its click region."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.games.pyramid.drawing import card as small
from tutor.games.pyramid.drawing.layout import Layout, Needs, Side
from tutor.games.pyramid.drawing.pen import SMALL, Pen, fitting, square
from tutor.games.pyramid.rules import places, regions
from tutor.games.pyramid.rules.cards import Deck
from tutor.games.pyramid.rules.scoring import creatures, scores, tally
from tutor.games.pyramid.rules.state import (
    ENVIRONMENTS,
    HAND,
    HIDDEN,
    PLAYERS,
    Cards,
    Phase,
    State,
    spots,
)
from tutor.games.pyramid.words import twin
from tutor.games.pyramid.words.wording import figure, name_of, player_name, player_tag
from tutor.language import _, cached, ngettext, pgettext
from tutor.pictures import palette
from tutor.pictures.scene import Scene
from tutor.pictures.shapes import Box, Group

_ENDING = (Phase.COPY, Phase.CROWN, Phase.COUNT, Phase.OVER)


class Thing(NamedTuple):
    """Without a name it cannot be clicked."""

    group: Group
    box: Box
    name: str = ""
    label: str = ""


def needs(view: State, scene: Scene) -> Needs:
    """Hands and decks that the scene does not name are put away when they tell nothing.

    That is once the pyramids are built, on a real table, and in a still position in which no hand
    can be seen.
    """
    named, hidden = scene.named, tuple(HIDDEN in cards for cards in view.hands)
    playing = view.phase not in _ENDING
    telling = (
        playing
        and not view.options.real
        and (scene.event is not None or not all(hidden) or any(view.seen))
    )
    hands = tuple(
        max(len(cards), HAND)
        if (cards and telling) or named & {regions.hand(player), *regions.cards(cards)}
        else 0
        for player, cards in enumerate(view.hands)
    )
    dealing = any(view.decks) and (telling or view.phase is Phase.CAPTURE)
    decks = dealing or any(regions.deck(index) in named for index in PLAYERS)
    wings = []
    for player in PLAYERS:
        steps = _steps(view, player, named)
        ends = (
            any(step < 0 for step in steps.values()),
            any(step > 2 - at[0] for at, step in steps.items()),
        )
        wings.append(ends)
    room = len(view.environments) < ENVIRONMENTS and regions.environment("") in named
    return Needs(len(view.environments) + room, hands, hidden, decks, tuple(wings))


def things(view: State, scene: Scene, layout: Layout, wanted: Needs) -> list[Thing]:
    found = list(_environments(view, scene, layout, wanted.environments))
    for player in PLAYERS:
        found.append(_plate(view, scene, layout, player))
        found += _pyramid(view, scene, layout.sides[player], layout.zoom, player)
        if wanted.hands[player]:
            found += _hand(view, scene, layout, player)
    for index in PLAYERS:
        if wanted.decks and (view.decks[index] or regions.deck(index) in scene.named):
            group = _deck(view.decks[index], view.deck, layout, index)
            label = twin.deck_label(view, index)
            found.append(Thing(group, layout.decks[index], regions.deck(index), label))
    return found


@cached(16)
def cloth(layout: Layout, names: tuple[str, ...]) -> tuple[Group, ...]:
    """What lies under the cards: the table, and each player's ground and tray."""
    pens = [Pen(layout.zoom) for _part in range(5)]
    pens[0].rect(Box(0, 0, layout.width, layout.height), palette.CREAM)
    for player, (side, hand) in enumerate(zip(layout.sides, layout.hands, strict=True)):
        colour, pen = palette.PLAYERS[player], pens[1 + player]
        pen.rect(side.ground, colour, radius=2)
        if side.ground.height > 8:
            pen.meander(side.ground.grown(-2.5), palette.SAND)
        if hand.width:
            pen, top = pens[3 + player], hand.y - layout.caption
            tray = Box(hand.x, top, hand.width, hand.bottom - top).grown(layout.gap / 2 + 0.5)
            pen.rect(tray, tray_colour(player), colour, 1.2, small.RADIUS)
            if layout.caption:
                name = _("{player}’s hand", player=player_name(player, names))
                words = fitting(
                    hand.width, name, player_name(player, names), player_tag(player, names)
                )
                pen.text((hand.centre[0], top + 7), words, SMALL, colour, bold=True)
    return tuple(pen.group() for pen in pens)


def tray_colour(player: int) -> str:
    return ("#fbe9da", palette.ACCENT_PALE)[player]


@cached(32)
def plate(
    player: int, leads: bool, score: int | None, box: Box, zoom: float, names: tuple[str, ...]
) -> Group:
    """A player's name over the wreath of the last trick or, in the count, the score so far."""
    pen, colour = Pen(zoom), palette.PLAYERS[player]
    head = box._replace(height=min(max(box.height * 0.36, 17), 26))
    rest = Box(box.x, head.bottom, box.width, box.height - head.height)
    if score is not None:
        pen.rect(box, palette.PAPER, colour, 2, 8)
        size = max(min(rest.height * 0.8, box.width * 0.45, 34), SMALL)
        pen.text(rest.centre, figure(score), size, colour, bold=True)
    elif leads:
        pen.figure("wreath", square(*rest.centre, rest.height - 2), colour, palette.CREAM)
    pen.rect(head, colour, radius=8)
    size = 15 if box.width >= 80 else SMALL
    name = fitting(
        box.width - 2,
        player_name(player, names),
        player_tag(player, names),
        str(player + 1),
        size=size,
    )
    pen.text(head.centre, name, size, palette.PAPER, bold=True)
    return pen.group()


def so_far(view: State, scene: Scene, region: str) -> int | None:
    """What the final count has made of a card so far, if it has reached it."""
    points = [step.points for step in view.counted if step.region == region]
    return sum(points) if points and scene.spoilers else None


def _plate(view: State, scene: Scene, layout: Layout, player: int) -> Thing:
    box = layout.sides[player].plate(player)
    counting = view.phase is Phase.OVER or bool(view.counted)
    undecided = scene.event is not None and scene.event.kind == "reveal"
    leads = scene.spoilers and not undecided and view.leader == player and any(view.pyramids)
    score = scores(view)[player] if counting and scene.spoilers else None
    group = plate(player, leads, score, box, layout.zoom, view.options.names)
    return Thing(group, box, regions.player(player), player_name(player, view.options.names))


def _steps(view: State, player: int, named: frozenset[str]) -> dict[places.Spot, int]:
    """The places to show, each with how far along its row it is."""
    six, taken = twin.outline(view, player), spots(view.pyramids[player])
    offered = [at for at in places.open_places(taken) if regions.place(player, at) in named]
    return {at: at[1] - six[0][1] for at in (*six, *sorted(taken), *offered)}


def _pyramid(view: State, scene: Scene, side: Side, zoom: float, player: int) -> Iterator[Thing]:
    lying = {placed.at: placed for placed in view.pyramids[player]}
    pyramid, play = creatures(view.deck, view.pyramids[player]), view.committed[player]
    ended = scene.event is not None and scene.event.kind in ("win", "draw")
    for at, step in _steps(view, player, scene.named).items():
        box, name = side.place(at[0], step), regions.place(player, at)
        if placed := lying.get(at):
            name = regions.card(placed.card)
            if placed.burned:
                group = small.burned(view.deck[placed.card], box, zoom)
            else:
                counted = so_far(view, scene, name)
                known = scene.spoilers and (counted is not None or not view.counted)
                worth = tally(pyramid, at) if known else None
                counted = worth.points if worth and ended else counted
                group = small.face(pyramid[at], view.deck, worth, box, zoom, counted)
            yield Thing(group, box, name, twin.lying_label(view, player, placed))
            continue
        if play and play.at == at:
            known_as = "" if play.card == HIDDEN else name_of(view.deck[play.card])
            note = pgettext("on a card", "face down")
            group = small.back(palette.PLAYERS[player], box, zoom, known_as, note)
        else:
            group = small.gap(box, zoom, name in scene.targets)
        yield Thing(group, box, name, twin.place(view, player, at))


def _hand(view: State, scene: Scene, layout: Layout, player: int) -> Iterator[Thing]:
    cards = view.hands[player]
    play = view.committed[player]
    zoom = layout.zoom
    room = layout.hands[player]
    if HIDDEN in cards:
        # Once a card lies face down, any of the seen ones may be that card.
        seen = () if play else view.seen[player]
        for index, card in enumerate((*[""] * (len(cards) - len(seen) - bool(play)), *seen)):
            box = layout.held(player, index, len(cards))
            if card and regions.card(card) in scene.named:
                yield _held(view, player, card, box, zoom)
                room = room._replace(width=min(room.width, box.x - room.x))
            else:
                name = name_of(view.deck[card]) if card and room.width >= 3 * box.width else ""
                note = pgettext("on a card", "seen") if name else ""
                yield Thing(small.back(palette.PLAYERS[player], box, zoom, name, note), box)
    else:
        for index, card in enumerate(cards):
            if not play or play.card != card:
                yield _held(view, player, card, layout.held(player, index, len(cards)), zoom)
        x = layout.held(player, len(cards), HAND).x
        room = room._replace(x=x, width=room.right - x)
    if room.width > 0:
        yield Thing(Group(()), room, regions.hand(player), twin.hand(view, player))


def _held(view: State, player: int, card: str, box: Box, zoom: float) -> Thing:
    group = small.face(view.deck[card], view.deck, None, box, zoom)
    return Thing(group, box, regions.card(card), twin.held_label(view, player, card))


@cached(32)
def _deck(cards: Cards, deck: Deck, layout: Layout, index: int) -> Group:
    box = layout.decks[index]
    pen = Pen(layout.zoom)
    number = index + 1
    for depth in range(min(len(cards), 3) - 1, 0, -1):
        under = box._replace(y=box.y + depth * layout.gap / 2.4)
        pen.rect(under, palette.SAND, palette.INK, 0.8, small.RADIUS)
    top = small.face(deck[cards[0]], deck, None, box, layout.zoom) if cards else None
    pen.shapes.append(top or small.gap(box, layout.zoom))
    if layout.caption:
        left = ngettext(
            "Deck {deck}: {count} left", "Deck {deck}: {count} left", len(cards), deck=number
        )
        words = fitting(box.width - 2, left, _("Deck {deck}", deck=number), str(number))
        pen.text((box.centre[0], box.y - 9), words, bold=True)
    else:
        pen.tag((box.x + 5, box.bottom - 5), str(number), palette.MUTED)
    return pen.group()


def _environments(view: State, scene: Scene, layout: Layout, count: int) -> Iterator[Thing]:
    for index, card in enumerate(view.environments):
        box, owner = layout.tile(index, count), twin.owner(view, index, scene.spoilers)
        group = small.tile(
            view.deck[card].environment, view.deck, owner, box, layout.zoom, view.options.names
        )
        label = twin.environment_label(view, card, owner)
        yield Thing(group, box, regions.environment(card), label)
    if count > len(view.environments):
        box, label = layout.tile(count - 1, count), _("Room for an environment.")
        yield Thing(small.gap(box, layout.zoom, True), box, regions.environment(""), label)
