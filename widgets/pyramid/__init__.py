"""The pyramid game in a notebook cell."""

from widgets.board.game_board import GameBoard


class PyramidBoard(GameBoard):
    """Both pyramids, as in `PyramidBoard("game.json")`."""

    game = "pyramid"
