"""The pyramid game as shapes: the table, its cards, and one card shown large."""
