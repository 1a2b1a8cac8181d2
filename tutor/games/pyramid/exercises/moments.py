"""Finding in a game the moment that a question is about, and playing on from it."""

from collections.abc import Iterator

from tutor.engine.events import Frame
from tutor.errors import BadInput
from tutor.games.pyramid.rules import game
from tutor.games.pyramid.rules.state import MID_ROUND, Line, Phase, Placed, Play, State, put
from tutor.language import _, listed


def this_round(line: Line) -> Iterator[Frame[State]]:
    """The frames from the latest reveal on."""
    kinds = [frame.event.kind for frame in line.frames]
    if "reveal" not in kinds:
        raise BadInput(_("No trick has been played here. Mark a card in each pyramid with !."))
    return iter(line.frames[len(kinds) - 1 - kinds[::-1].index("reveal") :])


def lying(state: State, card: str) -> tuple[int, Placed]:
    found = state.find(card)
    if found is None:
        raise BadInput(_('"{card}" is not in a pyramid in this position.', card=card[:40]))
    return found


def mover(state: State, *phases: Phase) -> int:
    """Who is to move, provided that it is in one of these phases."""
    if state.phase not in phases:
        raise not_in(*phases)
    return min(game.movers(state))


def not_in(*phases: Phase) -> BadInput:
    """The fault of a question that needs one of these phases."""
    names = listed((f'"{phase.value}"' for phase in phases), "or")
    return BadInput(
        _("This question needs a position in which the next move is {moves}.", moves=names)
    )


def onward(line: Line) -> Line:
    """After the first move on offer."""
    player = min(game.movers(line.state))
    return line.play(player, game.moves(line.state, player)[0])


def revealed(line: Line) -> Line:
    """With the other card played too, if a card lies face down."""
    return onward(line) if any(line.state.committed) else line


def round_over(line: Line) -> Line:
    line = revealed(line)
    while line.state.phase in MID_ROUND:
        line = onward(line)
    return line


def laid_down(state: State, player: int, play: Play) -> State:
    """The table with one more card in one pyramid, to see what it would be worth."""
    pyramid = (*state.pyramids[player], Placed(*play))
    return state._replace(pyramids=put(state.pyramids, player, pyramid))
