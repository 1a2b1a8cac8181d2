"""Each game's board, under its public name."""

from widgets.board.game_board import GameBoard


class PathBoard(GameBoard):
    """Prometheus' path, as in `PathBoard("4325B***")`."""

    game = "prometheus"


class PyramidBoard(GameBoard):
    """Both pyramids, as in `PyramidBoard("game.json")`."""

    game = "pyramid"
