"""The course on screen: its map, lessons, practice and check-up, for any game."""
