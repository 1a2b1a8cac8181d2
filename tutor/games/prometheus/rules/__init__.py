"""The rules: state, moves, events and scoring."""
