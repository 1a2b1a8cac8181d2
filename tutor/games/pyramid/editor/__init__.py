"""Editing a position in the lab."""
