"""Each player's score in the position that a board shows."""

from widgets.board.board import Board
from widgets.ui.part import Part


class Scores(Part):
    def __init__(self, board: Board) -> None:
        self.board = board

    def prepare(self) -> None:
        kit, view = self.board.kit, self.board.view
        self.rows = list(zip(kit.narrator.names(view), kit.game.scores(view), strict=True))
        result = kit.game.result(view)
        self.winner = result.winner if result else None

    def memo(self) -> object:
        return self.rows, self.winner
