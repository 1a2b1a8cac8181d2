"""Where every screen of the course is shown: one board, and a card that says what to do with it."""

from collections.abc import Callable
from typing import ClassVar

from tutor.kit import AnyKit
from widgets.board.board import Board
from widgets.ui.part import Part

OnNext = Callable[[], object] | None
"""What leads on from a card, if anything does."""


class Card(Part):
    """One screen. Its template extends `card.html`, unless it has its own layout."""

    has_own_layout: ClassVar[bool] = False
    say = ""
    prompt = ""
    has_board = offers_lab = True
    on_next: OnNext = None

    @property
    def about(self) -> str:
        """Changes whenever a click on the same spot would come to mean something else."""
        return self.id

    @property
    def is_answered(self) -> bool:
        """Its opening words may then give way, on a small screen."""
        return False

    @property
    def needs_room(self) -> bool:
        """Whether its words may be so long that, on a small screen, the board must give way."""
        return False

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
        self.offers_lab = True
        self.is_first_lessons = False
        """A beginner is then shown neither the lab nor whose ruling a rule is."""
        self._is_new = False

    def put(self, card: Card) -> None:
        self.card, self._is_new = card, True
        self.board.stop_inspecting()

    def prepare(self) -> None:
        self.card.offers_lab = self.offers_lab and not self.is_first_lessons
        self.card.draw(self.board)
        self.board.about = self.card.about
        if self._is_new:
            self._is_new = False
            self.announce(f"{self.card.say} {self.card.prompt}".strip())
