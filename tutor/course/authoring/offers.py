"""The questions that fit a position, each as an exercise and as the step that would ask it."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.course.checking import check_step
from tutor.course.exercise import Exercise
from tutor.course.teaching import Teaching
from tutor.errors import BadInput
from tutor.files import Json
from tutor.kit import AnyTimeline


class Trap(NamedTuple):
    """A wrong answer to expect, and the belief behind it."""

    answer: str
    belief: str


def offers(teaching: Teaching, timeline: AnyTimeline) -> list[list[Exercise]]:
    """A list for each kind of question. Those that catch the most mix-ups come first."""
    kinds: dict[str, list[Exercise]] = {}
    for exercise in sorted(
        _fitting(teaching, timeline), key=lambda exercise: -len(exercise.exposes)
    ):
        kinds.setdefault(exercise.question.kind, []).append(exercise)
    return list(kinds.values())


def step_of(exercise: Exercise) -> Json:
    question = exercise.question
    position = exercise.kit.records.write(question.timeline)
    return {"ask": question.kind, **question.args, "rules": [question.rule], "position": position}


def traps(exercise: Exercise) -> list[Trap]:
    return [
        Trap(exercise.label(next(iter(exercise.beliefs[misreading.name]))), str(misreading.belief))
        for misreading in exercise.teaching.misreadings
        if misreading.name in exercise.exposes
    ]


def _fitting(teaching: Teaching, timeline: AnyTimeline) -> Iterator[Exercise]:
    for question in teaching.candidates(timeline):
        exercise = Exercise("", teaching, question, (question.rule,))
        try:
            check_step(teaching.kit, exercise)
        except BadInput:
            continue
        # A question that cannot be got wrong asks nothing.
        if len(exercise.solutions) != exercise.task.count_answers(exercise):
            yield exercise
