"""What-if: variations, comparisons, changed rules and links, for any game."""
