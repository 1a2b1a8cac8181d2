"""Assignments. The pupils' answers are attempts, with the assignment as their context."""

import time
from dataclasses import dataclass, replace
from datetime import date

import sqlalchemy as sa

from tutor import language
from tutor.store.classroom import rooms
from tutor.store.classroom.tables import ASSIGNMENTS, CLASSES
from tutor.store.database import Store
from tutor.store.schema import new_id


@dataclass(frozen=True)
class Assignment:
    id: str
    class_id: str
    title: str
    """In English, or as a teacher wrote it."""
    topic: str
    size: int
    """How many exercises each pupil has."""
    due: str
    """The last day, as in 2027-01-31."""
    seed: str
    """It makes every pupil's exercises, so only the link for home carries it to a browser."""
    created: float
    lesson: str = ""
    """What its lesson's file held when it was set, as JSON. Practice has none."""
    by_number: bool = True
    """Whether a pupil's number picks their variant in class too. For older work, their id does."""
    zone: str = ""
    """Its class's time zone."""

    @property
    def context(self) -> str:
        return f"assignment:{self.id}"

    @property
    def day(self) -> str:
        """When it is due, as in "Sunday 31 January"."""
        return language.date(date.fromisoformat(self.due), "MMMMEEEEd")


def create(
    store: Store, class_id: str, title: str, topic: str, size: int, due: str, lesson: str = ""
) -> Assignment:
    made = Assignment(new_id(), class_id, title, topic, size, due, new_id(), time.time(), lesson)
    with store.writing() as connection:
        rooms.change(store, class_id)
        connection.execute(
            ASSIGNMENTS.insert(),
            {column.name: getattr(made, column.name) for column in ASSIGNMENTS.c},
        )
    return replace(made, zone=zone_of(store, class_id))


def zone_of(store: Store, class_id: str) -> str:
    with store.reading() as connection:
        return connection.scalar(sa.select(CLASSES.c.zone).where(CLASSES.c.id == class_id)) or ""


def of_class(store: Store, class_id: str) -> list[Assignment]:
    """Lists a class's assignments, the newest first."""
    query = sa.select(ASSIGNMENTS, CLASSES.c.zone).join(CLASSES).where(CLASSES.c.id == class_id)
    with store.reading() as connection:
        rows = connection.execute(query.order_by(ASSIGNMENTS.c.created.desc()))
        return [Assignment(*row) for row in rows]


def of_context(store: Store, context: str) -> Assignment | None:
    """The assignment that an attempt was made in, if it was and that is still there."""
    row = ASSIGNMENTS.c.id == context.removeprefix("assignment:")
    with store.reading() as connection:
        rows = connection.execute(sa.select(ASSIGNMENTS, CLASSES.c.zone).join(CLASSES).where(row))
        return next((Assignment(*row) for row in rows), None)


def set_due(store: Store, class_id: str, assignment_id: str, due: str) -> None:
    row = (ASSIGNMENTS.c.class_id == class_id) & (ASSIGNMENTS.c.id == assignment_id)
    with store.writing() as connection:
        rooms.change(store, class_id)
        connection.execute(ASSIGNMENTS.update().where(row).values(due=due))


def delete(store: Store, class_id: str, assignment_id: str) -> None:
    row = (ASSIGNMENTS.c.class_id == class_id) & (ASSIGNMENTS.c.id == assignment_id)
    with store.writing() as connection:
        rooms.change(store, class_id)
        connection.execute(ASSIGNMENTS.delete().where(row))
