"""A chain that breaks a rule: the table at that step, and the change that would mend it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from tutor.errors import BadInput
from tutor.games.prometheus.formats import notation
from tutor.games.prometheus.formats.notation import StepFault
from tutor.games.prometheus.formats.typed import CRASH, TypedTile, read_tiles
from tutor.games.prometheus.rules.options import NAMES, read_options
from tutor.games.prometheus.rules.state import (
    LEFT,
    MARKER,
    RIGHT,
    Move,
    State,
    is_letter,
    step_region,
)
from tutor.kit import Dispute


def dispute(text: str, players: int | None = None) -> Dispute[State, Move] | None:
    fault = _fault_in(text, players)
    if fault is None:
        return None
    tiles, crash = read_tiles(text)
    at = max(index for index, tile in enumerate(tiles) if tile.step <= fault.step)
    count = players or _likely_players(tiles, at)
    start = State.from_stack(read_options({"players": count}))
    mends = _mends(tiles, at, crash, count, fault)
    mended = next((mend for mend in mends if _gets_past(mend, players, fault.step)), "")
    for shown in ([*tiles[:at], _as_earned(tiles[at])], tiles[:at]):
        with suppress(BadInput):
            line = notation.replay(start, _written(shown)).timeline
            return Dispute(line, step_region(fault.step), fault, mended)
    return None


def _fault_in(text: str, players: int | None) -> StepFault | None:
    try:
        notation.read(text, players)
    except BadInput as fault:
        return fault if isinstance(fault, StepFault) else None
    return None


def _likely_players(tiles: Sequence[TypedTile], at: int) -> int:
    for known in (tiles, tiles[:at]):
        with suppress(BadInput):
            return notation.count_players(_written(known))
    return 2


def _gets_past(text: str, players: int | None, step: int) -> bool:
    try:
        notation.read(text, players)
    except BadInput as fault:
        return isinstance(fault, StepFault) and fault.step > step
    return True


def _mends(
    tiles: list[TypedTile], at: int, crash: bool, players: int, fault: StepFault
) -> Iterator[str]:
    """The smallest changes first. A number that is missing or wrong cannot be guessed."""
    tile = tiles[at]
    before = tiles[:at]
    after = tiles[at + 1 :]
    end = CRASH * crash
    changed = [_as_earned(tile)]
    if is_letter(tile.face):
        turn = sum(not is_letter(laid.face) for laid in before)
        changed.append(replace(tile, face=NAMES[turn % players]))
    if tile.side:
        changed.append(replace(tile, side=RIGHT if tile.side == LEFT else LEFT))
    yield from (_written([*before, swapped, *after]) + end for swapped in changed)
    if fault.rule == "crash":
        yield _written(tiles)
        yield (
            _written([*before, replace(tile, stars=min(tile.earned, fault.step - tile.step))])
            + CRASH
        )


def _as_earned(tile: TypedTile) -> TypedTile:
    """With the markers that it earns, and with a side only if it is on a trap."""
    return replace(tile, stars=tile.earned, side=tile.side if tile.feeders else "")


def _written(tiles: Sequence[TypedTile]) -> str:
    return "".join(tile.face + tile.side + MARKER * tile.stars for tile in tiles)
