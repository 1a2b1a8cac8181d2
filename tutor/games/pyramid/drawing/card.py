"""A card as it lies on the table: face up, face down, burned, or as an environment."""

from functools import lru_cache

from tutor.games.pyramid.drawing.pen import SMALL, TYPE_COLOURS, Pen, figures, rebus_width, square
from tutor.games.pyramid.rules.cards import Card, Deck
from tutor.games.pyramid.rules.clauses import Clause, Environment
from tutor.games.pyramid.rules.scoring import Tally
from tutor.games.pyramid.words.cards import clause_badge, clause_signs
from tutor.games.pyramid.words.wording import figure, name_of, player_tag, signed
from tutor.language import cached, pgettext
from tutor.pictures import palette, text
from tutor.pictures.shapes import Box, Group

# A creature's time is its style of pottery: black figures by day, red figures by night.
GLAZES = {
    "day": (palette.INK, "#f3c676"),
    "twilight": (palette.INK, "#dd8145"),
    "night": ("#eea05e", palette.INK),
}
ASH = "#6b5d53"
CHAR = "#2e2622"
EMBER = "#f09a4e"
RADIUS = 6

_GAP = "#f2e6cd"
_NAME = 17
_SECOND_LINE = 12
_BADGE = 15
_TILE_PRINTS: tuple[tuple[float, bool], ...] = (13, True), (SMALL, True), (SMALL, False)
"""The size and boldness of an environment's name, best first."""
_NAMED = 68
"""The least width and height of a card that bears its name."""


def emblem(pen: Pen, card: Card, box: Box, ink: str, ground: str) -> None:
    """A card's drawing or, if it has none, a vase with its initial."""
    name = f"creature-{card.emblem or card.id}"
    if name in figures():
        pen.figure(name, box, ink, ground)
        return
    pen.figure("vase", box, ink, ground)
    at = box.centre[0], box.y + box.height * 0.52
    pen.text(at, name_of(card)[:1].upper(), max(box.height * 0.3, SMALL), ground, bold=True)


def banner(pen: Pen, box: Box, words: str, colour: str, size: float) -> None:
    """The coloured head of a card."""
    pen.rect(box, colour, radius=RADIUS)
    pen.rect(Box(box.x, box.centre[1], box.width, box.height / 2), colour)
    at = box.centre[0], box.centre[1] + 0.5
    if words:
        pen.text(at, words, size, palette.PAPER, bold=True, room=box.width - 4)


def _name_lines(name: str, room: float, most: int) -> tuple[str, ...]:
    """A whole name in the smallest print, on no more than so many lines, or else nothing."""
    lines = text.wrap(name, room, SMALL)
    return lines if len(lines) <= most and " ".join(lines) == name else ()


def _write(pen: Pen, head: Box, lines: tuple[str, ...], ink: str, bold: bool = False) -> None:
    x, y = head.centre
    for index, line in enumerate(lines):
        at = x, y + _SECOND_LINE * (index - (len(lines) - 1) / 2)
        pen.text(at, line, SMALL, ink, bold=bold, room=head.width - 2)


def strength(pen: Pen, points: int, at: tuple[float, float], size: float) -> None:
    pen.circle(at, size / 2, palette.PAPER, palette.INK, 1.2)
    pen.text(at, figure(points), max(size * (0.6 if 0 <= points < 100 else 0.42), SMALL), bold=True)


def verdicts(card: Card, worth: Tally | None) -> list[str]:
    """For each condition and then each enhancer, the name of the drawing that goes before it."""
    if worth is None:
        return ["lock"] * len(card.conditions) + ["spark"] * len(card.enhancers)
    return [
        *("tick" if check.holds else "cross" for check in worth.checks),
        *("tick" if boost.points and worth.enhanced else "idle" for boost in worth.boosts),
    ]


def verdict(pen: Pen, name: str, at: tuple[float, float], size: float) -> None:
    colour = {"tick": palette.GOOD, "cross": palette.BAD}.get(name, palette.MUTED)
    pen.figure(name, square(*at, size), colour, palette.PAPER)


