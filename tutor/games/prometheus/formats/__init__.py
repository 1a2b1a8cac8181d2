"""How a game is read and written."""
