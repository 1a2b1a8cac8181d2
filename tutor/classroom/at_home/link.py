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
from tutor.errors import BadInput, placed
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
    """Changes with any of its questions, but not with their wording or their language."""
    return crc32(" ".join(it.ref + it.fingerprint for it in lesson.exercises).encode())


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
    """The assignment as a pupil's device knows it. Its ids are only their tags."""
    data = links.unpack(payload)
    with placed(_("The link")):
        files.check_format(data, FORMAT)
        it = files.validate(_Carried, data)
        kept = json.dumps(it.lesson) if it.lesson else ""
        ids = it.tag[CLASS_TAG:], it.tag[:CLASS_TAG]
        work = Assignment(*ids, "", it.topic, it.size, it.due, it.seed, 0, kept)
        topic = Topic.read(it.topic)
        written = assignments.lesson_of(work).exercises if topic.kind == "lesson" else ()
        if it.size > len(written) + assignments.MOST_EXERCISES:
            raise BadInput(links.DAMAGED())
        if it.asks is not None and checksum(topic.lesson) != it.asks:
            raise BadInput(other_version())
        with speaking(ENGLISH):
            return replace(work, title=(assignments.lesson_of(work) if kept else topic).title)


def other_version() -> str:
    return _(
        "The site and the teacher’s tutor are different versions, with different questions. "
        "The teacher needs to update the older one."
    )


def _is_built_in(topic: Topic, lesson: Lesson) -> bool:
    try:
        return not topic.is_own and topic.lesson.source == lesson.source
    except BadInput:
        return False
