"""The colours of Greek pottery, with one blue accent. The style sheets use the same ones."""

CREAM = "#f7eedb"
PAPER = "#fffaf0"
SAND = "#ecdcbc"
CLAY = "#d6b98c"
TERRACOTTA = "#a8431c"
ORANGE = "#e08a4a"
GOLD = "#f2c14e"
INK = "#221a15"
MUTED = "#665343"
ACCENT = "#145c9e"
ACCENT_PALE = "#d9e8f5"
GOOD = "#1d6b45"
BAD = "#a81f24"

PLAYERS = ("#a8431c", "#145c9e", "#2f2a26", "#17705f", "#7d3c86", "#7d6200")
"""Each takes PAPER as its text colour. A player's letter or name always goes with it."""

FONT = "Arial, Helvetica, 'Liberation Sans', sans-serif"
"""These three have the same letter widths, which `text.width` relies on."""
