"""The types of answer: pick one thing, pick several, give a number or an amount, or make moves.

Each type reads, labels, packs and prints its own answers. To add one, subclass `StatedTask` and
add it to `Task`, and return it from a game's question. mypy then names every method and match that
is still missing.
"""

from tutor.course.tasks.base import Answer, Picking, WhereToLook, WorkedAnswer, WorkedAnswers, each
from tutor.course.tasks.moves import MakeMoves
from tutor.course.tasks.numbers import Amount, Number
from tutor.course.tasks.picks import Pick, PickAll

Task = Pick | PickAll | Number | Amount | MakeMoves

__all__ = [
    "Amount",
    "Answer",
    "MakeMoves",
    "Number",
    "Pick",
    "PickAll",
    "Picking",
    "Task",
    "WhereToLook",
    "WorkedAnswer",
    "WorkedAnswers",
    "each",
]