def badge(clause: Clause, deck: Deck, room: float) -> str:
    """A clause in a few words if they fit, or else in signs."""
    words = clause_badge(clause, deck)
    return words if rebus_width(words) <= room else clause_signs(clause)


@cached(512)
def face(
    card: Card, deck: Deck, worth: Tally | None, box: Box, zoom: float, counted: int | None = None
) -> Group:
    """A face-up creature, with as much of its print as there is room for and none on its art.

    With its tally, the badges say what is met. `counted` is what the final count has made of it.
    """
    pen = Pen(zoom)
    colour = TYPE_COLOURS[card.type]
    name = name_of(card)
    pen.rect(box, palette.PAPER, radius=RADIUS)
    bold = text.width(name, SMALL, True) <= box.width - 2
    most_lines = 2 if box.height >= _NAMED + _SECOND_LINE else 1
    lines = _name_lines(name, box.width - 2, most_lines)
    if not lines and f"creature-{card.id}" not in figures():
        lines = (name,)
    named = bool(lines) and box.width >= 58
    named &= box.height >= _NAMED - (14 if box.width >= 96 else 0)
    head = box._replace(height=_NAME if box.height >= 50 else 15)
    if named:
        head = box._replace(height=_NAME + _SECOND_LINE * (len(lines) - 1))
    banner(pen, head, "", colour, SMALL)
    body = Box(box.x, head.bottom, box.width, box.height - head.height)
    rows = min(len(card.conditions + card.enhancers), 2)
    numbers, field = head, body
    if named:
        _write(pen, head, lines, palette.PAPER, bold)
        numbers = body._replace(height=18)
    # Where art above the print would crowd the print out, the art stands beside it.
    is_crowded = box.bottom - numbers.bottom - rows * _BADGE - 2 < 20
    if named and box.width >= 106 and (box.width > 1.45 * box.height or is_crowded):
        field = body._replace(width=min(body.height + 14, box.width - 72))
        numbers = numbers._replace(x=field.right, width=box.right - field.right)
        rows, foot = (rows if rows * _BADGE <= body.height - 17 else 0), numbers.bottom
    else:
        spare = box.bottom - numbers.bottom - rows * _BADGE - 2
        least_art = 20 if box.width >= 96 or len(lines) > 1 else 34
        if box.width < _NAMED or spare < least_art:
            rows = 0
        foot = box.bottom - (rows * _BADGE + 2 if rows else 0)
        field = Box(box.x, numbers.bottom, box.width, foot - numbers.bottom)
    _art(pen, card, field, field.bottom >= box.bottom - 1)
    _numbers(pen, card, worth, counted, numbers, named)
    _badges(pen, card, deck, worth, Box(numbers.x, foot, numbers.width, _BADGE), rows)
    pen.rect(box, None, palette.INK, 1.3, RADIUS)
    return pen.group()


def _art(pen: Pen, card: Card, field: Box, rounded: bool) -> None:
    """The emblem, with the signs of its time and traits in a column beside it."""
    ink, ground = GLAZES[card.time]
    pen.rect(field, ground, radius=RADIUS * rounded)
    if rounded:
        pen.rect(field._replace(height=field.height / 2), ground)
    marks = (card.time, *card.traits)
    size = min((field.height - 2) / max(len(marks), 2), field.width / 4, 16)
    stage = field._replace(width=field.width - size - 1)
    emblem(pen, card, square(*stage.centre, min(stage.width, stage.height) - 2), ink, ground)
    for index, mark in enumerate(marks):
        at = square(field.right - size / 2 - 2, field.y + 1.5 + size * (index + 0.5), size - 2)
        pen.figure(f"sign-{mark}", at, ink, ground)


