"""The practice deck to print, with each card's two sides joined at a fold."""

from tutor.games.pyramid.drawing.large_card import creature, place
from tutor.games.pyramid.formats.deck_file import standard
from tutor.games.pyramid.words.wording import name_of
from tutor.language import _
from tutor.pictures.shapes import Box, Picture

_WIDTH, _HEIGHT = 172, 288
"""In CSS pixels, so that six cards fit a page."""


def pieces() -> tuple[str, list[tuple[str, Picture]]]:
    """What to do with the sheet, and each piece with its name."""
    deck = standard()
    front, back = (Box(left + 1, 1, _WIDTH - 2, _HEIGHT - 2) for left in (0, _WIDTH))
    cards = []
    for card in deck.values():
        sides = creature(card, deck, front, 1), place(card, deck, (), back, 1)
        cards.append((name_of(card), Picture(2 * _WIDTH, _HEIGHT, sides)))
    advice = _(
        "Cut out each pair, fold it down the middle and glue it: "
        "a creature on one side, and an environment on the other."
    )
    return advice, cards
