"""The Tournament tab, and what the projector and a pupil see of a tournament."""
