"""Rules: the reference."""
