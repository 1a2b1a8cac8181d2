"""Marks that a teacher types: for work on paper, or in place of an assignment's own."""

import time
from typing import NamedTuple

import sqlalchemy as sa

from tutor.store.classroom import rooms
from tutor.store.classroom.tables import OVERRIDES, PAPER_MARKS, PAPERS
from tutor.store.database import Store
from tutor.store.schema import new_id

_OF_WORK = {
    on_paper: sa.select(table.c.person_id, table.c.points, table.c.absent).where(
        table.c.work_id == sa.bindparam("work_id")
    )
    for on_paper, table in ((True, PAPER_MARKS), (False, OVERRIDES))
}


class Paper(NamedTuple):
    id: str
    title: str
    size: int
    """The most points that it can earn."""
    created: float


class TypedMark(NamedTuple):
    points: float = 0
    absent: bool = False


def add_paper(store: Store, class_id: str, title: str, size: int) -> None:
    row = {"id": new_id(), "class_id": class_id, "title": title, "size": size}
    with store.writing() as connection:
        rooms.change(store, class_id)
        connection.execute(PAPERS.insert(), row | {"created": time.time()})


def papers(store: Store, class_id: str) -> list[Paper]:
    """Lists a class's work on paper, the oldest first."""
    query = sa.select(PAPERS.c.id, PAPERS.c.title, PAPERS.c.size, PAPERS.c.created)
    query = query.order_by(PAPERS.c.created)
    with store.reading() as connection:
        return [Paper(*row) for row in connection.execute(query.filter_by(class_id=class_id))]


def delete_paper(store: Store, class_id: str, paper_id: str) -> None:
    with store.writing() as connection:
        rooms.change(store, class_id)
        connection.execute(PAPERS.delete().filter_by(class_id=class_id, id=paper_id))


def of_work(store: Store, work_id: str, on_paper: bool = False) -> dict[str, TypedMark]:
    """Returns the typed marks of a paper or an assignment, by person."""
    with store.reading() as connection:
        rows = connection.execute(_OF_WORK[on_paper], {"work_id": work_id})
        return {person_id: TypedMark(points, absent) for person_id, points, absent in rows}


def of_pupil(store: Store, person_id: str) -> dict[str, TypedMark]:
    """Returns one pupil's typed marks, by assignment."""
    with store.reading() as connection:
        rows = connection.execute(OVERRIDES.select().filter_by(person_id=person_id))
        return {row.work_id: TypedMark(row.points, row.absent) for row in rows}


def keep(
    store: Store,
    class_id: str,
    person_id: str,
    work_id: str,
    mark: TypedMark | None,
    on_paper: bool,
) -> None:
    """Saves a typed mark or, with none, takes it away."""
    table = PAPER_MARKS if on_paper else OVERRIDES
    cell = {"class_id": class_id, "person_id": person_id, "work_id": work_id}
    with store.writing() as connection:
        rooms.change(store, class_id)
        connection.execute(table.delete().filter_by(**cell))
        if mark is not None:
            connection.execute(table.insert(), cell | mark._asdict())
