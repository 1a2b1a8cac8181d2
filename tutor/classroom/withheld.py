"""What no other page may show a pupil, because it would give away their unfinished marked work."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from tutor.classroom import assignments
from tutor.classroom.own_work import OwnWork
from tutor.classroom.topics import Topic
from tutor.course.exercise import Exercise
from tutor.course.lesson import Contrast, Lesson, Step
from tutor.errors import BadInput
from tutor.kit import AnyTimeline
from tutor.store.classroom.assigned_work import Assignment
from tutor.store.database import Store


class Withheld(NamedTuple):
    """Each method gives the assignment that something would give away, if there is one.

    Questions are compared by what they ask, so a copy in another lesson or a notebook counts too.
    """

    lessons: tuple[tuple[Assignment, Lesson], ...] = ()

    def lesson(self, lesson: Lesson) -> Assignment | None:
        return next((work for work, kept in self.lessons if kept.id == lesson.id), None)

    def step(self, step: Step) -> Assignment | None:
        shown = step.exercise if isinstance(step, Contrast) else step
        if isinstance(shown, Exercise):
            for work, kept in self.lessons:
                if any(_asks_the_same(shown, marked) for marked in kept.exercises):
                    return work
        return self.game(shown.timeline) if shown.timeline else None

    def game(self, timeline: AnyTimeline) -> Assignment | None:
        """An exam asks what happens next in a game, so the game itself is its answer key."""
        for work, kept in self.lessons:
            if kept.exam and any(_same_game(timeline, call.timeline) for call in kept.exercises):
                return work
        return None


def withheld(store: Store, person_id: str, game: str) -> Withheld:
    return Withheld(tuple(_set_lessons(store, person_id, game)))


def unfinished(store: Store, person_id: str) -> list[Assignment]:
    """The assignments of all a pupil's classes that they have not finished."""
    own = OwnWork(store, person_id)
    own.refresh()
    return [work for work, progress in own.work if not progress.finished]


def _set_lessons(store: Store, person_id: str, game: str) -> Iterator[tuple[Assignment, Lesson]]:
    """Practice needs no guard: each pupil's exercises come from a seed that they cannot choose."""
    for work in unfinished(store, person_id):
        topic = Topic.read(work.topic)
        if topic.game == game and topic.kind == "lesson":
            with suppress(BadInput):  # A lesson that cannot be read asks nothing.
                lesson = assignments.lesson_of(work)
                if lesson.steps:
                    yield work, lesson


def _asks_the_same(one: Exercise, other: Exercise) -> bool:
    if one.is_free and one.prompt != other.prompt:
        return False
    return one.fingerprint == other.fingerprint


def _same_game(one: AnyTimeline, other: AnyTimeline) -> bool:
    shared = min(len(one.plies), len(other.plies))
    return shared > 0 and one.start == other.start and one.plies[:shared] == other.plies[:shared]
