"""One card shown large: its conditions and enhancers in plain words, and its score itemised."""

from typing import NamedTuple

from tutor.games.pyramid.drawing import card as small
from tutor.games.pyramid.drawing.pen import TYPE_COLOURS, Pen, square
from tutor.games.pyramid.rules.cards import Card, Deck
from tutor.games.pyramid.rules.scoring import Tally
from tutor.games.pyramid.words.cards import clause_badge, clause_text
from tutor.games.pyramid.words.wording import figure, mark_name, name_of, signed
from tutor.language import _, cached
from tutor.pictures import palette, text
from tutor.pictures.shapes import Box, Group, Picture

HEAD = 28

_SIZE, _LINE, _PAD = 13, 15, 6
_FOCUS = "#fbe7ae"


class _Row(NamedTuple):
    words: str
    sign: str = ""
    value: str = ""
    badge: str = ""
    """Shorter words, for a card with more to say than there is room for."""


def card_picture(
    card: Card, deck: Deck, width: float = 240, height: float = 336, environment: bool = False
) -> Picture:
    """One side of a card by itself, for a deck editor or for cutting out."""
    box = Box(1, 1, width - 2, height - 2)
    side = place(card, deck, (), box, 1) if environment else creature(card, deck, box, 1)
    return Picture(width, height, (side,))


def frame(pen: Pen, box: Box, title: str, colour: str) -> Box:
    """A large card's paper and head. Gives the room under the head."""
    pen.rect(box, palette.PAPER, radius=small.RADIUS)
    small.banner(pen, box._replace(height=HEAD), title, colour, 16)
    return Box(box.x, box.y + HEAD, box.width, box.height - HEAD)


def edged(pen: Pen, box: Box) -> Group:
    pen.rect(box, None, palette.INK, 1.5, small.RADIUS)
    return pen.group()


@cached(64)
def creature(
    card: Card,
    deck: Deck,
    box: Box,
    zoom: float,
    worth: Tally | None = None,
    note: str = "",
    focus: int | None = None,
) -> Group:
    """`focus` is the line to light: 0 for the base strength, then the conditions and enhancers."""
    pen = Pen(zoom)
    body = frame(pen, box, name_of(card), TYPE_COLOURS[card.type])
    rows = _rows(card, deck, worth, note)
    beside = body.width > 1.6 * body.height
    left = min(body.height, body.width * 0.36) if beside else 0
    room = body.width - left - 30 - (28 if worth else 0)
    lines = [text.wrap(row.words, room, _SIZE) for row in rows]
    marks = _mark_rows((card.type, card.time, *card.traits), body.width - left - 12)
    needed = sum(len(it) * _LINE + _PAD for it in lines) + 19 * len(marks) + 12
    brief = needed > body.height
    if brief:
        needed = len(rows) * _LINE + 19 * len(marks) + 8
    high = 0 if beside else min(body.height - needed, max(body.width * 0.74, body.height * 0.55))
    if beside or high >= 44:
        _field(pen, card, body._replace(width=left) if beside else body._replace(height=high))
    x, y = body.x + left, body.y + (high if high >= 44 else 0) + 4
    for row_of_marks in marks:
        for offset, mark in row_of_marks:
            pen.rebus(
                (x + 7 + offset, y + 9),
                f"[{mark}] {mark_name(mark)}",
                body.width - left - 7 - offset,
            )
        y += 19
    pen.line([(x + 6, y + 1), (box.right - 6, y + 1)], palette.CLAY)
    y += 3
    for index, (row, wrapped) in enumerate(zip(rows, lines, strict=True)):
        height = _LINE if brief else len(wrapped) * _LINE + _PAD
        last = bool(worth) and index == len(rows) - 1
        if last:
            y = max(y, box.bottom - height - 4)
            pen.line([(x + 6, y), (box.right - 6, y)], palette.INK)
        if y + height > box.bottom:
            break
        if index == focus:
            pen.rect(Box(x + 3, y, box.right - x - 6, height), _FOCUS, radius=4)
        middle = y + (_LINE if brief else _LINE + _PAD) / 2
        indent = x + (24 if row.sign else 8)
        if row.sign:
            small.verdict(pen, row.sign, (x + 13, middle), 13)
        if brief:
            pen.rebus((indent, middle), row.badge or row.words, room)
        for step, line in enumerate(() if brief else wrapped):
            pen.text((indent, middle + step * _LINE), line, _SIZE, align="left", bold=last)
        if row.value:
            pen.text((box.right - 7, middle), row.value, 14, align="right", bold=True)
        y += height
    return edged(pen, box)


