"""Swiss tournaments: who sits where, the rounds, and the standings."""
