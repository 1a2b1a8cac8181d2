"""One card shown large: its conditions and enhancers in plain words, and its score itemised."""

from typing import NamedTuple

from tutor.games.pyramid.drawing import card as small
from tutor.games.pyramid.drawing.pen import TYPE_COLOURS, Pen, rebus_width, square
from tutor.games.pyramid.rules.cards import Card, Deck
from tutor.games.pyramid.rules.clauses import Clause, mark_of
from tutor.games.pyramid.rules.scoring import Tally
from tutor.games.pyramid.words.cards import clause_text
from tutor.games.pyramid.words.wording import figure, mark_name, name_of, signed
from tutor.language import _, cached
from tutor.pictures import palette, text
from tutor.pictures.shapes import Box, Group, Picture

_SIZE = 13
_LINE = 15
_PAD = 6
_FOCUS = "#fbe7ae"


class _Row(NamedTuple):
    words: str
    sign: str = ""
    value: str = ""
    clause: Clause | None = None
    """For shorter words, on a card with more to say than there is room for."""


def card_picture(
    card: Card, deck: Deck, width: float = 240, height: float = 336, environment: bool = False
) -> Picture:
    """One side of a card by itself, for a deck editor or for cutting out."""
    box = Box(1, 1, width - 2, height - 2)
    side = place(card, deck, (), box, 1) if environment else creature(card, deck, box, 1)
    return Picture(width, height, (side,))


def frame(pen: Pen, box: Box, title: str, colour: str) -> Box:
    """A large card's paper and head. Gives the room under the head."""
    head, largest = (28, 16) if box.height >= 170 else (20, 14)
    pen.rect(box, palette.PAPER, radius=small.RADIUS)
    size = max(min(largest, (box.width - 6) / max(text.width(title, 1, True), 1)), 12)
    small.banner(pen, box._replace(height=head), title, colour, size)
    return Box(box.x, box.y + head, box.width, box.height - head)


def split(body: Box, under: float, beside: float) -> tuple[Box, Box]:
    """Room for a picture, and so much for words under it or, in a low room, beside it."""
    if body.width > 1.6 * body.height:
        field = body._replace(width=max(body.width - beside, 56))
        return field, Box(field.right, body.y, body.width - field.width, body.height)
    field = body._replace(height=max(body.height - under, 0))
    return field, Box(body.x, field.bottom, body.width, body.height - field.height)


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
    burned: bool = False,
) -> Group:
    """`focus` is the line that the count has reached: 0 for the base strength, then each clause."""
    pen = Pen(zoom)
    body = frame(pen, box, name_of(card), TYPE_COLOURS[card.type])
    glaze = (small.ASH, small.CHAR) if burned else small.GLAZES[card.time]
    beside = body.width > 1.6 * body.height
    left = min(body.height * 1.15, body.width * 0.3) if beside else 0
    rows = _rows(card, deck, worth, note, focus)
    marks = _mark_rows((card.type, card.time, *card.traits), body.width - left - 12)
    room = body.width - left - 28 - (28 if worth else 0)
    lines = [text.wrap(row.words, room + (0 if row.sign else 16), _SIZE) for row in rows]
    needed = sum(len(wrapped) * _LINE + _PAD for wrapped in lines) + 19 * len(marks) + 12
    if needed + (0 if beside else 60) > body.height or any(
        "…" in "".join(wrapped) for wrapped in lines
    ):
        _brief(pen, card, glaze, deck, rows, body, left, focus)
        return edged(pen, box)
    high = 0 if beside else min(body.height - needed, max(body.width * 0.9, body.height * 0.55))
    _field(pen, card, glaze, body._replace(width=left) if beside else body._replace(height=high))
    x, y = body.x + left, body.y + high + 4
    for row_of_marks in marks:
        for offset, mark in row_of_marks:
            pen.rebus((x + 7 + offset, y + 9), f"[{mark}] {mark_name(mark)}", body.width - left)
        y += 19
    pen.line([(x + 6, y + 1), (box.right - 6, y + 1)], palette.CLAY)
    y += 3
    for index, (row, wrapped) in enumerate(zip(rows, lines, strict=True)):
        height = len(wrapped) * _LINE + _PAD
        last = bool(worth) and index == len(rows) - 1
        if last:
            y = max(y, box.bottom - height - 4)
            pen.line([(x + 6, y), (box.right - 6, y)], palette.INK)
        _line(pen, row, Box(x, y, box.right - x, height), (_LINE + _PAD) / 2, index == focus)
        for step, line in enumerate(wrapped):
            at = x + (24 if row.sign else 8), y + (_LINE + _PAD) / 2 + step * _LINE
            pen.text(at, line, _SIZE, align="left", bold=last)
        y += height
    return edged(pen, box)


def _line(pen: Pen, row: _Row, box: Box, middle: float, lit: bool) -> None:
    """All of a row but its words."""
    if lit:
        pen.rect(Box(box.x + 3, box.y, box.width - 6, box.height), _FOCUS, radius=4)
    if row.sign:
        small.verdict(pen, row.sign, (box.x + 13, box.y + middle), 13)
    if row.value:
        pen.text((box.right - 7, box.y + middle), row.value, 14, align="right", bold=True)


