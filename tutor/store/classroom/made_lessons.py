"""The lessons that teachers make in the editor. Each is its teacher's alone to change."""

import json
import time
from dataclasses import dataclass, replace

import sqlalchemy as sa

from tutor.errors import BadInput
from tutor.files import Json
from tutor.language import _
from tutor.store.classroom.tables import LESSONS
from tutor.store.database import Store
from tutor.store.errors import Outdated
from tutor.store.people.documents import check_room, text_of
from tutor.store.schema import new_id


@dataclass(frozen=True)
class MadeLesson:
    id: str
    teacher_id: str
    body: str
    """What its file would hold, as JSON."""
    revision: int
    saved: float

    @property
    def data(self) -> Json:
        data: Json = json.loads(self.body)
        return data


def create(store: Store, teacher_id: str, data: Json) -> MadeLesson:
    made = MadeLesson(new_id(), teacher_id, text_of(data), 1, time.time())
    with store.writing() as connection:
        check_room(len(of_teacher(store, teacher_id)))
        connection.execute(LESSONS.insert(), vars(made))
    return made


def of_teacher(store: Store, teacher_id: str) -> list[MadeLesson]:
    """Lists a teacher's lessons, the last saved first."""
    return _select(store, LESSONS.c.teacher_id == teacher_id)


def get(store: Store, lesson_id: str) -> MadeLesson:
    """Finds any teacher's lesson. An id that comes from a browser needs `owned`."""
    return _one(store, LESSONS.c.id == lesson_id)


def owned(store: Store, teacher_id: str, lesson_id: str) -> MadeLesson:
    """The lesson, only if this teacher made it."""
    return _one(store, (LESSONS.c.teacher_id == teacher_id) & (LESSONS.c.id == lesson_id))


def _one(store: Store, condition: sa.ColumnElement[bool]) -> MadeLesson:
    for found in _select(store, condition):
        return found
    raise BadInput(_("There is no such lesson. It may have been renamed or deleted."))


def save(store: Store, before: MadeLesson, data: Json) -> MadeLesson:
    """Saves a change. Raises `Outdated` if another tab has changed it since `before`."""
    after = replace(before, body=text_of(data), revision=before.revision + 1, saved=time.time())
    row = (LESSONS.c.id == before.id) & (LESSONS.c.revision == before.revision)
    with store.writing() as connection:
        if not connection.execute(LESSONS.update().where(row), vars(after)).rowcount:
            raise Outdated
    return after


def delete(store: Store, teacher_id: str, lesson_id: str) -> None:
    row = (LESSONS.c.teacher_id == teacher_id) & (LESSONS.c.id == lesson_id)
    with store.writing() as connection:
        connection.execute(LESSONS.delete().where(row))


def _select(store: Store, condition: sa.ColumnElement[bool]) -> list[MadeLesson]:
    query = LESSONS.select().where(condition).order_by(LESSONS.c.saved.desc())
    with store.reading() as connection:
        return [MadeLesson(*row) for row in connection.execute(query)]
