"""An assignment as a link. It holds what makes the exercises, and nothing about any pupil."""

import json
from dataclasses import replace
from datetime import date
from typing import Annotated, Any, Literal
from zlib import crc32

from pydantic import AfterValidator, BaseModel, Field

from tutor import files
from tutor.classroom import assignments
from tutor.classroom.topics import Topic
from tutor.course.lesson import Lesson
from tutor.errors import BadInput, asking_to_update, placed
from tutor.lab import links
from tutor.language import _, number
from tutor.language.choice import ENGLISH, speaking
from tutor.store.classroom.assigned_work import Assignment

FORMAT = 1
MAX_LINK = 50_000
MAX_SCANNED = 2_000
"""A longer link makes a QR code that is too fine for a phone's camera."""

CLASS_TAG, WORK_TAG = 4, 6
"""So many signs of their ids stand for a class and an assignment, in a link and in a code."""


class _Carried(BaseModel):
    format: Literal[1]
    tag: str = Field(pattern=f"^[0-9a-f]{{{CLASS_TAG + WORK_TAG}}}$")
    topic: str = Field(max_length=200)
    size: int = Field(ge=1)
    due: Annotated[str, AfterValidator(lambda text: date.fromisoformat(text).isoformat())]
    seed: str = Field(max_length=100)
    lesson: dict[str, Any] | None = None
    asks: int | None = None
    """In place of a lesson that the site has too: the checksum of its questions."""


def tag_of(assignment: Assignment) -> str:
    return assignment.class_id[:CLASS_TAG] + assignment.id[:WORK_TAG]


def checksum(lesson: Lesson) -> int:
    """Sums up a lesson's questions, without their wording or their language."""
    return crc32(" ".join(asked.ref + asked.fingerprint for asked in lesson.exercises).encode())


def write(site: str, assignment: Assignment) -> str:
    link = f"{site}/homework.html#work={pack(assignment)}"
    if len(link) > MAX_LINK:
        raise BadInput(
            _(
                "This lesson is too long for a link, which can have {most} characters. "
                "Split it into two lessons.",
                most=number(MAX_LINK),
            )
        )
    return link


def pack(assignment: Assignment) -> str:
    topic = Topic.read(assignment.topic)
    carried: dict[str, object] = {"format": FORMAT, "tag": tag_of(assignment)}
    carried |= {name: getattr(assignment, name) for name in ("topic", "size", "due", "seed")}
    if topic.kind == "lesson":
        lesson = assignments.lesson_of(assignment)
        if _is_built_in(topic, lesson):
            carried["asks"] = checksum(lesson)
        else:
            carried["lesson"] = lesson.source
    return links.pack(carried)


def unpack(payload: str) -> Assignment:
    """Makes the assignment that a pupil's device knows. Its ids are only their tags."""
    data = links.unpack(payload)
    with placed(_("The link")):
        files.check_format(data, FORMAT)
        carried = files.validate(_Carried, data)
        topic = Topic.read(carried.topic)
        is_lesson = topic.kind == "lesson"
        work = Assignment(
            id=carried.tag[CLASS_TAG:],
            class_id=carried.tag[:CLASS_TAG],
            title="",
            topic=carried.topic,
            size=carried.size,
            due=carried.due,
            seed=carried.seed,
            created=0,
            lesson=json.dumps(carried.lesson or topic.lesson.source) if is_lesson else "",
        )
        written = assignments.lesson_of(work).exercises if is_lesson else ()
        if carried.size > len(written) + assignments.MOST_EXERCISES:
            raise BadInput(links.DAMAGED())
        if carried.asks is not None and checksum(topic.lesson) != carried.asks:
            raise BadInput(other_version())
        with speaking(ENGLISH):
            return replace(work, title=(assignments.lesson_of(work) if is_lesson else topic).title)


def other_version() -> str:
    return asking_to_update(
        _(
            "The site and the teacher’s tutor are different versions, with different questions. "
            "The teacher needs to update the older one."
        )
    )


def _is_built_in(topic: Topic, lesson: Lesson) -> bool:
    try:
        return not topic.is_own and topic.lesson.source == lesson.source
    except BadInput:
        return False
