"""Boards and apps."""
