"""What the coach knows of this game."""
