"""Is a deck or a rule set fair? Many simulated games, and what they add up to."""
