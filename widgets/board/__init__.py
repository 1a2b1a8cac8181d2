"""The board on ipycanvas, and the stepper around it. Neither knows any game."""
