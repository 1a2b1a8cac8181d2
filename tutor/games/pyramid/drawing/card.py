"""A card as it lies on the table: face up, face down, burned, or as an environment."""

from functools import lru_cache

from tutor.games.pyramid.drawing.pen import SMALL, TYPE_COLOURS, Pen, figures, square
from tutor.games.pyramid.rules.cards import Card, Deck, Environment
from tutor.games.pyramid.rules.scoring import Tally
from tutor.games.pyramid.words.cards import clause_badge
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
ASH, CHAR, EMBER = "#6b5d53", "#2e2622", "#f09a4e"
RADIUS = 6

_GAP = "#f2e6cd"
_NAME = 19
_BADGE = 16


def emblem(pen: Pen, card: Card, box: Box, ink: str, ground: str) -> None:
    """A card's own drawing or, for a new creature, a vase with its initial."""
    if f"creature-{card.id}" in figures():
        pen.figure(f"creature-{card.id}", box, ink, ground)
        return
    pen.figure("vase", box, ink, ground)
    at = box.centre[0], box.y + box.height * 0.52
    pen.text(at, name_of(card)[:1].upper(), max(box.height * 0.3, SMALL), ground, bold=True)


def banner(pen: Pen, box: Box, words: str, colour: str, size: float) -> None:
    """The coloured head of a card."""
    pen.rect(box, colour, radius=RADIUS)
    pen.rect(Box(box.x, box.centre[1], box.width, box.height / 2), colour)
    at = box.centre[0], box.centre[1] + 0.5
    pen.text(at, words, size, palette.PAPER, bold=True, room=box.width - 4)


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


@cached(256)
def face(card: Card, deck: Deck, worth: Tally | None, box: Box, zoom: float) -> Group:
    """A face-up creature. With its tally, the badges say what is met."""
    pen = Pen(zoom)
    pen.rect(box, palette.PAPER, radius=RADIUS)
    banner(pen, box._replace(height=_NAME), name_of(card), TYPE_COLOURS[card.type], SMALL)
    field = Box(box.x, box.y + _NAME, box.width, box.height - _NAME - 2 * _BADGE - 3)
    ink, ground = GLAZES[card.time]
    pen.rect(field, ground)
    emblem(pen, card, square(*field.centre, min(field.height - 4, box.width - 34)), ink, ground)

    size = min(field.height / 3 - 1, 18)
    right = field.right - size / 2 - 2.5
    strength(pen, card.strength, (field.x + 13, field.y + 13), 23)
    for index, mark in enumerate((card.type, card.time)):
        pen.medal(mark, (right, field.y + 2 + size / 2 + index * (size + 1)), size)
    for index, mark in enumerate(card.traits):
        pen.medal(mark, (right - index * (size + 1), field.bottom - size / 2 - 1.5), size)

    clauses = card.conditions + card.enhancers
    for index, (clause, name) in enumerate(zip(clauses[:2], verdicts(card, worth), strict=False)):
        y = field.bottom + 1.5 + _BADGE * (index + 0.5 if len(clauses) > 1 else 1)
        if index and len(clauses) > 2:
            for step, other in enumerate(verdicts(card, worth)[1:]):
                verdict(pen, other, (box.x + 8.5 + 11 * step, y), 11)
        else:
            verdict(pen, name, (box.x + 8, y), 11)
            pen.rebus((box.x + 15, y), clause_badge(clause, deck), box.width - 15)
    if not clauses:
        pen.meander(Box(box.x + 8, field.bottom + 12, box.width - 16, 11), palette.CLAY)
    pen.rect(box, None, palette.INK, 1.3, RADIUS)
    if worth and worth.bonus:
        colour = palette.GOOD if worth.bonus > 0 else palette.BAD
        pen.tag((field.x + 16, field.y + 33), signed(worth.bonus), colour)
    return pen.group()


@lru_cache(maxsize=64)
def back(colour: str, box: Box, zoom: float, name: str = "", note: str = "") -> Group:
    """A card whose face does not show, with its name if the viewer knows it."""
    pen = Pen(zoom)
    pen.rect(box, colour, palette.INK, 1.3, RADIUS)
    pen.rect(box.grown(-4), None, palette.SAND, 1, 3)
    x, y = box.centre
    pen.figure("palmette", square(x, y - 13 * bool(name), box.height * 0.5), palette.SAND, colour)
    if name:
        pen.text((x, box.bottom - 29), name, fill=palette.PAPER, bold=True, room=box.width - 10)
    if note:
        pen.text((x, box.bottom - 15), note, fill=palette.PAPER, room=box.width - 10)
    return pen.group()


@cached(32)
def burned(card: Card, box: Box, zoom: float) -> Group:
    pen = Pen(zoom)
    pen.figure("cinder", box, CHAR, EMBER)
    x, y = box.centre
    emblem(pen, card, square(x, y - 3, box.height * 0.46), ASH, CHAR)
    pen.text((x, box.y + 15), name_of(card), fill=palette.SAND, bold=True, room=box.width - 14)
    words = text.shorten(pgettext("on a card", "burned"), box.width - 26, SMALL, True)
    flame = x - text.width(words, SMALL, True) / 2 - 2
    pen.figure("sign-fire", square(flame, box.bottom - 19, 15), EMBER, CHAR)
    pen.text((x + 8, box.bottom - 18), words, fill=EMBER, bold=True)
    return pen.group()


@lru_cache(maxsize=64)
def gap(box: Box, zoom: float, words: str = "", invites: bool = False) -> Group:
    """Where a card could lie."""
    pen = Pen(zoom)
    pen.rect(box.grown(-1), palette.ACCENT_PALE if invites else _GAP, palette.CLAY, 1, RADIUS)
    if words:
        pen.text(box.centre, words, 20 if words == "+" else 13, palette.MUTED)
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
def tile(environment: Environment, deck: Deck, owner: int | None, box: Box, zoom: float) -> Group:
    pen = Pen(zoom)
    colour = palette.INK if owner is None else palette.PLAYERS[owner]
    pen.rect(box, palette.PAPER, colour, 1.3 if owner is None else 3, RADIUS)
    prize(pen, environment, (box.x + 19, box.centre[1]), 29)
    x, room = box.x + 38, box.width - 40
    name_room = room - 28 * (owner is not None)
    pen.text((x, box.y + 14), name_of(environment), 13, align="left", bold=True, room=name_room)
    pen.rebus((x, box.y + 31), clause_badge(environment, deck), room)
    if owner is not None:
        pen.tag((box.right - 16, box.y + 13), player_tag(owner), colour)
    return pen.group()
