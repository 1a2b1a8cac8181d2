"""A player's view as plain values, for `Match.view` and for bots."""

from typing import NamedTuple

from tutor.games.prometheus.rules.options import NAMES, Cell
from tutor.games.prometheus.rules.state import SIDE_NAMES, State


class Step(NamedTuple):
    step: int
    face: str
    side: str
    cell: Cell
    trap: int | None
    """For a number, the step that it sets a trap on."""
    owner: str | None
    """For a letter or a marker, its player."""


def in_sight(view: State, seat: int) -> dict[str, object]:
    traps = {} if view.ending else view.traps()
    return {
        "hand": [number or None for number in view.hands[seat]],
        "letters": dict(zip(NAMES, view.letters, strict=False)),
        "hand_sizes": dict(zip(NAMES, map(len, view.hands), strict=False)),
        "pile": len(view.pile),
        "chain": view.chain(),
        "step": view.step,
        "traps": {step: len(feeders) for step, feeders in traps.items()},
        "room": {}
        if view.ending
        else {name: view.room(side)[0] for side, name in SIDE_NAMES.items()},
        "path": [
            Step(
                t.step,
                t.face,
                t.side,
                t.cell,
                t.trap or None,
                None if t.owner is None else NAMES[t.owner],
            )
            for t in view.path
        ],
    }
