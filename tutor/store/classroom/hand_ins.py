"""Whose work came from home, and in which code. The answers themselves are attempts."""

from typing import NamedTuple

from tutor.store.classroom import rooms
from tutor.store.classroom.tables import HAND_INS
from tutor.store.database import Store


class Received(NamedTuple):
    class_id: str
    person_id: str
    work_id: str
    code: str


def of_class(store: Store, class_id: str) -> set[Received]:
    with store.reading() as connection:
        rows = connection.execute(HAND_INS.select().where(HAND_INS.c.class_id == class_id))
        return {Received(*row) for row in rows}


def add(store: Store, received: Received) -> None:
    with store.writing() as connection:
        rooms.change(store, received.class_id)
        connection.execute(HAND_INS.insert(), received._asdict())


def delete(store: Store, received: Received) -> None:
    row = (HAND_INS.c[name] == value for name, value in received._asdict().items())
    with store.writing() as connection:
        rooms.change(store, received.class_id)
        connection.execute(HAND_INS.delete().where(*row))
