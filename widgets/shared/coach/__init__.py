"""The coach on the page: advice, a computer player and the review of a game."""
