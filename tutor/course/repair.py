"""Repairs: a short lesson against one misreading, given once it has explained two answers."""

from itertools import islice

from tutor.course import practice
from tutor.course.lesson import Contrast, Lesson, Step
from tutor.course.mix_ups import REPAIR
from tutor.course.teaching import Misreading, Teaching
from tutor.errors import BadInput
from tutor.language import _

EXERCISES = 3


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

    return Lesson(REPAIR + name, title(teaching, misreading), (misreading.rule,), build)


def title(teaching: Teaching, misreading: Misreading) -> str:
    return _("Clear it up: {rule}", rule=teaching.kit.rules[misreading.rule].title)
