"""A trick: its two creatures, what decided it, and the order of the types."""

from tutor.games.pyramid.drawing import card as small
from tutor.games.pyramid.drawing import large_card as large
from tutor.games.pyramid.drawing.pen import TYPE_COLOURS, Pen, Shown, fitting, rebus_width, square
from tutor.games.pyramid.rules import regions
from tutor.games.pyramid.rules.cards import TYPES, Card, Deck
from tutor.games.pyramid.rules.options import Hierarchy, beaten_by, scale
from tutor.games.pyramid.words.wording import mark_name
from tutor.language import _, cached, pgettext
from tutor.pictures import palette, text
from tutor.pictures.shapes import Box, Group

_LADDER = 130
"""The least height for a row to each type."""


@cached(16)
def draw(
    played: tuple[Card, ...],
    deck: Deck,
    hierarchy: Hierarchy,
    winner: int | None,
    room: Box,
    zoom: float,
) -> Shown:
    """The winner wears the wreath, and the loser is the smaller."""
    pen, inner = Pen(zoom), room.grown(-7)
    pen.rect(room, palette.SAND, radius=small.RADIUS)
    if room.width > 1.3 * room.height:
        wide = min(inner.width * 0.31, inner.height * 1.3)
        first = inner._replace(width=wide)
        rest = Box(first.right + 6, inner.y, inner.width - 2 * wide - 12, inner.height)
    else:
        wide = inner.width / 2 - 4
        first = Box(inner.x, inner.y + 6, wide, min(wide * 1.55, inner.height * 0.48))
        rest = Box(inner.x, first.bottom + 8, inner.width, inner.bottom - first.bottom - 8)
    boxes = [first, first._replace(x=inner.right - wide)]
    if winner is not None:
        lost = boxes[1 - winner]
        boxes[1 - winner] = lost._replace(y=lost.y + lost.height * 0.22, height=lost.height * 0.78)
    for player, (card, box) in enumerate(zip(played, boxes, strict=True)):
        pen.rect(box.grown(3), palette.PLAYERS[player], radius=small.RADIUS + 2)
        pen.shapes.append(small.face(card, deck, None, box, zoom))
    if winner is not None:
        pen.shapes += small.glow(boxes[winner], zoom), small.laurel(boxes[winner], zoom)
    head = rest._replace(height=min(rest.height * 0.58, 64))
    _contest(pen, played, winner, head)
    _order(pen, hierarchy, Box(rest.x, head.bottom, rest.width, rest.bottom - head.bottom))
    names = regions.cards(card.id for card in played)
    return Shown(pen.group(), tuple(zip(names, boxes, strict=True)))


@cached(8)
def reference(hierarchy: Hierarchy, room: Box, zoom: float) -> Group:
    """What the panel shows while a card is chosen for a trick."""
    pen = Pen(zoom)
    body = large.frame(pen, room, fitting(room.width - 6, _("The order of types"), ""), palette.INK)
    field, rest = large.split(body, min(body.height * 0.58, 178), 230)
    ink, ground = small.GLAZES["twilight"]
    stage = large.glazed(pen, field, ink, ground)
    pen.figure("helmet", square(*stage.centre, min(stage.width, stage.height)), ink, ground)
    _order(pen, hierarchy, rest.grown(-5), palette.PAPER)
    return large.edged(pen, room)


def _contest(pen: Pen, played: tuple[Card, ...], winner: int | None, room: Box) -> None:
    """The two types or, if they are the same, the two strengths, and which is greater."""
    (x, y), size = room.centre, min(room.height - 6, room.width / 3, 46)
    same = played[0].type == played[1].type
    for card, way in zip(played, (-1, 1), strict=True):
        at = x + way * size * 0.98, y
        if same and winner is not None:
            small.strength(pen, card.strength, at, size)
        else:
            pen.medal(card.type, at, size)
    tied = same and played[0].strength == played[1].strength
    sign = "?" if winner is None else "=" if tied else "><"[winner]
    pen.text((x, y), sign, max(size * 0.85, 14), bold=True)


def _order(pen: Pen, hierarchy: Hierarchy, room: Box, ground: str = palette.SAND) -> None:
    order = scale(hierarchy)
    if room.height >= _LADDER:
        _ladder(pen, hierarchy, room)
    elif order:
        chain = " > ".join(f"[{type_}]" for type_ in order)
        size = min(room.width * 12 / rebus_width(chain), room.height * 0.7, 22)
        pen.centred(room.centre, chain if size >= 12 else chain.replace(" ", ""), max(size, 12))
    else:
        for index, type_ in enumerate(TYPES):
            row, column = divmod(index, 2)
            losers = "".join(f"[{loser}]" for loser in beaten_by(hierarchy, type_))
            at = room.x + room.width * (column + 0.5) / 2, room.centre[1] + 16 * (row - 0.5)
            pen.centred(at, f"[{type_}]>{losers}" if losers else "", 12, ground)


def _ladder(pen: Pen, hierarchy: Hierarchy, room: Box) -> None:
    order = scale(hierarchy) or list(TYPES)
    note = text.wrap(_("Same type? Strength decides."), room.width, 12)
    step = min((room.height - 15 * len(note) - 6) / len(order), 40)
    indent = 30 + max(text.width(mark_name(type_), 14, True) for type_ in order)
    named = indent + 56 <= room.width
    indent = indent if named else 28
    for index, type_ in enumerate(order):
        row = Box(room.x, room.y + 2 + index * step, room.width, step - 3)
        y = row.centre[1]
        pen.rect(row, palette.CREAM, radius=5)
        pen.sign(type_, (row.x + 13, y), 18, palette.CREAM)
        if named:
            pen.text((row.x + 26, y), mark_name(type_), 14, TYPE_COLOURS[type_], "left", True)
        signs = "".join(f"[{loser}]" for loser in beaten_by(hierarchy, type_))
        if signs:
            beats = pgettext("badge", "beats {signs}", signs=signs)
            longest = rebus_width(beats) + 14 * (3 - signs.count("["))
            words = beats if longest <= row.width - indent else f"> {signs}"
            pen.rebus((row.x + indent, y), words, row.width, palette.CREAM)
    for index, line in enumerate(note):
        pen.text((room.centre[0], room.y + len(order) * step + 11 + 15 * index), line)
