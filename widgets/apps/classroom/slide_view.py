"""One slide: a board, and its words in large type."""

from tutor import games
from tutor.classroom.slides import Slide
from widgets.board.board import Board
from widgets.ui.part import Part


class SlideView(Part):
    """Shows a slide's words. Its parent places `board`."""

    def __init__(self) -> None:
        self.board: Board | None = None
        self.slide: Slide | None = None
        self._said: object = None

    def show(self, game: str, slide: Slide) -> None:
        if self.board is None or self.board.kit.name != game:
            self.board = Board(games.kit(game))
        self.board.show(slide.view, slide.scene._replace(moving=True))
        self.slide = slide

    def prepare(self) -> None:
        if self.slide and self.slide.words != self._said:
            self._said = self.slide.words
            self.announce(" ".join(self.slide.words))
