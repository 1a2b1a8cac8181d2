"""Every answer that a learner could give to an exercise."""

from itertools import combinations
from typing import assert_never

from tutor.course.tasks import Amount, MakeMoves, Number, Pick, PickAll


def every_answer(exercise):
    """For a number, each from 0 to well past any that the working or a misreading gives."""
    task = exercise.task
    believed = [answer for ways in exercise.beliefs.values() for answer in ways]
    match task:
        case Pick():
            return list(task.choices)
        case PickAll():
            sizes = range(len(task.regions) + 1)
            return [exercise.write(some) for n in sizes for some in combinations(task.regions, n)]
        case Number():
            most = max(map(int, [*exercise.solutions, *exercise.slips, *believed]))
            return list(map(str, range(most + 10)))
        case MakeMoves():
            return list(dict.fromkeys([*exercise.lines, *believed]))
        case Amount():
            return list(exercise.solutions)
        case _:
            assert_never(task)