def _brief(
    pen: Pen,
    card: Card,
    glaze: tuple[str, str],
    deck: Deck,
    rows: list[_Row],
    body: Box,
    left: float,
    focus: int | None,
) -> None:
    """For a small room: the signs and the sum on one line, then the clauses, in words or badges."""
    said = [row for row in rows[1:] if row.clause or not row.value]
    room = body.width - left - 27 - (28 if any(row.value for row in said) else 0)
    lines = [text.wrap(row.words, room, 12) for row in said]
    free = body.height - 23 - (0 if left else 44)
    if sum(14 * len(wrapped) + 3 for wrapped in lines) > free or any(
        "…" in "".join(wrapped) for wrapped in lines
    ):
        said = [row for row in said if row.clause][: int(body.height - 23) // 17]
        lines = [(small.badge(row.clause, deck, room),) for row in said if row.clause]
    high = 0 if left else body.height - 26 - sum(14 * len(wrapped) + 3 for wrapped in lines)
    if left or high >= 30:
        _field(pen, card, glaze, body._replace(width=left) if left else body._replace(height=high))
    x, y = body.x + left, body.y + (high if high >= 30 else 0) + 2
    totalled = len(rows) > 1 and rows[-1].value and not rows[-1].clause
    total = f"= {rows[-1].value}" if totalled else ""
    _line(pen, _Row("", "", total), Box(x, y, body.right - x, 19), 10, focus == 0)
    marks = card.type, card.time, *card.traits
    named = "  ".join(f"[{mark}] {mark_name(mark)}" for mark in marks)
    across = body.right - x - 12 - (46 if total else 0)
    signs = "".join(f"[{mark}]" for mark in marks)
    pen.rebus((x + 6, y + 10), named if rebus_width(named) <= across else signs, across + 8)
    y += 20
    for index, (row, wrapped) in enumerate(zip(said, lines, strict=True), 1):
        height = 14 * len(wrapped) + 3
        _line(pen, row, Box(x, y, body.right - x, height), 8.5, index == focus)
        for step, line in enumerate(wrapped):
            pen.rebus((x + (23 if row.sign else 8), y + 8.5 + 14 * step), line, room + 8)
        y += height


@cached(16)
def place(
    card: Card, deck: Deck, notes: tuple[str, ...], box: Box, zoom: float, colour: str = palette.INK
) -> Group:
    """A card's environment side, with as many of the notes as there is room for."""
    pen, environment = Pen(zoom), card.environment
    body = frame(pen, box, name_of(environment), colour)
    words = (clause_text(environment, deck), *notes)
    lines = sum(len(text.wrap(paragraph, body.width - 12, _SIZE)) * 16 + 4 for paragraph in words)
    under = min(max(lines + 12, body.height - body.width * 0.8), body.height - 56)
    field, rest = split(body, under, body.width - min(body.height * 1.2, body.width * 0.3))
    ink, ground = small.GLAZES["day"]
    stage = glazed(pen, field, ink, ground)
    size = min(stage.width, stage.height)
    pen.figure("temple", square(*stage.centre, size), ink, ground)
    if mark_of(environment):
        pen.medal(mark_of(environment), (stage.centre[0], stage.centre[1] + size * 0.1), size * 0.3)
    small.prize(pen, environment, (field.x + 17, stage.y + 17), 28)
    y = rest.y + (8 if rest.height > 100 else 3)
    for index, paragraph in enumerate(words):
        room = Box(rest.x + 6, y, rest.width - 12, rest.bottom - y)
        if index and 16 * len(text.wrap(paragraph, room.width, _SIZE)) > room.height:
            break
        y = pen.paragraph(room, paragraph) + 4
    return edged(pen, box)


def glazed(pen: Pen, field: Box, ink: str, ground: str) -> Box:
    """A piece of a vase, with a Greek key along its foot if it is large. Gives the room above."""
    pen.rect(field, ground)
    if field.height < 90:
        return field.grown(-3)
    pen.meander(Box(field.x + 4, field.bottom - 14, field.width - 8, 10), ink)
    pen.line([(field.x + 1, field.bottom - 18), (field.right - 1, field.bottom - 18)], ink, 1.5)
    return Box(field.x + 4, field.y + 5, field.width - 8, field.height - 23)


def _field(pen: Pen, card: Card, glaze: tuple[str, str], field: Box) -> None:
    ink, ground = glaze
    stage = glazed(pen, field, ink, ground)
    coin = 30 if min(field.width, field.height) >= 110 else 23
    # The emblem keeps clear of the strength: beside it, or under it, whichever leaves it larger.
    beside = Box(stage.x + coin, stage.y, stage.width - coin, stage.height)
    under = Box(stage.x, stage.y + coin, stage.width, stage.height - coin)
    stage = max(beside, under, key=lambda room: min(room.width, room.height))
    size = min(stage.width, stage.height)
    x = max(field.centre[0], stage.x + size / 2)
    small.emblem(pen, card, square(x, stage.centre[1], size), ink, ground)
    small.strength(pen, card.strength, (field.x + coin / 2 + 3, field.y + coin / 2 + 3), coin)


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


def _rows(card: Card, deck: Deck, worth: Tally | None, note: str, focus: int | None) -> list[_Row]:
    """In the count, the lines after the one in focus are not yet worked out."""
    clauses: tuple[Clause, ...] = card.conditions + card.enhancers
    reached = 0 if worth is None else len(clauses) if focus is None else focus
    signs = small.verdicts(card, worth)[:reached] + small.verdicts(card, None)[reached:]
    points: list[int | None] = [None] * len(card.conditions)
    points += [boost.points if worth.enhanced else 0 for boost in worth.boosts] if worth else []
    points = points[:reached] + [None] * (len(clauses) - reached)
    rows = [_Row(_("Base strength"), "", str(card.strength))]
    rows += [
        _Row(clause_text(clause, deck), sign, "" if n is None else signed(n) if n else "0", clause)
        for clause, sign, n in zip(clauses, signs, points, strict=True)
    ]
    if note:
        rows.append(_Row(note))
    total = card.strength + sum(filter(None, points))
    return [*rows, _Row(_("Worth now"), "", figure(total))] if worth else rows
