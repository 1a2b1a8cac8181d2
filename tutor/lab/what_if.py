"""Answers "what if I had played that?": the other game to its end, and why it ends as it does."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from tutor.coach.advice import AnyCoach
from tutor.coach.continuing import Continued, play_on
from tutor.coach.turns import turns_played
from tutor.kit import AnyTimeline
from tutor.language import _

AnyContinued = Continued[object, Hashable]


class Fork(NamedTuple):
    """A turn of a game at which its player had a choice."""

    ply: int
    player: int
    played: tuple[Hashable, ...]


class Answer(NamedTuple):
    real: AnyContinued
    """The game as it went. If it was not finished, the coach has finished it."""
    other: AnyContinued
    says: str


def forks(coach: AnyCoach, timeline: AnyTimeline) -> list[Fork]:
    found = []
    for ply, turn in turns_played(coach.strategy, timeline):
        player = timeline.plies[ply].player
        if len(coach.game.moves(timeline.cut(ply).state, player)) > 1:
            found.append(Fork(ply, player, turn))
    return found


def answer(
    coach: AnyCoach,
    timeline: AnyTimeline,
    fork: Fork,
    turn: Sequence[Hashable],
    is_you: bool = False,
    stop: Callable[[], bool] = lambda: False,
) -> Answer:
    """With `is_you`, the sentence speaks to the fork's player."""
    line = timeline.cut(fork.ply)
    for move in turn:
        line = line.play(fork.player, move)
    real = play_on(coach, timeline, stop=stop)
    other = play_on(coach, line, timeline, fork.ply + len(fork.played), stop=stop)
    return Answer(real, other, sentence(coach, real.timeline, other.timeline, fork.player, is_you))


def sentence(
    coach: AnyCoach, real: AnyTimeline, other: AnyTimeline, player: int, is_you: bool = False
) -> str:
    """How the other game ends for a player, and the thing that does most to make it differ."""
    strategy = coach.strategy
    result = coach.game.result(other.state)
    real_result = coach.game.result(real.state)
    if result is None or real_result is None:
        return _("This line has not reached its end.")
    lead = strategy.lead(other.state, player)
    name = None if is_you else coach.names(other.state)[player]
    outcome = _outcome(result.worth(player), abs(lead), name)
    # Only its sign counts: the other game is better or worse by its result, or else by its lead.
    change = result.worth(player) - real_result.worth(player)
    if change == 0:
        change = lead - strategy.lead(real.state, player)
    differences = strategy.contrast(real.start, player, other.state, real.state)
    telling = max(differences, key=lambda difference: difference.swing * change, default=None)
    if telling is None or telling.swing * change <= 0:
        return _("{outcome}.", outcome=outcome)
    return _("{outcome}: {reason}", outcome=outcome, reason=telling.says)


def _outcome(worth: float, margin: int, name: str | None) -> str:
    if worth == 0.5:
        return _("It would have been a draw")
    if name is None and not margin:
        return (
            _("You would have won on the tie-break")
            if worth
            else _("You would have lost on the tie-break")
        )
    if name is None:
        return (
            _("You would have won by {margin}", margin=margin)
            if worth
            else _("You would have lost by {margin}", margin=margin)
        )
    words = {"name": name, "margin": margin}
    if not margin:
        return (
            _("{name} would have won on the tie-break", **words)
            if worth
            else _("{name} would have lost on the tie-break", **words)
        )
    return (
        _("{name} would have won by {margin}", **words)
        if worth
        else _("{name} would have lost by {margin}", **words)
    )
