"""Assigned work: each pupil's own variant of it, and how far they have got."""

import json
import time
from collections.abc import Iterable
from datetime import date, datetime
from random import Random
from typing import NamedTuple
from zoneinfo import ZoneInfo

from tutor.classroom import topics
from tutor.classroom.marking.marks import Mark
from tutor.classroom.topics import Topic
from tutor.course import practice, single_step
from tutor.course.exercise import Exercise
from tutor.course.lesson import Lesson, Step
from tutor.course.mastery import is_right_unaided
from tutor.errors import BadInput
from tutor.language import _, pgettext, translated
from tutor.language.choice import ENGLISH, speaking
from tutor.store.classroom import assigned_work, typed_marks
from tutor.store.classroom.assigned_work import Assignment
from tutor.store.classroom.members import Member
from tutor.store.classroom.typed_marks import TypedMark
from tutor.store.database import Store, shared
from tutor.store.people.attempts import Attempt, of_person

MOST_EXERCISES = 30
OWN_EXERCISES = 3
"""A lesson's written exercises are the same for all, so it may end with this many that are not."""


class AlreadyAssigned(BadInput):
    """The class has this very work, for that very day."""


class AssignmentProgress(NamedTuple):
    size: int
    answered: int
    right: int
    """At the first try, without a hint."""
    finished: date | None
    due: date
    today: date
    typed: TypedMark | None = None

    @property
    def mark(self) -> Mark:
        if self.finished:
            return Mark(self.size, earned=self.right, typed=self.typed)
        return Mark(self.size, so_far=self.right if self.answered else None, typed=self.typed)

    @property
    def is_settled(self) -> bool:
        """Whether the pupil has finished it, or the teacher has marked it as it is."""
        return bool(self.finished) or self.typed is not None

    @property
    def overdue(self) -> bool:
        return not self.is_settled and self.today > self.due

    @property
    def is_late(self) -> bool:
        return self.finished is not None and self.finished > self.due

    @property
    def status(self) -> str:
        if self.mark.is_absent:
            return pgettext("status", "Absent")
        if self.finished:
            return _("Done late") if self.is_late else pgettext("status", "Done")
        if self.typed is not None:
            return pgettext("status", "Marked")
        if self.overdue:
            return _("Overdue")
        return _("Started") if self.answered else _("Not started")


def percent(right: int, size: int) -> int:
    """Rounds to a whole percentage. Halves go up, as at school: 5 of 8 is 63."""
    return (200 * right + size) // (2 * size)


def assign(
    store: Store, class_id: str, topic: Topic, size: int, due: str, *, extras: bool = True
) -> Assignment:
    """Sets work. Practice has `size` exercises. A lesson has its own, and perhaps `extras`."""
    with speaking(ENGLISH):
        title = topic.title
    kept = ""
    if topic.kind == "lesson":
        lesson = topic.lesson
        size = len(lesson.exercises) + (OWN_EXERCISES if extras else 0)
        kept = json.dumps(lesson.source)
        if not size:
            raise BadInput(_("This lesson has no questions. Pick another."))
    elif not 1 <= size <= MOST_EXERCISES:
        raise BadInput(_("Ask for 1 to {most} exercises.", most=MOST_EXERCISES))
    work = (
        str(topic._replace(copy="")),
        size,
        read_due(due, assigned_work.zone_of(store, class_id)),
        kept,
    )
    with store.writing():
        assigned = assigned_work.of_class(store, class_id)
        if any((each.topic, each.size, each.due, each.lesson) == work for each in assigned):
            raise AlreadyAssigned(_("This is already assigned for that day."))
        return assigned_work.create(store, class_id, title, *work)


def title_of(assignment: Assignment) -> str:
    """Returns its title in the language in use, unless a teacher wrote it."""
    is_own = Topic.read(assignment.topic).is_own
    return assignment.title if is_own else translated(assignment.title)


def day_in(zone: str, moment: float | None = None) -> date:
    """The day in a class's time zone, now or at this moment."""
    return datetime.fromtimestamp(moment or time.time(), ZoneInfo(zone) if zone else None).date()


