"""How clicks make moves: a tile in the hand, then a side if it must turn."""

from collections.abc import Sequence

from tutor.games.prometheus.rules.options import NAMES
from tutor.games.prometheus.rules.state import MARKER, SIDE_NAMES, Move, State
from tutor.language import _

_SIDES = {name: side for side, name in SIDE_NAMES.items()}


def held_region(player: int, face: object) -> str:
    """The click region of a player's letters, or of their tiles of one number."""
    return f"hand:{NAMES[player]}:{face}"


def clicks(view: State, player: int, move: Move, /) -> tuple[str, ...]:
    tile = held_region(player, move.face)
    return (tile, SIDE_NAMES[move.side]) if move.side else (tile,)


def attempt(view: State, player: int, clicks: Sequence[str], /) -> Move | None:
    match [click.split(":") for click in clicks]:
        case [["hand", _, face], [side]] if side in _SIDES:
            return Move(face, _SIDES[side])
        case [["hand", _, face], ["step", _]]:
            return Move(face)
        case [*_, ["hand", name, face]] if name in (NAMES[player], face):
            return Move(face)
        case [_, *_]:
            return Move(MARKER)
    return None


def prompt(view: State, player: int, clicks: Sequence[str], /) -> str:
    if clicks:
        return _(
            "Step {step} is a trap, so Prometheus must turn. Choose his left or his right.",
            step=view.step,
        )
    name = view.options.name(player)
    if view.lettered:
        return _("{name}: now choose a number, to finish your turn.", name=name)
    if view.letters[player]:
        return _("{name}: choose a number, or lay your letter first.", name=name)
    return _("{name}: choose a number.", name=name)