@cached(16)
def place(card: Card, deck: Deck, notes: tuple[str, ...], box: Box, zoom: float) -> Group:
    """A card's environment side."""
    pen, environment = Pen(zoom), card.environment
    body = frame(pen, box, name_of(environment), palette.INK)
    words = (clause_text(environment, deck), *notes)
    if body.width > 1.6 * body.height:
        field = body._replace(width=body.height)
        rest = Box(field.right, body.y, body.width - field.width, body.height)
    else:
        lines = sum(len(text.wrap(it, body.width - 20, _SIZE)) * 16 + 6 for it in words)
        field = body._replace(height=min(body.height - lines - 16, body.width * 0.8))
        rest = Box(body.x, field.bottom, body.width, body.height - field.height)
    ink, ground = small.GLAZES["day"]
    stage = glazed(pen, field, ink, ground)
    size = min(stage.width, stage.height)
    pen.figure("temple", square(*stage.centre, size), ink, ground)
    if environment.of:
        pen.medal(environment.of, (stage.centre[0], stage.centre[1] + size * 0.1), size * 0.3)
    small.prize(pen, environment, (field.x + 22, stage.y + 22), 32)
    y = rest.y + 10
    for paragraph in words:
        y = pen.paragraph(Box(rest.x + 10, y, rest.width - 20, rest.bottom - y), paragraph) + 6
    return edged(pen, box)


def glazed(pen: Pen, field: Box, ink: str, ground: str) -> Box:
    """A piece of a vase, with a Greek key along its foot if it is large. Gives the room above."""
    pen.rect(field, ground)
    if field.height < 90:
        return field.grown(-3)
    pen.meander(Box(field.x + 4, field.bottom - 14, field.width - 8, 10), ink)
    pen.line([(field.x + 1, field.bottom - 18), (field.right - 1, field.bottom - 18)], ink, 1.5)
    return Box(field.x + 4, field.y + 5, field.width - 8, field.height - 23)


def _field(pen: Pen, card: Card, field: Box) -> None:
    ink, ground = small.GLAZES[card.time]
    stage = glazed(pen, field, ink, ground)
    small.emblem(pen, card, square(*stage.centre, min(stage.width, stage.height)), ink, ground)
    small.strength(pen, card.strength, (field.x + 20, field.y + 20), 30)


def _mark_rows(marks: tuple[str, ...], room: float) -> list[list[tuple[float, str]]]:
    rows: list[list[tuple[float, str]]] = [[]]
    x = 0.0
    for mark in marks:
        width = 16 + text.width(mark_name(mark), 12)
        if x + width > room:
            rows.append([])
            x = 0
        rows[-1].append((x, mark))
        x += width + 6
    return rows


def _rows(card: Card, deck: Deck, worth: Tally | None, note: str) -> list[_Row]:
    values = [""] * (len(card.conditions) + len(card.enhancers))
    if worth:
        points = (boost.points * worth.enhanced for boost in worth.boosts)
        values[len(card.conditions) :] = [signed(it) if it else "0" for it in points]
    clauses = zip(
        card.conditions + card.enhancers, small.verdicts(card, worth), values, strict=True
    )
    rows = [_Row(_("Base strength"), "", str(card.strength))]
    rows += [
        _Row(clause_text(clause, deck), sign, value, clause_badge(clause, deck))
        for clause, sign, value in clauses
    ]
    if note:
        rows.append(_Row(note))
    return [*rows, _Row(_("Worth now"), "", figure(worth.points))] if worth else rows
