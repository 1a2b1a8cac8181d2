"""The Artist protocol for the pyramid game: the whole table."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tutor.games.pyramid.drawing import card as small
from tutor.games.pyramid.drawing import links, panel
from tutor.games.pyramid.drawing.layout import BAND, Layout, Side, lay_out
from tutor.games.pyramid.drawing.pen import SMALL, Pen, magnified, square
from tutor.games.pyramid.rules import places, regions
from tutor.games.pyramid.rules.scoring import creatures, tally
from tutor.games.pyramid.rules.state import ENVIRONMENTS, HAND, HIDDEN, PLAYERS, Phase, State, spots
from tutor.games.pyramid.words import twin
from tutor.games.pyramid.words.wording import name_of, player_name
from tutor.language import _, cached, ngettext, pgettext
from tutor.pictures import palette, text
from tutor.pictures.scene import Scene
from tutor.pictures.shapes import Box, Group, Picture, Region


class _Thing(NamedTuple):
    """Something on the table. Without a name it cannot be clicked."""

    group: Group
    name: str = ""
    box: Box = Box(0, 0, 0, 0)
    label: str = ""


def draw(view: State, scene: Scene) -> Picture:
    layout = lay_out(scene.width, scene.height)
    zoom = layout.zoom
    things = [_Thing(_cloth(layout)), *_environments(view, scene, layout)]
    for player in PLAYERS:
        things.append(_plate(view, scene, layout, player))
        things += _pyramid(view, scene, layout.sides[player], zoom, player)
        things += _hand(view, layout.sides[player], zoom, player)
    things += (_deck(view, layout, index) for index in PLAYERS)
    boxes = {thing.name: thing.box for thing in things if thing.name}
    shapes = [thing.group for thing in things]
    causes = scene.event.causes if scene.event else ()
    shapes += [_glow(boxes[name], zoom) for name in dict.fromkeys(causes) if name in boxes]
    kind, which = panel.subject(view, scene)
    if kind == "card" and scene.spoilers:
        shapes.append(links.draw(view, which, scene.event, boxes, zoom))
    shapes.append(panel.draw(view, scene, layout.panel, zoom))
    clickable = [Region(it.name, magnified(it.box, zoom), it.label) for it in things if it.name]
    drawn = tuple(group for group in shapes if group.shapes)
    return Picture(layout.width * zoom, layout.height * zoom, drawn, tuple(clickable))


@cached(8)
def _cloth(layout: Layout) -> Group:
    """What never moves: the table, and for each player the ground and a tray for the hand."""
    pen = Pen(layout.zoom)
    pen.rect(Box(0, 0, layout.width, layout.height), palette.CREAM)
    for player, side in enumerate(layout.sides):
        ground, colour = side.ground, palette.PLAYERS[player]
        pen.rect(ground._replace(height=side.bottom - ground.y), palette.SAND, radius=8)
        pen.rect(ground, colour, radius=3)
        words = _("{player}’s hand", player=player_name(player))
        width = (ground.width - text.width(words, SMALL, True)) / 2 - 12
        for x in (ground.x + 6, ground.right - 6 - width):
            pen.meander(Box(x, ground.y + 4, width, BAND - 8), palette.SAND)
        pen.text(ground.centre, words, SMALL, palette.PAPER, bold=True)
    return pen.group()


@lru_cache(maxsize=64)
def _glow(box: Box, zoom: float) -> Group:
    pen = Pen(zoom)
    pen.rect(box.grown(2), None, palette.INK, 6, small.RADIUS + 2)
    pen.rect(box.grown(2), None, palette.GOLD, 4, small.RADIUS + 2)
    return pen.group()


def _plate(view: State, scene: Scene, layout: Layout, player: int) -> _Thing:
    box = layout.sides[player].plate(right=bool(player) and layout.columns > 2)
    undecided = scene.event is not None and scene.event.kind == "reveal"
    matters = scene.spoilers and not undecided and view.phase not in (Phase.COUNT, Phase.OVER)
    trick = len(view.pyramids[player]) if matters and view.leader == player else 0
    return _Thing(
        _name(player, trick, box, layout.zoom), regions.player(player), box, player_name(player)
    )


@cached(16)
def _name(player: int, trick: int, box: Box, zoom: float) -> Group:
    pen, colour, x = Pen(zoom), palette.PLAYERS[player], box.centre[0]
    pen.rect(box, colour, radius=small.RADIUS)
    pen.text(box.centre, player_name(player), 15, palette.PAPER, bold=True)
    if trick:
        pen.figure("wreath", square(x, box.y + 53, 34), colour, palette.CREAM)
        pen.text((x, box.y + 79), _("won trick {number}", number=trick), fill=palette.MUTED)
    return pen.group()


def _pyramid(view: State, scene: Scene, side: Side, zoom: float, player: int) -> Iterator[_Thing]:
    lying = {it.at: it for it in view.pyramids[player]}
    pyramid, play = creatures(view.deck, view.pyramids[player]), view.committed[player]
    six = twin.outline(view, player)
    beyond = [at for at in places.open_places(spots(view.pyramids[player])) if at not in six]
    for at in dict.fromkeys((*six, *lying, *([] if play else beyond))):
        box = side.place(at[0], at[1] - six[0][1])
        if placed := lying.get(at):
            if placed.burned:
                group = small.burned(view.deck[placed.card], box, zoom)
            else:
                worth = tally(pyramid, at) if scene.spoilers else None
                group = small.face(pyramid[at], view.deck, worth, box, zoom)
            label = twin.lying_label(view, player, placed)
            yield _Thing(group, regions.card(placed.card), box, label)
            continue
        if play and play.at == at:
            name = "" if play.card == HIDDEN else name_of(view.deck[play.card])
            group = small.back(
                palette.PLAYERS[player], box, zoom, name, pgettext("on a card", "face down")
            )
        else:
            group = small.gap(
                box, zoom, "" if at in six else "+", regions.place(player, at) in scene.targets
            )
        yield _Thing(group, regions.place(player, at), box, twin.place(view, player, at))


def _hand(view: State, side: Side, zoom: float, player: int) -> Iterator[_Thing]:
    cards, play = view.hands[player], view.committed[player]
    count, free = len(cards), len(cards)
    if HIDDEN in cards:
        # Once a card lies face down, any of the seen ones may be that card.
        seen = () if play else view.seen[player]
        names = [""] * (count - len(seen) - bool(play)) + [name_of(view.deck[it]) for it in seen]
        for index, name in enumerate(names):
            note = pgettext("on a card", "seen") if name else ""
            box = side.held(index, count)
            yield _Thing(small.back(palette.PLAYERS[player], box, zoom, name, note))
        free = 0
    else:
        for index, card in enumerate(cards):
            if not play or play.card != card:
                box = side.held(index, count)
                group = small.face(view.deck[card], view.deck, None, box, zoom)
                yield _Thing(group, regions.card(card), box, twin.held_label(view, player, card))
    if free < HAND:
        first, last = side.held(free, HAND), side.held(HAND - 1, HAND)
        box = first._replace(width=last.right - first.x)
        yield _Thing(Group(()), regions.hand(player), box, twin.hand(view, player))


def _deck(view: State, layout: Layout, index: int) -> _Thing:
    cards, box, pen = view.decks[index], layout.decks[index], Pen(layout.zoom)
    words = ngettext(
        "Deck {deck}: {count} left", "Deck {deck}: {count} left", len(cards), deck=index + 1
    )
    pen.text((box.centre[0], box.y - 12), words, SMALL, palette.INK, bold=True, room=box.width + 10)
    for depth in range(min(len(cards), 3) - 1, 0, -1):
        under = box._replace(x=box.x + 2 * depth, y=box.y + 2 * depth)
        pen.rect(under, palette.SAND, palette.INK, 0.8, small.RADIUS)
    if cards:
        pen.shapes.append(small.face(view.deck[cards[0]], view.deck, None, box, layout.zoom))
    else:
        pen.shapes.append(small.gap(box, layout.zoom, pgettext("on a card", "empty")))
    return _Thing(pen.group(), regions.deck(index), box, twin.deck_label(view, index))


def _environments(view: State, scene: Scene, layout: Layout) -> Iterator[_Thing]:
    count = len(view.environments)
    for index, card in enumerate(view.environments):
        box, owner = layout.tile(index, count), twin.owner(view, index, scene.spoilers)
        group = small.tile(view.deck[card].environment, view.deck, owner, box, layout.zoom)
        yield _Thing(
            group, regions.environment(card), box, twin.environment_label(view, card, owner)
        )
    room = regions.environment("")
    if count < ENVIRONMENTS and room in scene.targets:
        box = layout.tile(count, count)
        yield _Thing(small.gap(box, layout.zoom, "+"), room, box, _("Room for an environment."))
    elif not count:
        yield _Thing(_frieze(layout))


@lru_cache(maxsize=8)
def _frieze(layout: Layout) -> Group:
    """An ornament for where the environments would lie."""
    pen = Pen(layout.zoom)
    for x in range(24, int(layout.width) - 12, 36):
        y = layout.tile(0, 0).centre[1]
        pen.figure("palmette", square(x, y, 28), palette.SAND, palette.CREAM)
    return pen.group()
