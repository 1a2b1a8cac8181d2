"""Replay, Play and Rules, for any game."""
