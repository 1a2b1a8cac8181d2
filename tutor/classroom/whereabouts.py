"""Where each pupil is and how far along, read from the places that they save as they work."""

import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from tutor import games
from tutor.classroom import assignments, sent_work, slides, topics
from tutor.classroom.slides import Slide
from tutor.classroom.topics import Topic
from tutor.course import mix_ups, repair
from tutor.course.exercise import Exercise
from tutor.course.lesson import Guided, Lesson
from tutor.errors import BadInput
from tutor.language import _
from tutor.store.classroom import assigned_work, members, rooms
from tutor.store.classroom.members import Member
from tutor.store.classroom.rooms import Room
from tutor.store.database import Store
from tutor.store.errors import StoreError
from tutor.store.people import course_places
from tutor.store.people.attempts import Attempt
from tutor.store.people.course_places import LESSON, Place

_LATE_SAVE = 0.5
"""Seconds by which a save may reach the disk after it has read the clock."""


class Spot(NamedTuple):
    """The place that a pupil saved last."""

    game: str
    activity: str
    place: Place
    title: str
    steps: int = 0
    """How many the activity has, or 0 if it is endless."""
    item: int | None = None
    """Its number, if it is among the work that the class has been sent to."""

    @property
    def step(self) -> int:
        return min(self.place.get("step", 0), self.steps)


class Whereabouts:
    def __init__(self, store: Store, class_id: str) -> None:
        self.store, self.class_id = store, class_id
        self.room = Room(class_id)
        self.spots: dict[str, Spot] = {}
        """By person, for those who have worked within a lesson's time."""
        self._revisions: dict[tuple[str, str], int] = {}
        self._since = 0.0

    def refresh(self, room: Room) -> None:
        if (room.sent, room.sending) != (self.room.sent, self.room.sending):
            self.spots, self._revisions = {}, {}
        self.room, self._since = room, 0
        self.take_new_places()

    def take_new_places(self) -> set[str]:
        """Reads the places that were saved since it last looked, and returns whose they are."""
        now, changed = time.time(), set()
        with self.store.reading():
            since = max(self._since, now - rooms.LAPSE)
            for person_id, game, revision in members.course_revisions(
                self.store, self.class_id, since
            ):
                if game in games.NAMES and self._revisions.get((person_id, game)) != revision:
                    self._load(person_id, game)
                    self._revisions[person_id, game] = revision
                    changed.add(person_id)
        self._since = now - _LATE_SAVE
        return changed

    def has_finished(self, spot: Spot) -> bool:
        """Whether the pupil is through all that the class was sent to."""
        last = self.room.sent.count("\n")
        if spot.item is None:
            return False
        return spot.item > last or (spot.item == last and spot.step == spot.steps)

    def board(self, pupil: Member, made: Sequence[Attempt]) -> tuple[str, Slide] | None:
        """Returns the game and the slide of a pupil's step, or else of their last answer."""
        spot, last = self.spots.get(pupil.person_id), made[-1] if made else None
        with suppress(BadInput):  # A lesson may have been changed since.
            slide = self._slide(spot, pupil, last) if spot else None
            if spot and slide:
                return spot.game, slide
            if last:
                return last.game, slides.answered_slide(last)
        return None

    def _load(self, person_id: str, game: str) -> None:
        course, _revision = course_places.load(self.store, person_id, game)
        spot = Spot(game, course.at, course.places.get(course.at, {}), "")
        try:
            self.spots[person_id] = self._described(spot)
        except StoreError:
            raise
        except BadInput:
            self.spots.pop(person_id, None)

    def _described(self, spot: Spot) -> Spot:
        kind, _colon, name = spot.activity.partition(":")
        teaching = topics.teaching_of(spot.game)
        if f"{kind}:" == sent_work.PLACE and name.isdecimal():
            if not self.room.sent or spot.place.get("run") != self.room.sending:
                raise BadInput(_("There is no such lesson. It may have been renamed or deleted."))
            topic = sent_work.topic_at(self.room, int(name))
            return spot._replace(title=topic.title, steps=sent_work.length(topic), item=int(name))
        if f"{kind}:" == LESSON:
            lesson = Topic(spot.game, "lesson", name).lesson
            return spot._replace(title=lesson.title, steps=len(lesson.steps))
        work = assigned_work.of_context(self.store, spot.activity) if kind == "assignment" else None
        if work and work.class_id == self.class_id:
            return spot._replace(title=assignments.title_of(work), steps=assignments.length(work))
        misreading = teaching.misreading(name) if f"{kind}:" == mix_ups.REPAIR else None
        if misreading:
            title = repair.title(teaching, misreading)
            return spot._replace(title=title, steps=1 + repair.EXERCISES)
        if name in teaching.titles:
            return spot._replace(title=teaching.titles[name])
        others = {"checkup": _("Check-up"), "review": _("Mixed review"), "puzzle": _("Puzzles")}
        return spot._replace(title=others.get(kind, _("Practice")))

    def _slide(self, spot: Spot, pupil: Member, last: Attempt | None) -> Slide | None:
        lesson = self._lesson(spot, pupil)
        if lesson:
            step = lesson.steps[min(spot.step, len(lesson.steps) - 1)]
            if isinstance(step, Guided):
                moves = spot.place.get("games", {}).get(str(spot.step), ())
                return slides.guided_slide(spot.game, lesson, step, moves)
            if not isinstance(step, Exercise):
                return slides.of_step(spot.game, lesson, step)[0]
        elif "ref" in spot.place:
            step = topics.exercise(spot.place["ref"])
        else:
            return None
        if last and last.exercise == step.ref:
            return slides.answered_slide(last, step)
        return slides.question_slide(step)

    def _lesson(self, spot: Spot, pupil: Member) -> Lesson | None:
        name = spot.activity.partition(":")[2]
        if spot.item is not None:
            return sent_work.lesson_at(self.room, spot.item, pupil.person_id)
        if spot.activity.startswith(LESSON):
            lesson = Topic(spot.game, "lesson", name).lesson
            is_retaken = lesson.exam and spot.place.get("run")
            return None if is_retaken else lesson
        if spot.activity.startswith(mix_ups.REPAIR):
            return repair.repair(topics.teaching_of(spot.game), name, spot.place.get("run", 0))
        work = assigned_work.of_context(self.store, spot.activity) if spot.steps else None
        return assignments.variant(work, pupil) if work else None
