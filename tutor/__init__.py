"""Olympus Tutor: all that needs no browser."""
