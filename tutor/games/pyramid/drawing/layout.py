"""Where everything lies. The picture fills its room, and what is not on the table takes none."""

from functools import lru_cache
from typing import NamedTuple

from tutor.pictures.shapes import Box

FINGER = 40
"""The least width and height of a choice."""

_LAPTOP, _TABLET = (940, 560), (600, 700)
"""A room that is larger than these magnifies the picture."""
_NAMED_CARD, _WIDEST_CARD = 84, 112
_NARROWEST_PANEL, _WIDEST_PANEL = 142, 300
_FAN = 1.7
"""How many cards' room a hidden hand has on a small table."""

Wings = tuple[bool, bool]
"""Whether there is a place beyond the left and the right end of a base."""


class Needs(NamedTuple):
    """What there is to find room for."""

    environments: int
    hands: tuple[int, ...]
    hidden: tuple[bool, ...]
    decks: bool
    wings: tuple[Wings, ...]


class Side(NamedTuple):
    """One player's pyramid."""

    x: float
    y: float
    card: tuple[float, float]
    gap: float
    ground: Box

    def place(self, row: int, step: int) -> Box:
        """A place, counted from the left of its row. Beyond the row's ends it is narrow."""
        width, height = self.card
        stride, y = width + self.gap, self.y + (2 - row) * (height + self.gap)
        left = self.x + row / 2 * stride
        if step < 0:
            return Box(left - self.gap - FINGER, y, FINGER, height)
        if step > 2 - row:
            return Box(left + (3 - row) * stride, y, FINGER, height)
        return Box(left + step * stride, y, width, height)

    def plate(self, player: int) -> Box:
        """The player's name and score, beside the top of the pyramid."""
        outer = self.place(0, 2 * player)
        return Box(outer.x, self.y, outer.width, min(outer.height, 76))


class Layout(NamedTuple):
    width: float
    height: float
    zoom: float
    """Pixels to a unit."""
    gap: float
    shelf: Box
    """The row of environments."""
    sides: tuple[Side, ...]
    hands: tuple[Box, ...]
    decks: tuple[Box, ...]
    caption: float
    """The room over the hands and decks for their names."""
    panel: Box

    def tile(self, index: int, count: int) -> Box:
        columns = max(count, 4)
        width = (self.shelf.width + self.gap) / columns
        x = self.shelf.x + (index + (columns - count) / 2) * width
        return self.shelf._replace(x=x, width=width - self.gap)

    def held(self, player: int, index: int, count: int) -> Box:
        hand, width = self.hands[player], self.decks[0].width
        step = (hand.width - width) / max(count - 1, 2)
        return hand._replace(x=hand.x + index * step, width=width)


@lru_cache(maxsize=64)
def lay_out(width: float, height: float, needs: Needs) -> Layout:
    """The panel stands between the pyramids or, where the room is narrow, lies under them."""
    between = (width >= 488 and width > 1.3 * height) or width >= max(height, 620)
    usual = _LAPTOP if between else _TABLET
    zoom = max(min(width / usual[0], height / usual[1]), 1)
    width, height = width / zoom, height / zoom
    gap, ground = (6, 14) if width >= 700 and height >= 440 else (3, 4)
    finger, caption = min(FINGER, height / 8), (16 if height >= 380 else 0)
    shelf = Box(gap, gap, width - 2 * gap, finger + gap - 3)
    top = shelf.bottom + gap + 2 if needs.environments else gap + 2
    tray = any(needs.hands) or needs.decks

    middle = min(max(width / 4, _NARROWEST_PANEL), _WIDEST_PANEL) * between
    half = (width - middle) / 2
    most = (half - 4 * gap - (4 if between else 12)) / 3
    wide = min(max(most - FINGER / 3, min(most, _NAMED_CARD)), _WIDEST_CARD)
    free = height - top - 4 * gap - ground - (caption + 2 * gap) * tray
    if between:
        high = min(free / (3 + tray), 1.6 * wide)
        top += (free - (3 + tray) * high) / 2
    else:
        under = height * (0.31 if tray else 0.42)
        high = min(max((free - under) / (3 + tray), finger), 1.3 * wide)

    sides = tuple(
        _side(Box(x, top, half, 3 * high + 3 * gap + ground), (wide, high), gap, wings)
        for x, wings in zip((0, width - half), needs.wings, strict=True)
    )
    floor = sides[0].ground.bottom
    row = Box(gap, floor + 2 * gap + caption, width - 2 * gap, high)
    hands, decks = _tray(row, wide, gap, (half - 3 * wide) / 2 - 2 * gap, needs)
    if between:
        panel = Box(half, top, middle, floor - top)
    else:
        y = (row.bottom if tray else floor) + gap + 3
        panel = Box(gap + 1, y, width - 2 * gap - 2, height - y - gap)
    return Layout(width, height, zoom, gap, shelf, sides, hands, decks, caption, panel)


def _side(room: Box, card: tuple[float, float], gap: float, wings: Wings) -> Side:
    left, right = ((FINGER + gap) * wing for wing in wings)
    width = min(card[0], (room.width - left - right - 2 * gap - 4) / 3)
    across = 3 * width + 2 * gap + left + right
    x, y = room.centre[0] - across / 2, room.y + 3 * (card[1] + gap)
    return Side(x + left, room.y, (width, card[1]), gap, Box(x, y, across, room.bottom - y))


def _tray(
    row: Box, widest: float, gap: float, margin: float, needs: Needs
) -> tuple[tuple[Box, ...], tuple[Box, ...]]:
    """A hand at each end of the row, and the decks between them."""
    cramped = row.width < 8 * (widest + gap)
    slots = [
        min(count, _FAN) if hidden and cramped else count
        for count, hidden in zip(needs.hands, needs.hidden, strict=True)
    ]
    count = max(sum(slots) + 2 * needs.decks, 1)
    stride = max((row.width - 5 * gap) / count, min((row.width + gap) / count, FINGER + gap))
    stride = min(stride, widest + gap)
    margin = max(min(margin, (row.width + gap - count * stride) / 4), 0)
    one, other = (max(count * stride - gap, 0) for count in slots)
    hands = (
        row._replace(x=row.x + margin, width=one),
        row._replace(x=row.right - margin - other, width=other),
    )
    reach = stride + gap / 2
    middle = min(max(row.centre[0], hands[0].right + reach), hands[1].x - reach)
    if hands[1].x - hands[0].right < 2 * reach + 4 * gap or cramped:
        middle = (hands[0].right + hands[1].x) / 2
    first = row._replace(x=middle - stride + gap / 2, width=stride - gap)
    return hands, (first, first._replace(x=first.x + stride))
