"""Marks, the gradebook, and their exports."""
