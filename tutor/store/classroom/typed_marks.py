"""Marks that a teacher types: for work on paper, or in place of an assignment's own."""

import time
from typing import NamedTuple

import sqlalchemy as sa

from tutor.store.classroom import rooms
from tutor.store.classroom.tables import OVERRIDES, PAPER_MARKS, PAPERS
from tutor.store.database import Store
from tutor.store.schema import new_id


class Paper(NamedTuple):
    id: str
    title: str
    size: int
    """The most points that it can earn."""


def add_paper(store: Store, class_id: str, title: str, size: int) -> None:
    row = {"id": new_id(), "class_id": class_id, "title": title, "size": size}
    with store.writing() as connection:
        rooms.change(store, class_id)
        connection.execute(PAPERS.insert(), row | {"created": time.time()})


def papers(store: Store, class_id: str) -> list[Paper]:
    """Oldest first."""
    query = sa.select(PAPERS.c.id, PAPERS.c.title, PAPERS.c.size).order_by(PAPERS.c.created)
    with store.reading() as connection:
        return [Paper(*row) for row in connection.execute(query.filter_by(class_id=class_id))]


def delete_paper(store: Store, class_id: str, paper_id: str) -> None:
    with store.writing() as connection:
        rooms.change(store, class_id)
        connection.execute(PAPERS.delete().filter_by(class_id=class_id, id=paper_id))


def of_class(store: Store, class_id: str) -> dict[tuple[str, str], float]:
    """The points, by person and by paper or assignment."""
    with store.reading() as connection:
        return {
            (row.person_id, row.work_id): row.points
            for table in (PAPER_MARKS, OVERRIDES)
            for row in connection.execute(table.select().filter_by(class_id=class_id))
        }


def keep(
    store: Store, class_id: str, person_id: str, work_id: str, points: float | None, on_paper: bool
) -> None:
    """With no points, the typed mark is taken away."""
    table = PAPER_MARKS if on_paper else OVERRIDES
    cell = {"class_id": class_id, "person_id": person_id, "work_id": work_id}
    with store.writing() as connection:
        rooms.change(store, class_id)
        connection.execute(table.delete().filter_by(**cell))
        if points is not None:
            connection.execute(table.insert(), {**cell, "points": points})
