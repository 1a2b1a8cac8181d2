"""A player's view as plain values, for `Match.view` and for bots."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.games.prometheus.rules.options import Cell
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


def in_sight(view: State, seat: int, names: Sequence[str]) -> dict[str, object]:
    traps = {} if view.ending else view.traps()
    return {
        "hand": [number or None for number in view.hands[seat]],
        "letters": dict(zip(names, view.letters, strict=True)),
        "hand_sizes": dict(zip(names, map(len, view.hands), strict=True)),
        "pile": len(view.pile),
        "chain": view.chain(),
        "step": view.step,
        "traps": {step: len(feeders) for step, feeders in traps.items()},
        "room": {}
        if view.ending
        else {name: view.room(side)[0] for side, name in SIDE_NAMES.items()},
        "path": [
            Step(
                tile.step,
                tile.face,
                tile.side,
                tile.cell,
                tile.trap or None,
                None if tile.owner is None else names[tile.owner],
            )
            for tile in view.path
        ],
    }
