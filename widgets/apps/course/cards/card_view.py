"""Where every screen of the course is shown: one board, and a card that says what to do with it."""

from collections.abc import Callable
from typing import ClassVar

from tutor.kit import AnyKit
from widgets.apps.course.cards.board_scroller import BoardScroller
from widgets.board.board import Board
from widgets.ui.part import Part

OnNext = Callable[[], object] | None
"""What leads on from a card, if anything does."""


class Card(Part):
    """One screen. Its template holds whatever goes below its words."""

    has_own_layout: ClassVar[bool] = False
    say = ""
    prompt = ""
    on_next: OnNext = None

    def draw(self, board: Board) -> None:
        """Put this card's picture on the board."""

    def click(self, region: str) -> None:
        """A region of the board was clicked."""

    def go_on(self) -> None:
        assert self.on_next
        self.on_next()


class CardView(Part):
    """The board stays as the cards change, so nothing flickers from one screen to the next."""

    def __init__(self, kit: AnyKit) -> None:
        self.card = Card()
        self.panel: Part | None = None
        """Shown under the card."""
        self.board = Board(kit, lambda region: self.card.click(region))
        self.scroller = BoardScroller(self.board)
        self._is_new = False

    def put(self, card: Card) -> None:
        self.card, self._is_new = card, True

    def prepare(self) -> None:
        self.card.draw(self.board)
        if self._is_new:
            self._is_new = False
            self.announce(f"{self.card.say} {self.card.prompt}".strip())
