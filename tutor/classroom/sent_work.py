"""Send the class to: lessons, practice and puzzles in turn, and then more for whoever has finished.

Each of these is an item, numbered from 0. It is not marked.
"""

from collections.abc import Sequence
from random import Random

from tutor.classroom import activities
from tutor.classroom.topics import Topic
from tutor.course import practice
from tutor.course.lesson import Lesson
from tutor.errors import BadInput
from tutor.language import _
from tutor.store.classroom.rooms import Room
from tutor.store.database import Store

MOST_TOPICS = 8
SERIES = 5
"""Exercises in one item of practice."""
PLACE = "sent:"
"""With an item's number, this names a pupil's place in it."""
CONTEXT = "class"


def send(store: Store, class_id: str, work: Sequence[Topic]) -> None:
    if not 1 <= len(work) <= MOST_TOPICS:
        raise BadInput(_("Tick from 1 to {most} things to do.", most=MOST_TOPICS))
    assert len({topic.game for topic in work}) == 1
    for topic in work:
        length(topic)  # Raises for a lesson that is gone or unfinished.
    activities.start_work(store, class_id, work)


def topics_of(room: Room) -> list[Topic]:
    return [Topic.read(line) for line in room.sent.split("\n") if line]


def topic_at(room: Room, number: int) -> Topic:
    """Names an item. Past those that were sent comes more practice of each one's skill."""
    sent = topics_of(room)
    topic = sent[number % len(sent)]
    if number < len(sent):
        return topic
    is_theme = topic.name in topic.teaching.themes
    return Topic(topic.game, "skill", topic.name if is_theme else topic.skill)


def length(topic: Topic) -> int:
    """Counts an item's steps, without making its exercises."""
    return len(topic.lesson.steps) if topic.kind == "lesson" else SERIES


def lesson_at(room: Room, number: int, person_id: str) -> Lesson:
    """Makes an item for one pupil. It is the same on their page and on their teacher's."""
    topic = topic_at(room, number)
    if topic.kind == "lesson":
        return topic.lesson
    seed = Random(f"{room.sending}/{number}/{person_id}").getrandbits(48)
    return Lesson(
        f"{PLACE}{number}",
        topic.title,
        (topic.name,),
        lambda: practice.series(topic.teaching, topic.name, SERIES, seed),
    )
