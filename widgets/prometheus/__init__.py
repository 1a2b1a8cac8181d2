"""Prometheus in a notebook cell."""

from widgets.board.game_board import GameBoard


class PathBoard(GameBoard):
    """Prometheus' path, as in `PathBoard("4325B***")`."""

    game = "prometheus"
