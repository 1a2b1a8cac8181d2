"""The likely misreadings, each with the rule that it gets wrong and the program that runs it."""

from collections.abc import Callable
from functools import partial

from tutor.course.tasks import WorkedAnswers
from tutor.course.teaching import Misreading, Question
from tutor.games.pyramid.exercises import round_misreadings as rounds
from tutor.games.pyramid.exercises import score_misreadings as sums
from tutor.games.pyramid.exercises.words import say

_PROGRAMS: list[tuple[str, str, Callable[[Question], WorkedAnswers]]] = [
    ("strength-beats-type", "trick", partial(rounds.in_tricks, rounds.strength_beats_type)),
    ("types-in-a-cycle", "hierarchy", partial(rounds.in_tricks, rounds.types_in_a_cycle)),
    ("enhancers-in-trick", "trick", partial(rounds.in_tricks, rounds.enhancers_in_trick)),
    ("loser-takes-any", "capture", rounds.loser_takes_any),
    ("base-first", "place", rounds.base_first),
    ("burns-on-equal", "burn", rounds.burns_on_equal),
    ("burns-only-new", "burn", rounds.burns_only_new),
    ("burned-still-scores", "burned", partial(sums.in_sums, sums.burned_still_scores)),
    ("ignores-conditions", "condition", partial(sums.in_sums, sums.ignores_conditions)),
    ("condition-cancels-base", "condition", partial(sums.in_sums, sums.condition_cancels_base)),
    ("leaves-itself-out", "self-count", sums.leaves_itself_out),
    ("adjacent-in-row", "adjacent", sums.adjacent_in_row),
    ("instant-goes-to-most", "environment-claim", rounds.instant_goes_to_most),
]
MISREADINGS = tuple(
    Misreading(name, rule, say(f"belief-{name}"), say(f"truth-{name}"), answer)
    for name, rule, answer in _PROGRAMS
)
