"""The pyramid game: its cards, rules, words, pictures and exercises."""