def read_due(typed: str, zone: str) -> str:
    try:
        due = date.fromisoformat(typed.strip())
    except ValueError:
        raise BadInput(_("Pick the day on which it is due.")) from None
    if due < day_in(zone):
        raise BadInput(_("That day has passed. Pick today or a later one."))
    return due.isoformat()


def lesson_of(assignment: Assignment) -> Lesson:
    """Returns its lesson as it was when it was set."""
    if not assignment.lesson:
        raise BadInput(_("There is no such lesson. It may have been renamed or deleted."))
    return topics.kept_lesson(Topic.read(assignment.topic), assignment.lesson)


def length(assignment: Assignment) -> int:
    """Counts its steps, without making any exercise."""
    if not assignment.lesson:
        return assignment.size
    lesson = lesson_of(assignment)
    return len(lesson.steps) + max(assignment.size - len(lesson.exercises), 0)


def exercise_of(attempt: Attempt) -> Exercise:
    """Returns an attempt's exercise as it was asked. Raises `BadInput` if nothing has kept it."""
    if in_notebook := single_step.exercise_in(topics.teaching_of(attempt.game), attempt.details):
        return in_notebook
    assignment = assigned_work.of_context(shared(), attempt.context)
    for exercise in lesson_of(assignment).exercises if assignment and assignment.lesson else ():
        if exercise.ref == attempt.exercise:
            return exercise
    found = topics.exercise(attempt.exercise, attempt.details.get("lesson_copy", ""))
    is_own = topics.lesson_with(found.ref).is_own
    if is_own and attempt.details.get("asked") not in (None, found.fingerprint):
        raise BadInput(_("This question can no longer be shown. Its lesson may have been changed."))
    return found


def variant(assignment: Assignment, pupil: Member) -> Lesson:
    """Makes a pupil's own version of the work, the same on every device and server."""
    return _variant(assignment, pupil.number if assignment.by_number else pupil.person_id)


def variant_at_home(assignment: Assignment, number: int) -> Lesson:
    """Makes the version of the pupil with this number, which is all that a link knows."""
    return _variant(assignment, number)


def _variant(assignment: Assignment, whose: int | str) -> Lesson:
    topic = Topic.read(assignment.topic)
    teaching, seed = topic.teaching, Random(f"{assignment.seed}/{whose}").getrandbits(48)
    rules = lesson_of(assignment).rules if topic.kind == "lesson" else (topic.name,)

    def build() -> list[Step]:
        if topic.kind != "lesson":
            return list(practice.series(teaching, topic.name, assignment.size, seed))
        lesson = lesson_of(assignment)
        own = max(assignment.size - len(lesson.exercises), 0)
        return [
            *lesson.steps,
            *practice.series(teaching, topics.skill_of(teaching, lesson), own, seed),
        ]

    return Lesson(assignment.context, title_of(assignment), rules, build)


def progress_of(store: Store, person_id: str, assignment: Assignment) -> AssignmentProgress:
    with store.reading():
        made = of_person(store, person_id, context=assignment.context)
        return progress(assignment, made, typed_marks.of_pupil(store, person_id).get(assignment.id))


def progress(
    assignment: Assignment, attempts: Iterable[Attempt], typed: TypedMark | None = None
) -> AssignmentProgress:
    """Works it out from one pupil's attempts, oldest first."""
    first: dict[str, Attempt] = {}
    for attempt in attempts:
        if attempt.context == assignment.context:
            first.setdefault(attempt.exercise, attempt)
    counted = list(first.values())[: assignment.size]
    right = sum(map(is_right_unaided, counted))
    last = max((attempt.at for attempt in counted), default=0)
    finished = day_in(assignment.zone, last) if len(counted) == assignment.size else None
    due = date.fromisoformat(assignment.due)
    return AssignmentProgress(
        assignment.size, len(counted), right, finished, due, day_in(assignment.zone), typed
    )