def _numbers(
    pen: Pen, card: Card, worth: Tally | None, counted: int | None, row: Box, on_paper: bool
) -> None:
    """The type, the strength, and what the enhancers add or the count has reached."""
    colour, y = TYPE_COLOURS[card.type], row.centre[1] + 0.5
    ink, ground = (colour, palette.PAPER) if on_paper else (palette.PAPER, colour)
    size = 15 if on_paper else 13 if row.width >= 62 else SMALL
    pen.figure(f"sign-{card.type}", square(row.x + size / 2 + 2.5, y, size - 1), ink, ground)
    x, points = row.x + size + 3.5, figure(card.strength)
    extra = signed(worth.bonus) if worth and worth.bonus else ""
    extra = extra if counted is None else figure(counted)
    room = row.right - x - text.width(points, size) - 4
    if counted is None and text.width(extra, SMALL) > room:
        extra = extra[:1]
    if counted is None or text.width(extra, SMALL) <= room:
        pen.text((x, y), points, size, palette.INK if on_paper else ink, "left", True)
    if extra and (counted is not None or text.width(extra, SMALL) <= room + 1):
        width = text.width(extra, SMALL) + 3
        gains = palette.GOOD if worth and worth.bonus > 0 else palette.BAD
        fill, ink = (palette.PAPER, gains) if counted is None else (palette.GOLD, palette.INK)
        pill = Box(row.right - width - 1, row.y + 1, width, row.height - 2)
        pen.rect(pill, fill, radius=5)
        pen.text((pill.centre[0], y), extra, SMALL, ink, bold=True)


