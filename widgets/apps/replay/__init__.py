"""Replay: watch a game."""
