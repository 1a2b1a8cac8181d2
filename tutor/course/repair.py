"""Repairs: a short lesson against one misreading, given once it has explained two answers."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice

from tutor.course import practice
from tutor.course.lesson import Contrast, Lesson, Step
from tutor.course.mastery import Answered
from tutor.course.teaching import Misreading, Teaching
from tutor.errors import BadInput
from tutor.language import _

EXERCISES = 3
PREFIX = "repair:"
"""With a misreading's name, this is a repair's id and the context of its attempts."""


def repair(teaching: Teaching, name: str, seed: int = 0) -> Lesson:
    """An example where the misreading fails, then exercises that tell it from the true rule."""
    misreading = teaching.misreading(name)
    if misreading is None:
        raise BadInput(_('There is no misreading "{name}".', name=name[:40]))

    def build() -> list[Step]:
        numbers = range(seed * 20, seed * 20 + 20)
        found = filter(None, (practice.aimed_at(teaching, misreading, n) for n in numbers))
        exercises = list(islice(found, 1 + EXERCISES))
        if not exercises:
            raise BadInput(_("No example could be found for this mix-up."))
        return [Contrast(exercises[0], misreading), *exercises[1:]]

    return Lesson(PREFIX + name, title(teaching, misreading), (misreading.rule,), build)


def title(teaching: Teaching, misreading: Misreading) -> str:
    return _("Clear it up: {rule}", rule=teaching.kit.rules[misreading.rule].title)


def due(attempts: Iterable[Answered]) -> list[str]:
    """The misreadings that explain wrong answers to two exercises since they were last repaired.

    A repair has worked once two of its exercises in a row are right first time, without a hint.
    The likeliest comes first. One that only explains the same answers as another is left out.
    """
    explained: dict[str, set[str]] = {}
    streaks: Counter[str] = Counter()
    tried = set()
    for attempt in attempts:
        context = attempt.context
        if context.startswith(PREFIX) and (context, attempt.exercise) not in tried:
            tried.add((context, attempt.exercise))
            streaks[context] = streaks[context] + 1 if attempt.right and not attempt.hints else 0
            if streaks[context] == 2:
                del streaks[context]
                repaired = explained.pop(context.removeprefix(PREFIX), set())
                explained = {name: refs - repaired for name, refs in explained.items()}
        if attempt.misreading:
            for name in attempt.details.get("misreadings", [attempt.misreading]):
                explained.setdefault(name, set()).add(attempt.exercise)
    found: list[str] = []
    covered: set[str] = set()
    for name in sorted(explained, key=lambda name: -len(explained[name])):
        if len(explained[name] - covered) >= 2:
            found.append(name)
            covered |= explained[name]
    return found