def _badges(pen: Pen, card: Card, deck: Deck, worth: Tally | None, first: Box, rows: int) -> None:
    clauses, signs = card.conditions + card.enhancers, verdicts(card, worth)
    for index, clause in enumerate(clauses[:rows]):
        y, room = first.centre[1] + 0.5 + _BADGE * index, first.width - 15
        if index and len(clauses) > 2:
            for step, other in enumerate(signs[1 : 1 + int(room // 11)]):
                verdict(pen, other, (first.x + 8.5 + 11 * step, y), 11)
        else:
            verdict(pen, signs[index], (first.x + 8, y), 11)
            pen.rebus((first.x + 15, y), badge(clause, deck, room), room + 2)


@lru_cache(maxsize=64)
def back(colour: str, box: Box, zoom: float, name: str = "", note: str = "") -> Group:
    """A card whose face does not show, with its name if the viewer knows it and it fits."""
    pen = Pen(zoom)
    pen.rect(box, colour, palette.INK, 1.3, RADIUS)
    pen.rect(box.grown(-3.5), None, palette.SAND, 1, 3)
    lines = [line for line in (name, note) if line and text.width(line, SMALL) <= box.width - 8]
    lines = lines[: max(int(box.height - 32) // 14, 0)]
    top = box.bottom - 14 * len(lines) - (5 if lines else 0)
    size = min(box.width, top - box.y) * 0.66
    pen.figure("palmette", square(box.centre[0], (box.y + top) / 2, size), palette.SAND, colour)
    for index, line in enumerate(lines):
        pen.text((box.centre[0], top + 14 * index + 5), line, fill=palette.PAPER)
    return pen.group()


@cached(32)
def burned(card: Card, box: Box, zoom: float) -> Group:
    pen, (x, y) = Pen(zoom), box.centre
    pen.figure("cinder", box, CHAR, EMBER)
    name, word = name_of(card), pgettext("on a card", "burned")
    tall = box.height >= _NAMED
    emblem(
        pen,
        card,
        square(x, y, min(box.width - 12, box.height - 8 - (32 if tall else 0))),
        ASH,
        CHAR,
    )
    if tall and text.width(name, SMALL) <= box.width - 6:
        pen.text((x, box.y + 13), name, fill=palette.SAND)
    width = text.width(word, SMALL, True)
    if tall and width <= box.width - 26:
        pen.figure("sign-fire", square(x - width / 2 - 2, box.bottom - 15, 15), EMBER, CHAR)
        pen.text((x + 8, box.bottom - 14), word, fill=EMBER, bold=True)
    else:
        pen.figure("sign-fire", square(box.right - 11, box.bottom - 12, 15), EMBER, CHAR)
    return pen.group()


@lru_cache(maxsize=64)
def gap(box: Box, zoom: float, invites: bool = False) -> Group:
    """Where a card could lie."""
    pen = Pen(zoom)
    pen.rect(box.grown(-1), palette.ACCENT_PALE if invites else _GAP, palette.CLAY, 1, RADIUS)
    if invites:
        pen.text(box.centre, "+", 22, palette.ACCENT)
    return pen.group()


@lru_cache(maxsize=64)
def glow(box: Box, zoom: float) -> Group:
    pen, line = Pen(zoom), 4 if box.width >= _NAMED and box.height >= _NAMED else 3
    pen.rect(box.grown(line / 2), None, palette.INK, line + 2, RADIUS + 2)
    pen.rect(box.grown(line / 2), None, palette.GOLD, line, RADIUS + 2)
    return pen.group()


@lru_cache(maxsize=16)
def laurel(box: Box, zoom: float) -> Group:
    """The wreath of a trick's winner, on the corner of its card."""
    pen, size = Pen(zoom), min(max(box.height * 0.36, 22), 38)
    at = box.right - size * 0.32, box.bottom - size * 0.36
    pen.circle(at, size / 2, palette.GOLD, palette.INK, 1.5)
    pen.figure("wreath", square(*at, size * 0.8), palette.INK, palette.GOLD)
    return pen.group()


def prize(pen: Pen, environment: Environment, at: tuple[float, float], size: float) -> None:
    """An environment's points, under a crown if it waits for the end."""
    x, y = at
    if environment.crowned:
        pen.figure(
            "crown", square(x, y - size * 0.42, size * 0.8), palette.TERRACOTTA, palette.GOLD
        )
        y, size = y + size * 0.17, size * 0.86
    pen.circle((x, y), size / 2, palette.GOLD, palette.INK, 1.2)
    pen.text((x, y), figure(environment.points), max(size * 0.5, SMALL), bold=True)


@cached(32)
def tile(
    environment: Environment,
    deck: Deck,
    owner: int | None,
    box: Box,
    zoom: float,
    names: tuple[str, ...] = (),
) -> Group:
    """An environment. Once it is taken it has its owner's colour and tag."""
    pen, name = Pen(zoom), name_of(environment)
    colour = palette.INK if owner is None else palette.PLAYERS[owner]
    pen.rect(box, palette.PAPER, radius=RADIUS)
    tag = "" if owner is None else player_tag(owner, names)
    if box.width >= 140:
        prize(pen, environment, (box.x + 19, box.centre[1]), 29)
        x, room = box.x + 38, box.width - 40
        for size, bold in _TILE_PRINTS:
            if text.width(name, size, bold) <= room - (28 if tag else 0):
                pen.text((x, box.y + box.height * 0.3), name, size, align="left", bold=bold)
                break
        y = box.y + box.height * 0.72
        pen.rebus((x, y), badge(environment, deck, room), room)
        if tag:
            pen.tag((box.right - 8 - text.width(tag, SMALL, True) / 2, box.y + 12), tag, colour)
    else:
        words = (f"{tag}: {name}", f"{tag} {name}", tag) if tag else (name,)
        most_lines = 2 if box.height >= 40 and not tag else 1
        fitted = (_name_lines(wording, box.width - 2, most_lines) for wording in words)
        lines = next(filter(None, fitted), ())
        head = box._replace(height=25 if lines[1:] else 15)
        banner(pen, head, "", palette.SAND if owner is None else colour, SMALL)
        _write(pen, head, lines, palette.PAPER if tag else palette.INK)
        y = (head.bottom + box.bottom) / 2
        pen.circle((box.x + 13, y), min(10.5, y - head.bottom), palette.GOLD, palette.INK)
        pen.text((box.x + 13, y), figure(environment.points), bold=True)
        x = box.x + 26
        if environment.crowned:
            pen.figure(
                "crown",
                square(x + 9, y, min(box.bottom - head.bottom, 17)),
                palette.TERRACOTTA,
                palette.PAPER,
            )
            x += 20
        signs = clause_signs(environment)
        size = min(max(SMALL * (box.right - x - 2) / rebus_width(signs), SMALL), 15)
        pen.centred(((x + box.right) / 2 - 1, y), signs, size)
    pen.rect(box, None, colour, 1.3 if owner is None else 2.5, RADIUS)
    return pen.group()
