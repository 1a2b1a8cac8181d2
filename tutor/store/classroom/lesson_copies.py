"""A class's own copy of each lesson that was put before it. A copy never changes."""

from hashlib import sha256

import sqlalchemy as sa

from tutor.errors import BadInput
from tutor.language import _
from tutor.store.classroom.tables import LESSON_COPIES
from tutor.store.database import Store


def keep(store: Store, class_id: str, body: str) -> str:
    """Returns the copy's id. The same text is kept once."""
    copy_id = sha256(f"{class_id} {body}".encode()).hexdigest()[:24]
    row = {"id": copy_id, "class_id": class_id, "body": body}
    with store.writing() as connection:
        connection.execute(store.insert(LESSON_COPIES).on_conflict_do_nothing(), row)
    return copy_id


def body_of(store: Store, copy_id: str) -> str:
    query = sa.select(LESSON_COPIES.c.body).where(LESSON_COPIES.c.id == copy_id)
    with store.reading() as connection:
        body: str | None = connection.scalar(query)
    if body is None:
        raise BadInput(_("There is no such lesson. It may have been renamed or deleted."))
    return body
