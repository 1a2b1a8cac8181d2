"""A deck and two reference cards to print, with each card's two sides joined at a fold."""

from tutor.files import Json
from tutor.games.description import Pieces, Printout
from tutor.games.pyramid.drawing import duel
from tutor.games.pyramid.drawing import large_card as large
from tutor.games.pyramid.drawing.pen import SMALL, Pen
from tutor.games.pyramid.rules.game import read_rules
from tutor.games.pyramid.rules.options import Options
from tutor.games.pyramid.rules.state import PLAYERS
from tutor.games.pyramid.words.wording import name_of
from tutor.language import _, phrase
from tutor.pictures import palette, text
from tutor.pictures.shapes import Box, Group, Picture

_WIDTH, _HEIGHT = 172, 288
"""In CSS pixels, so that six cards fit a page."""

_MAGIC = {
    "none": phrase("No power here."),
    "swap": phrase("House rule: swap two of your creatures."),
    "unsettle": phrase("House rule: swap two of their creatures."),
    "trade": phrase("House rule: trade a card in hand for a deck’s top card."),
}
_WATER = {
    "one": phrase("Turn back one of your plants that burned in an earlier round."),
    "all": phrase("Turn back all your plants that burned in an earlier round."),
}
_FIRE = {
    "one": phrase("With more fire than they have water, burn one of their plants."),
    "all": phrase("With more fire than they have water, burn all their plants."),
}


def pieces(options: Json) -> Pieces:
    deck, rules = read_rules(options)
    front, back = (Box(left + 1, 1, _WIDTH - 2, _HEIGHT - 2) for left in (0, _WIDTH))
    sides = [
        (
            name_of(card),
            (large.creature(card, deck, front, 1), large.place(card, deck, (), back, 1)),
        )
        for card in deck.values()
    ]
    reference = duel.reference(rules.hierarchy, front, 1), _powers(rules, back)
    sides += [(_("Reference card"), reference) for _player in PLAYERS]
    cards = [(name, Picture(2 * _WIDTH, _HEIGHT, shapes)) for name, shapes in sides]
    advice = _(
        "Cut out each pair, fold it down the middle and glue it: "
        "a creature on one side, and an environment on the other. The last two are reference cards."
    )
    return {"cards": Printout(name_of(deck), advice, [cards])}


def _powers(rules: Options, box: Box) -> Group:
    pen = Pen(1)
    body = large.frame(pen, box, _("Powers"), palette.INK)
    powers = {
        "magic": str(_MAGIC[rules.magic]),
        "water": str(_WATER[rules.restore]),
        "fire": str(_FIRE[rules.burn]),
        "plant": _("If you lose the trick, you may still take from either deck."),
    }
    rows = {mark: text.wrap(words, body.width - 42, SMALL) for mark, words in powers.items()}
    gap = (body.height - 14 * sum(map(len, rows.values()))) / len(rows)
    y = body.y
    for mark, lines in rows.items():
        height = 14 * len(lines) + gap
        pen.medal(mark, (body.x + 19, y + height / 2), 26)
        for index, line in enumerate(lines):
            pen.text((body.x + 37, y + gap / 2 + 14 * index + 7), line, align="left")
        pen.line([(body.x, y), (body.right, y)], palette.CLAY)
        y += height
    return large.edged(pen, box)
