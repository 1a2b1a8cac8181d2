"""Search on the Game protocol alone: advice, computer players, reviews and balance reports."""
