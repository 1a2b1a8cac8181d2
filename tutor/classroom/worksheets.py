"""Exercises to do on paper."""

import re
from typing import NamedTuple

from tutor.classroom.topics import Topic
from tutor.course import practice
from tutor.course.exercise import Exercise
from tutor.course.tasks import Number, Pick, PickAll

LENGTH = 6


class Item(NamedTuple):
    exercise: Exercise
    picture: str
    """As SVG."""
    how: str
    """How to answer with a pencil."""
    choices: tuple[str, ...] = ()

    @property
    def say(self) -> str:
        return _for_paper(self.exercise.say)

    @property
    def prompt(self) -> str:
        return _for_paper(self.exercise.prompt)


def worksheet(topic: Topic, version: int) -> tuple[str, list[Item]]:
    """A title and exercises on a lesson, a skill, or a `mix`. A version always has the same."""
    teaching = topic.teaching
    if topic.kind == "mix":
        skills = list(teaching.skills)
        turn = (skills[(version * LENGTH - LENGTH + n) % len(skills)] for n in range(LENGTH))
        seeds = enumerate(turn, version * LENGTH)
        title, found = "Mixed practice", [practice.generate(teaching, s, 2, n) for n, s in seeds]
    elif topic.kind == "skill":
        title, found = topic.title, practice.series(teaching, topic.name, LENGTH, version)
    else:
        title, found = topic.title, list(topic.written)
    return title, list(map(_item, found))


def _for_paper(words: str) -> str:
    return re.sub(r"\b([Cc])lick\b", r"\1ircle", words)


def _item(exercise: Exercise) -> Item:
    picture = exercise.svg(940, 510)
    match exercise.task:
        case Number():
            return Item(exercise, picture, "Your answer:")
        case Pick(regions=regions, buttons=buttons):
            how = "Circle it in the picture" + (", or here:" if buttons else ".")
            return Item(exercise, picture, how if regions else "Circle one:", (*buttons.values(),))
        case PickAll():
            return Item(exercise, picture, "Circle all that fit in the picture.", ("None of them",))
    return Item(exercise, picture, "Write what you would do:")
