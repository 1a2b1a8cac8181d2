"""An answer to an exercise as an attempt, with the key by which a page finds it again."""

from tutor.course import mix_ups
from tutor.course.exercise import Exercise, Verdict
from tutor.files import Json
from tutor.store.people.attempts import Attempt


def key_of(context: str, run: int, exercise: Exercise) -> str:
    """Makes the start of an attempt's key. The number of earlier tries follows it."""
    return f"{context} {run} {exercise.ref} "


def attempt_at(
    context: str, run: int, tries: int, exercise: Exercise, verdict: Verdict, hints: int, more: Json
) -> Attempt:
    """The attempt that follows this many tries."""
    misreading, details = mix_ups.shown_by(exercise, verdict)
    return Attempt(
        key=f"{key_of(context, run, exercise)}{tries}",
        game=exercise.kit.name,
        exercise=exercise.ref,
        skill=exercise.skill,
        answer=verdict.answer,
        right=verdict.right,
        hints=hints,
        misreading=misreading,
        context=context,
        details={**details, "run": run, "asked": exercise.fingerprint, **more},
    )
