"""Where everything lies. It depends on the room alone, so things keep their places."""

from functools import lru_cache
from typing import NamedTuple

from tutor.pictures.shapes import Box

GAP = 6
WING = 26
"""The room beside a base, for a place that is beyond its end."""
BAND = 20
"""The ground between a pyramid and its hand, and the caption over a deck."""

_TILE = 44
_LAPTOP = (940, 560)
_NARROWEST_CARD, _WIDEST_CARD = 86, 108
_LOWEST_CARD, _USUAL_CARD, _HIGHEST_CARD = 96, 108, 132
_NARROWEST_PANEL = 184
_BESIDE = 2 * GAP + 2 * WING
"""A side's width, less its three cards."""


class Side(NamedTuple):
    """One player's pyramid and hand."""

    x: float
    y: float
    card: tuple[float, float]

    @property
    def width(self) -> float:
        return 3 * self.card[0] + _BESIDE

    @property
    def ground(self) -> Box:
        return Box(
            self.x + GAP, self.y + 3 * self.card[1] + 2 * GAP + 3, self.width - 2 * GAP, BAND
        )

    @property
    def bottom(self) -> float:
        return self.ground.bottom + self.card[1] + 2 * GAP

    def place(self, row: int, step: int) -> Box:
        """A place, counted from the left of its row. Beyond the base's ends it is a sliver."""
        width, height = self.card
        y = self.y + (2 - row) * (height + GAP)
        if step < 0 or step > 2 - row:
            return Box(self.x if step < 0 else self.x + self.width - WING + 2, y, WING - 2, height)
        return Box(self.x + WING + (step + row / 2) * (width + GAP), y, width, height)

    def held(self, index: int, count: int) -> Box:
        width, height = self.card
        step = (width + GAP) * 2 / max(count - 1, 2)
        return Box(self.x + WING + index * step, self.ground.bottom + GAP, width, height)

    def plate(self, right: bool) -> Box:
        """The player's name, beside the top of the pyramid."""
        top = self.place(2, 0)
        x = top.right + 2 * GAP if right else self.x + GAP
        return Box(x, top.y + GAP, top.x - self.x - 3 * GAP, 30)


class Layout(NamedTuple):
    width: float
    height: float
    zoom: float
    """Pixels to a unit."""
    sides: tuple[Side, Side]
    decks: tuple[Box, Box]
    panel: Box
    columns: int
    """How many environments lie side by side."""

    def tile(self, index: int, count: int) -> Box:
        """An environment's place. An edited position may have too many, which then squeeze up."""
        columns = max(self.columns, -(-count * self.columns // 4))
        width = (self.width - GAP) / columns - GAP
        row, column = divmod(index, columns)
        return Box(GAP + column * (width + GAP), GAP + row * (_TILE + GAP), width, _TILE)


@lru_cache(maxsize=16)
def lay_out(width: float, height: float) -> Layout:
    zoom = max(min(width / _LAPTOP[0], height / _LAPTOP[1]), 1)
    width, height = max(width, 3 * _NARROWEST_CARD + _BESIDE) / zoom, height / zoom
    side = 3 * _NARROWEST_CARD + _BESIDE
    if width >= 2 * side + _NARROWEST_PANEL + 2 * GAP:
        return _wide(width, height, zoom)
    return _medium(width) if width >= 2 * side else _narrow(width)


def _wide(width: float, height: float, zoom: float) -> Layout:
    """The large card and the decks stand between the pyramids."""
    top = _TILE + 3 * GAP
    high = (height - top - 4 * GAP - BAND - 5) / 4
    across = (width - 0.24 * width - 2 * GAP - 2 * _BESIDE) / 6
    card = (
        min(max(across, _NARROWEST_CARD), _WIDEST_CARD) // 1,
        min(max(high, _LOWEST_CARD), _HIGHEST_CARD) // 1,
    )
    side = 3 * card[0] + _BESIDE
    middle = min(width - 2 * side - 2 * GAP, 300)
    margin = min((width - 2 * side - middle) / 2, 2 + (width - 2 * side - middle - 4) / 3)
    sides = Side(margin, top, card), Side(width - margin - side, top, card)
    y = sides[0].held(0, 3).y
    decks = Box(width / 2 - card[0] - 5, y, *card), Box(width / 2 + 5, y, *card)
    panel = Box((width - middle) / 2, top, middle, y - BAND - GAP - top)
    return Layout(width, sides[0].bottom + 2, zoom, sides, decks, panel, 4)


def _medium(width: float) -> Layout:
    """The large card and the decks lie under the hands."""
    card = (min((width / 2 - _BESIDE) // 3, _WIDEST_CARD), _USUAL_CARD)
    top, side = _TILE + 3 * GAP, 3 * card[0] + _BESIDE
    margin = (width / 2 - side) / 2
    sides = Side(margin, top, card), Side(width / 2 + margin, top, card)
    y = sides[0].bottom + GAP
    decks = Box(2 * GAP, y + 40, *card), Box(4 * GAP + card[0], y + 40, *card)
    left = decks[1].right + 3 * GAP
    panel = Box(left, y, width - left - 2 * GAP, 176)
    return Layout(width, panel.bottom + GAP, 1, sides, decks, panel, 4)


def _narrow(width: float) -> Layout:
    """One pyramid above the other, with the large card and the decks between them."""
    card = (min((width - _BESIDE) // 3, _WIDEST_CARD), _USUAL_CARD - 4)
    x = (width - 3 * card[0] - _BESIDE) / 2
    first = Side(x, 2 * _TILE + 4 * GAP, card)
    y = first.bottom + GAP
    one = Box(x + GAP, y + BAND - 2, *card)
    decks = one, one._replace(y=one.bottom + BAND + GAP)
    left = one.right + 2 * GAP
    panel = Box(left, y, width - left - x - GAP, decks[1].bottom - y + 4)
    second = Side(x, panel.bottom + 2 * GAP, card)
    return Layout(width, second.bottom + 2, 1, (first, second), decks, panel, 2)
