"""The board on ipycanvas, and the stepper around it. Neither knows any game."""

from widgets.board.lean_import import import_ipycanvas

import_ipycanvas()
