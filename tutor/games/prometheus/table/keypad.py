"""The keys by which tiles are entered. All are always there, so that none ever moves."""

from tutor.games.prometheus.rules.options import NAMES
from tutor.games.prometheus.rules.state import LEFT, RIGHT, State, turned
from tutor.games.refereeing import Key
from tutor.language import _

CRASHED = "crashed"
RAN_OUT = "ran-out"
REMOVE = "remove"
INSERT = "insert"
MOST_STEPS = 140
"""With its markers, a path this long stays clear of the edge of `REAL_TABLE`."""

_ARROWS = {(1, 0): "→", (0, 1): "↓", (-1, 0): "←", (0, -1): "↑"}


def keys(view: State, turning: bool = False, is_last: bool = True) -> list[Key]:
    """For the next tile or, if it is `turning`, for its side. `view` is turned as it is shown."""
    lays = not turning and view.step <= MOST_STEPS
    left, right = (_ARROWS[turned(view.heading, side)] for side in (LEFT, RIGHT))
    has_letter = view.letters[view.player] > 0 and not view.lettered
    letter, begun = NAMES[view.player], not turning and bool(view.path)
    ends = (
        Key(CRASHED, _("He crashed"), begun, "quiet"),
        Key(RAN_OUT, _("The tiles ran out"), begun and not view.lettered, "quiet"),
    )
    mends = (
        Key(REMOVE, _("Take this tile out"), not turning, "quiet"),
        Key(INSERT, _("Add a tile before it"), not turning, "quiet"),
    )
    return [
        *(Key(str(n), str(n), lays and view.unlaid[n] > 0, "tile") for n in view.options.numbers),
        Key(letter, letter, lays and has_letter, "letter"),
        Key(LEFT, _("His left {arrow}", arrow=left), turning, "side"),
        Key(RIGHT, _("His right {arrow}", arrow=right), turning, "side"),
        *(ends if is_last else mends),
    ]
