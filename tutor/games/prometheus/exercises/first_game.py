"""What the tutor stops a beginner's first game for: a needless crash, or a letter misused."""

from collections.abc import Hashable
from typing import cast

from tutor.course.coaching import Coaching, Oversight
from tutor.games.prometheus.exercises.counting import pointing, ticks
from tutor.games.prometheus.exercises.positions import may_letter
from tutor.games.prometheus.rules import game as rules
from tutor.games.prometheus.rules.state import Move, State, is_letter, step_region
from tutor.language import _, ngettext, pgettext
from tutor.pictures.scene import Mark, Tone


def _after(state: State, move: Move) -> State:
    return rules.play(state, state.player, move)[-1].state


def _throws_it_away(after: State, player: int) -> bool:
    result = rules.result(after)
    return after.crashed and result is not None and result.winner != player


def _best_claim(state: State, player: int) -> int:
    """The most that a letter can earn now, short of losing the game by it."""
    if state.player != player or not may_letter(state):
        return 0
    letters = (move for move in rules.moves(state, player) if is_letter(move.face))
    ends = (_after(state, move) for move in letters)
    scores = (end.scores[player] for end in ends if not _throws_it_away(end, player))
    return max(scores, default=state.scores[player]) - state.scores[player]


def _oversight(state: State, player: int, made: Hashable) -> Oversight | None:
    move = cast(Move, made)
    after, here = _after(state, move), step_region(state.step)
    result = rules.result(after)
    if result and result.winner == player:
        return None
    others = (_after(state, other) for other in rules.moves(state, player))
    if _throws_it_away(after, player) and not all(other.crashed for other in others):
        says = _("That crashes, and ends the game while you are not winning. There is a way on.")
        return Oversight(says, (Mark(here, pgettext("a tag on the board", "crash"), Tone.WRONG),))
    if is_letter(move.face) and not state.feeders(state.step) and not state.scores[player]:
        says = _("There is no trap on this step, so a letter earns nothing. Save it for a trap.")
        return Oversight(says, (Mark(here, tone=Tone.WRONG),))
    points = _best_claim(state, player)
    if points and not is_letter(move.face):
        missed = ngettext(
            "Your letter would have earned {count} point there.",
            "Your letter would have earned {count} points there.",
            points,
        )
        tag = Mark(here, pgettext("a tag on the board", "trap"), Tone.WRONG)
        marks = (tag, *ticks(state.feeders(state.step), "+1"))
        return Oversight(f"{pointing(state, state.step)} {missed}", marks)
    return None


COACHING = Coaching(lambda state, player: _best_claim(state, player) > 0, _oversight)
