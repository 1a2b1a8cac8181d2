"""Puzzles: finding one, proving it, naming its theme and its level, and asking it."""
