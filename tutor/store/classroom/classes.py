"""Classes. Whatever takes a class's id trusts its caller: get the id from `owned` or `joined`."""

import time
from dataclasses import asdict, dataclass, fields
from zoneinfo import available_timezones

import sqlalchemy as sa

from tutor.errors import BadInput
from tutor.language import _
from tutor.store import names
from tutor.store.classroom.tables import CLASSES, MEMBERS
from tutor.store.database import Store
from tutor.store.people import documents
from tutor.store.schema import new_id

_CHOSEN = "teaching", "class"
"""The kind and name of the document that holds a teacher's chosen class."""
_CHOSEN_FORMAT = 1


@dataclass(frozen=True)
class SchoolClass:
    id: str
    teacher_id: str
    name: str
    code: str
    open: bool
    """Whether newcomers may join with the class's code."""
    created: float
    zone: str = ""
    """Its time zone, as in "Europe/Madrid". With none, the server's own."""
    put_away: bool = False
    """Whether it is finished. Its marks stay, and its pupils no longer see its work."""


def create(store: Store, teacher_id: str, name: str, zone: str = "") -> SchoolClass:
    """Makes a class. An unknown zone is left out, as it comes from the browser unasked."""
    zone = zone if zone and zone in available_timezones() else ""
    with store.writing() as connection:
        code = _unused_code(store)
        made = SchoolClass(new_id(), teacher_id, names.clean(name), code, True, time.time(), zone)
        connection.execute(CLASSES.insert(), asdict(made))
    return made


def any_exist(store: Store) -> bool:
    with store.reading() as connection:
        return connection.execute(CLASSES.select().limit(1)).first() is not None


def taught_by(store: Store, teacher_id: str) -> list[SchoolClass]:
    """Lists a teacher's classes: the newest first, and those that are put away last."""
    return _select(store, CLASSES.c.teacher_id == teacher_id)


def owned(store: Store, teacher_id: str, class_id: str) -> SchoolClass:
    """The class, only if this teacher teaches it."""
    for found in taught_by(store, teacher_id):
        if found.id == class_id:
            return found
    raise BadInput(_("There is no such class among yours."))


def joined(store: Store, person_id: str) -> list[SchoolClass]:
    """The classes that someone is in, newest first."""
    theirs = sa.select(MEMBERS.c.class_id).where(
        MEMBERS.c.person_id == person_id, ~MEMBERS.c.removed
    )
    return _select(store, CLASSES.c.id.in_(theirs))


def with_code(store: Store, typed: str) -> SchoolClass | None:
    return next(iter(_select(store, CLASSES.c.code == names.CLASS_CODE.read(typed))), None)


def rename(store: Store, class_id: str, name: str) -> None:
    _update(store, class_id, name=names.clean(name))


def set_zone(store: Store, class_id: str, zone: str) -> None:
    if zone and zone not in available_timezones():
        raise BadInput(_("Choose a time zone from the list."))
    _update(store, class_id, zone=zone)


def choose(store: Store, teacher_id: str, class_id: str) -> None:
    """Note which class the teacher has turned to, for their other windows."""
    with store.writing():
        before = documents.load(store, teacher_id, *_CHOSEN)
        body = {"format": _CHOSEN_FORMAT, "class": class_id}
        if not before or before.body != body:
            documents.save(store, teacher_id, *_CHOSEN, body, before.revision if before else 0)


def chosen(store: Store, teacher_id: str) -> str | None:
    """The id of the class that the teacher last turned to, if it is still theirs."""
    with store.reading():
        noted = documents.load(store, teacher_id, *_CHOSEN)
        own_ids = [own.id for own in taught_by(store, teacher_id)]
    class_id: str | None = noted.body["class"] if noted else None
    return class_id if class_id in own_ids else None


def set_open(store: Store, class_id: str, is_open: bool) -> None:
    _update(store, class_id, open=is_open)


def set_put_away(store: Store, class_id: str, put_away: bool) -> None:
    """Puts a class away or brings it back. Either way it is closed to newcomers."""
    _update(store, class_id, put_away=put_away, open=False)


def new_code(store: Store, class_id: str) -> str:
    code = _unused_code(store)
    _update(store, class_id, code=code)
    return code


def _unused_code(store: Store) -> str:
    code = names.CLASS_CODE.new()
    while with_code(store, code):
        code = names.CLASS_CODE.new()
    return code


def _select(store: Store, condition: sa.ColumnElement[bool]) -> list[SchoolClass]:
    query = (
        sa.select(*(CLASSES.c[field.name] for field in fields(SchoolClass)))
        .where(condition)
        .order_by(CLASSES.c.put_away, CLASSES.c.created.desc())
    )
    with store.reading() as connection:
        return [SchoolClass(*row) for row in connection.execute(query)]


def _update(store: Store, class_id: str, **values: object) -> None:
    with store.writing() as connection:
        connection.execute(CLASSES.update().where(CLASSES.c.id == class_id).values(values))
