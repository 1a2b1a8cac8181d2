"""The game in words: narration, and the rules' texts."""
