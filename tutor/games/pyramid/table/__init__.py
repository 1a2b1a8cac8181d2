"""Following a game on a real table."""
