"""A set of tiles to print and cut out. They are white, to save ink."""

from tutor.games.prometheus.drawing.art import arrow
from tutor.games.prometheus.rules.options import NAMES, Options
from tutor.language import _
from tutor.pictures.palette import INK, PLAYERS
from tutor.pictures.shapes import Box, Circle, Picture, Rect, Shape, Text

_SIDE = 82
"""In CSS pixels: 22 mm, so that a whole set fits one page."""


def _tile(face: str, owner: int | None = None) -> Picture:
    x, y, ink = _SIDE / 2, _SIDE * 0.6, INK if owner is None else PLAYERS[owner]
    shapes: list[Shape] = [Rect(Box(0, 0, _SIDE, _SIDE), None, INK), arrow((x, 14), (0, -1), 10)]
    if owner is not None:
        shapes.append(Circle(x, y, 24, None, ink, 2))
    return Picture(_SIDE, _SIDE, (*shapes, Text(x, y, face, 36, ink, bold=True)))


def pieces() -> tuple[str, list[tuple[str, Picture]]]:
    """What to do with the sheet, and each piece with its name."""
    usual = Options()
    numbers = [str(number) for number, count in enumerate(usual.tiles) for _copy in range(count)]
    tiles = [(face, _tile(face)) for face in numbers]
    for owner, letter in enumerate(NAMES):
        tiles += [(letter, _tile(letter, owner))] * usual.letters
    advice = _(
        "Print on thick paper, and cut along the lines. Each player takes the tiles of one letter. "
        "A marker is a number laid face down."
    )
    return advice, tiles
