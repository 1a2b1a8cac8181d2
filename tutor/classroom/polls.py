"""Ask the class: everyone votes, talks it over, votes again, and then sees the answer."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from tutor.classroom import activities, slides, topics
from tutor.classroom.attention import require_member
from tutor.course import mix_ups
from tutor.course.exercise import Exercise
from tutor.errors import BadInput
from tutor.language import _
from tutor.store.classroom import rooms
from tutor.store.classroom.rooms import Room, Stage
from tutor.store.database import Store
from tutor.store.people import attempts
from tutor.store.people.attempts import Attempt


class Bar(NamedTuple):
    """One answer's votes."""

    answer: str
    now: int
    before: int
    """In the first round."""


def ask(store: Store, class_id: str, ref: str, *, from_slides: bool = False) -> None:
    activities.start_poll(store, class_id, ref, from_slides=from_slides)


def exercise_in(room: Room) -> Exercise:
    """Returns the question as it was when it was asked."""
    return topics.exercise(room.exercise, room.poll_copy)


def vote(store: Store, seen: Room, person_id: str, answer: str) -> None:
    """Saves a vote on the question in `seen`, so that a late one joins no later question."""
    exercise = exercise_in(seen)
    answer = exercise.judge(answer).answer
    with store.writing():
        require_member(store, seen.class_id, person_id)
        if seen.stage is not Stage.VOTING or not _still(store, seen):
            raise BadInput(_("The voting has closed."))
        rooms.add_vote(store, seen, person_id, answer)


def discuss(store: Store, seen: Room) -> None:
    with store.writing():
        if _still(store, seen) and seen.stage is Stage.VOTING:
            rooms.change(store, seen.class_id, stage=Stage.DISCUSSING)


def vote_again(store: Store, seen: Room) -> None:
    with store.writing():
        if _still(store, seen) and seen.stage is Stage.DISCUSSING:
            rooms.change(store, seen.class_id, stage=Stage.VOTING, round=seen.round + 1)


def reveal(store: Store, seen: Room) -> None:
    """Shows the answer and makes attempts of the votes. Sooner, they would give it away.

    The first round's count, as they are each pupil's own thinking.
    """
    exercise = exercise_in(seen)
    with store.writing():
        if _still(store, seen) and seen.stage in (Stage.VOTING, Stage.DISCUSSING):
            rooms.change(store, seen.class_id, stage=Stage.REVEALED)
            first = rooms.votes(store, seen.class_id).get(1, {})
            made = {answer: _attempt(exercise, seen, answer) for answer in set(first.values())}
            for person_id, answer in sorted(first.items()):
                attempts.record(store, person_id, made[answer])


def close(store: Store, seen: Room) -> bool:
    """Ends the question. Says whether it was a slide's, which then lead on from it."""
    after = slides.after_question(seen.shown, seen.slide, seen.exercise)
    with store.writing():
        activities.end_poll(store, seen.class_id)
        if after is not None and seen.stage is Stage.REVEALED:
            rooms.change(store, seen.class_id, slide=after)
    return after is not None


def counted_round(room: Room, votes: Mapping[int, Mapping[str, str]]) -> int:
    """The round to show: the latest, unless it was closed before anyone had voted in it."""
    return room.round if room.stage is Stage.VOTING else max(votes, default=1)


def bars(room: Room, votes: Mapping[int, Mapping[str, str]]) -> list[Bar]:
    """The most popular answer first. Nothing in them says who voted, or what is right."""
    now, before = (
        Counter(votes.get(number, {}).values()) for number in (counted_round(room, votes), 1)
    )
    found = (Bar(answer, now[answer], before[answer]) for answer in now | before)
    return sorted(found, key=lambda bar: (-bar.now, -bar.before, bar.answer))


def _still(store: Store, seen: Room) -> bool:
    now = rooms.get(store, seen.class_id, lock=True)
    return (now.poll, now.round, now.stage) == (seen.poll, seen.round, seen.stage)


def _attempt(exercise: Exercise, room: Room, answer: str) -> Attempt:
    verdict = exercise.judge(answer)
    misreading, details = mix_ups.shown_by(exercise, verdict)
    return Attempt(
        key=f"poll:{room.poll}",
        game=exercise.kit.name,
        exercise=exercise.ref,
        skill=exercise.skill,
        answer=answer,
        right=verdict.right,
        misreading=misreading,
        context="poll",
        details={**details, "lesson_copy": room.poll_copy} if room.poll_copy else details,
    )
