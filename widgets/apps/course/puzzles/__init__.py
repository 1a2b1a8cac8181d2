"""Puzzles on screen: their front page, a run of them, and those from a learner's own games."""
