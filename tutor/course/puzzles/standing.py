"""A learner's level in puzzles, worked out from their attempts."""

from collections.abc import Iterable

from tutor.course.mastery import Answered, is_right_unaided
from tutor.course.puzzles.puzzling import LEVELS

STEPS_A_LEVEL = 3


def results(attempts: Iterable[Answered]) -> dict[tuple[str, str, int], bool]:
    """For each go at a puzzle, oldest first: whether every move was right at once, unaided.

    A go is named by the puzzle's ref, its context and its run.
    """
    found: dict[tuple[str, str, int], bool] = {}
    for attempt in attempts:
        if "puzzle" in attempt.details:
            go = attempt.details["puzzle"], attempt.context, attempt.details["run"]
            found[go] = found.get(go, True) and is_right_unaided(attempt)
    return found


def steps(attempts: Iterable[Answered]) -> int:
    """Each puzzle solved is a step up, and each one missed is a step down."""
    reached, top = 0, len(LEVELS) * STEPS_A_LEVEL - 1
    for is_solved in results(attempts).values():
        reached = min(reached + 1, top) if is_solved else max(reached - 1, 0)
    return reached


def level(attempts: Iterable[Answered]) -> int:
    return LEVELS[steps(attempts) // STEPS_A_LEVEL]
