"""Exercises to do on paper."""

from typing import NamedTuple

from tutor.classroom.topics import Topic
from tutor.course import practice
from tutor.course.exercise import Exercise
from tutor.language import _

LENGTH = 6
_MOST_OTHERS = 4


class WorksheetItem(NamedTuple):
    exercise: Exercise
    picture: str
    """As SVG."""
    how: str
    """How to answer with a pencil."""
    choices: tuple[str, ...] = ()
    blank: bool = False
    """Whether a line to write on follows."""

    @property
    def say(self) -> str:
        return self.exercise.say

    @property
    def prompt(self) -> str:
        return self.exercise.prompt

    @property
    def also_right(self) -> str:
        """Names a few of the other right answers for the key, if there are any."""
        others = self.exercise.solutions[1:]
        answers = "; ".join(map(self.exercise.label, others[:_MOST_OTHERS]))
        if len(others) > _MOST_OTHERS:
            return _("Also right: {answers}, and more.", answers=answers)
        return _("Also right: {answers}.", answers=answers) if others else ""


def worksheet(topic: Topic, version: int) -> tuple[str, list[WorksheetItem]]:
    """A title and exercises on a lesson, a skill, or a `mix`. A version always has the same."""
    teaching = topic.teaching
    if topic.kind == "mix":
        skills = list(teaching.skills)
        turn = (
            skills[(version * LENGTH - LENGTH + place) % len(skills)] for place in range(LENGTH)
        )
        seeds = enumerate(turn, version * LENGTH)
        title, found = (
            _("Mixed practice"),
            [practice.generate(teaching, skill, 2, seed) for seed, skill in seeds],
        )
    elif topic.kind == "skill" or not topic.lesson.exercises:
        title, found = topic.title, practice.series(teaching, topic.skill, LENGTH, version)
    else:
        title, found = topic.title, list(topic.written)
    return title, list(map(_item, found))


def _item(exercise: Exercise) -> WorksheetItem:
    picture = exercise.svg(940, 510) if exercise.has_board else ""
    return WorksheetItem(exercise, picture, *exercise.task.on_paper())
