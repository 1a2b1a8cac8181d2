"""Where the game's puzzles come from, and their themes."""
