"""Lessons, judging, diagnosis and mastery, on the Game protocol alone."""
