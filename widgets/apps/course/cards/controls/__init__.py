"""The controls that take each type of answer, and the reading of what their forms send."""

from collections.abc import Collection, Mapping
from enum import StrEnum, auto
from typing import assert_never

from tutor.course.exercise import Exercise
from tutor.course.tasks import Amount, MakeMoves, Number, Pick, PickAll, Task
from tutor.course.tasks.base import no_answer


class Controls(StrEnum):
    """Each is a template in this folder, under its name in lower case.

    It has the macro `asking`, and may have the macros `form` and `paused` and the flag `is_typed`.
    """

    PICK = auto()
    PICK_ALL = auto()
    NUMBER = auto()
    AMOUNT = auto()
    MOVES = auto()

    @property
    def template(self) -> str:
        return f"apps/course/cards/controls/{self}.html"


def controls_for(task: Task) -> Controls:
    match task:
        case Pick():
            return Controls.PICK
        case PickAll():
            return Controls.PICK_ALL
        case Number():
            return Controls.NUMBER
        case Amount():
            return Controls.AMOUNT
        case MakeMoves():
            return Controls.MOVES
        case _:
            assert_never(task)


def answer_in(form: Mapping[str, str], picked: Collection[str], exercise: Exercise) -> str:
    """The answer that the controls' `form` sends, while these regions are picked on the board."""
    controls = controls_for(exercise.task)
    match controls:
        case Controls.NUMBER | Controls.AMOUNT:
            return form.get("number", "")  # The field of `typed_form`, in `shared.html`.
        case Controls.PICK_ALL:
            return exercise.write(picked)
        case Controls.PICK | Controls.MOVES:
            raise no_answer()  # They have no form.
        case _:
            assert_never(controls)
