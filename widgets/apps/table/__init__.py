"""At the table: referee and score a game that is played with real pieces."""
