"""The ID or e-mail address by which a school knows each pupil. No pupil's page reads it."""

from typing import NamedTuple

import sqlalchemy as sa

from tutor.store import erasing
from tutor.store.classroom.tables import SCHOOL_IDS
from tutor.store.database import Store

MAX_LENGTH = 254
"""That of the longest e-mail address."""


class SchoolId(NamedTuple):
    heading: str
    """Of the column that it came from, which tells an export where it belongs."""
    value: str


def of_class(store: Store, class_id: str) -> dict[str, SchoolId]:
    """Returns a class's IDs by person."""
    with store.reading() as connection:
        rows = connection.execute(SCHOOL_IDS.select().where(SCHOOL_IDS.c.class_id == class_id))
        return {row.person_id: SchoolId(row.heading, row.value) for row in rows}


def keep(store: Store, class_id: str, person_id: str, school_id: SchoolId) -> None:
    pupil, values = {"class_id": class_id, "person_id": person_id}, school_id._asdict()
    change = store.insert(SCHOOL_IDS).on_conflict_do_update(index_elements=list(pupil), set_=values)
    with store.writing() as connection:
        connection.execute(change, pupil | values)


def remove(store: Store, class_id: str, person_id: str) -> None:
    with store.writing() as connection:
        connection.execute(SCHOOL_IDS.delete().filter_by(class_id=class_id, person_id=person_id))


def forget(store: Store, class_id: str) -> None:
    """Deletes a class's IDs for good."""

    def erase(connection: sa.Connection) -> None:
        if sa.inspect(connection).has_table(SCHOOL_IDS.name):
            connection.execute(SCHOOL_IDS.delete().where(SCHOOL_IDS.c.class_id == class_id))

    erasing.delete_for_good(store, erase, class_id)
