"""Who is in a class, under what name, and with which personal code."""

import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass

import sqlalchemy as sa

from tutor.errors import BadInput
from tutor.language import _, number
from tutor.store import erasing, names
from tutor.store.classroom import paired_games, status
from tutor.store.classroom.tables import CLASSES, MEMBERS
from tutor.store.database import Store
from tutor.store.identity import Kind
from tutor.store.people import course_places, persons, sign_ins
from tutor.store.people.tables import DOCUMENTS, PEOPLE

_ATTEMPT_COUNTS = (
    sa.select(PEOPLE.c.id, PEOPLE.c.epoch, PEOPLE.c.attempts)
    .join(MEMBERS)
    .where(MEMBERS.c.class_id == sa.bindparam("class_id"), ~MEMBERS.c.removed | MEMBERS.c.moved)
)
_COURSE_REVISIONS = (
    sa.select(DOCUMENTS.c.person_id, DOCUMENTS.c.name, DOCUMENTS.c.revision)
    .join(MEMBERS, MEMBERS.c.person_id == DOCUMENTS.c.person_id)
    .where(MEMBERS.c.class_id == sa.bindparam("class_id"), DOCUMENTS.c.kind == course_places.KIND)
    .where(DOCUMENTS.c.saved > sa.bindparam("since"))
    .order_by(DOCUMENTS.c.saved)
)


@dataclass(frozen=True)
class Member:
    class_id: str
    person_id: str
    name: str
    code: str
    removed: bool
    joined: float | None
    """When they first came in. None for a name from a class list whose slip is still unused."""
    number: int = 0
    """On the class list. It never changes, and never goes to another pupil."""
    moved: bool = False
    """Whether they were removed by going on to another class. Their marks here still show."""


def of_class(store: Store, class_id: str, *, removed: bool = False) -> list[Member]:
    """Lists the pupils by name. With `removed`, also those who were removed or moved."""
    found = _select(store, MEMBERS.c.class_id == class_id)
    return sorted(
        (member for member in found if removed or not member.removed),
        key=lambda member: (member.name.casefold(), member.person_id),
    )


def of_person(store: Store, person_id: str) -> list[Member]:
    return _select(store, (MEMBERS.c.person_id == person_id) & ~MEMBERS.c.removed)


def attempt_counts(store: Store, class_id: str) -> dict[str, tuple[str, int]]:
    """Returns the epoch of each pupil's attempts and the number of the last, by person."""
    with store.reading() as connection:
        rows = connection.execute(_ATTEMPT_COUNTS, {"class_id": class_id}).all()
        return {person_id: (epoch, count) for person_id, epoch, count in rows}


def course_revisions(store: Store, class_id: str, since: float) -> list[tuple[str, str, int]]:
    """Lists the person, game and revision of each place in a course that was saved since then."""
    with store.reading() as connection:
        rows = connection.execute(_COURSE_REVISIONS, {"class_id": class_id, "since": since})
        return [(person_id, game, revision) for person_id, game, revision in rows.all()]


def with_code(store: Store, typed: str) -> Member | None:
    found = _select(store, (MEMBERS.c.code == names.PUPIL_CODE.read(typed)) & ~MEMBERS.c.removed)
    return next(iter(found), None)


def enrol(store: Store, class_id: str, pupils: Sequence[str]) -> list[Member]:
    """Add the names of a class list: all of them, or none. Two may be the same."""
    with store.writing():
        _lock(store, class_id)
        _check_room(store, class_id, len(pupils))
        return [_add(store, class_id, name, None, None) for name in pupils]


def join(store: Store, class_id: str, nickname: str, person_id: str | None = None) -> Member:
    """A newcomer joins by the class's code: a new pupil, or the hub user with this id."""
    nickname = names.clean(nickname)
    with store.writing():
        is_open = _lock(store, class_id)
        others = of_class(store, class_id, removed=True)
        known = next((member for member in others if member.person_id == person_id), None)
        if known:
            if known.removed:
                raise BadInput(_("You were taken out of this class. Ask your teacher."))
            return known
        if not is_open:
            raise BadInput(_("This class is closed to newcomers. Ask your teacher to open it."))
        if any(member.name.casefold() == nickname.casefold() for member in others):
            raise BadInput(
                _(
                    "Someone in this class has that name. If it is you, use your own code: "
                    "your teacher has it. If not, add a letter or two."
                )
            )
        _check_room(store, class_id, 1)
        member = _add(store, class_id, nickname, person_id, time.time())
        status.note_presence(store, class_id, member.person_id)
        return member


def arrive(store: Store, member: Member) -> None:
    """Note that a personal code has been used."""
    if member.joined is None:
        _update(store, member.class_id, member.person_id, joined=time.time())
    status.note_presence(store, member.class_id, member.person_id)


def rename(store: Store, class_id: str, person_id: str, name: str) -> None:
    name = names.clean(name)
    with store.writing():
        _lock(store, class_id)
        others = (
            member
            for member in of_class(store, class_id, removed=True)
            if member.person_id != person_id
        )
        if any(other.name.casefold() == name.casefold() for other in others):
            raise BadInput(_("Another pupil has that name. Add a letter or two."))
        _update(store, class_id, person_id, name=name)
        person = persons.get(store, person_id)
        if person and person.kind is Kind.PUPIL:
            persons.rename(store, person_id, name)


def new_code(store: Store, class_id: str, person_id: str) -> str:
    """Gives a new code. The old one stops working, as does every device that used it."""
    code = names.PUPIL_CODE.new()
    with store.writing():
        _update(store, class_id, person_id, code=code)
        sign_ins.end_all(store, person_id)
    return code


def remove(store: Store, class_id: str, person_id: str) -> None:
    """Sign a pupil out and keep them out. Their work stays, for `readmit` or `delete`."""
    with store.writing():
        _update(store, class_id, person_id, removed=True)
        paired_games.end_those_of(store, class_id, person_id)
        sign_ins.end_all(store, person_id)


def readmit(store: Store, class_id: str, person_id: str) -> None:
    _update(store, class_id, person_id, removed=False)


def move(store: Store, pupil: Member, class_id: str, name: str) -> None:
    """Moves a pupil to another class under this name, with their code, sign-ins and own work."""
    with store.writing():
        _lock(store, class_id)
        paired_games.end_those_of(store, pupil.class_id, pupil.person_id)
        unused_code = names.PUPIL_CODE.new()
        _update(store, pupil.class_id, pupil.person_id, removed=True, moved=True, code=unused_code)
        if not _select(store, _row(class_id, pupil.person_id)):
            _check_room(store, class_id, 1)
            _add(store, class_id, name, pupil.person_id, pupil.joined)
        arrived = {"name": name, "code": pupil.code, "removed": False, "moved": False}
        _update(store, class_id, pupil.person_id, **arrived)


def delete(store: Store, class_id: str, person_id: str) -> None:
    """Deletes a pupil for good. A hub user who has another class keeps their own work."""
    paired_games.end_those_of(store, class_id, person_id)
    erase = _eraser(store, _row(class_id, person_id), kept_by=~MEMBERS.c.moved)
    erasing.delete_for_good(store, erase, person_id)


def earlier_places(store: Store, class_id: str) -> dict[str, Member]:
    """Finds, by person, the newest class from which each pupil has moved, if this is their last."""
    here = MEMBERS.c.class_id == class_id
    present = sa.select(MEMBERS.c.person_id).where(~MEMBERS.c.moved).correlate(None)
    query = MEMBERS.select().join(CLASSES).order_by(CLASSES.c.created)
    query = query.where(
        ~here,
        MEMBERS.c.person_id.in_(present.where(here)),
        MEMBERS.c.person_id.not_in(present.where(~here)),
    )
    with store.reading() as connection:
        return {row.person_id: Member(*row) for row in connection.execute(query)}


def delete_class(store: Store, class_id: str) -> None:
    """Deletes a class for good, with the pupils whom no other class's gradebook has.

    Those who moved here go back, so that they can be moved again.
    """
    with store.writing():
        earlier = earlier_places(store, class_id)
        for pupil in of_class(store, class_id):
            if place := earlier.get(pupil.person_id):
                move(store, pupil, place.class_id, place.name)
    erase_pupils = _eraser(store, MEMBERS.c.class_id == class_id, kept_by=sa.true())

    def erase(connection: sa.Connection) -> None:
        this_class = CLASSES.c.id == class_id
        connection.execute(CLASSES.update().where(this_class).values(open=False))
        erase_pupils(connection)
        connection.execute(CLASSES.delete().where(this_class))

    erasing.delete_for_good(store, erase, class_id)


def _eraser(
    store: Store, which: sa.ColumnElement[bool], kept_by: sa.ColumnElement[bool]
) -> erasing.Erase:
    """Deletes these members, and the people behind them who have no other row like `kept_by`.

    The database decides who goes: in an older backup, a pupil may be in another class.
    """
    elsewhere = sa.union(
        sa.select(MEMBERS.c.person_id).where(~which, kept_by),
        sa.select(CLASSES.c.teacher_id),
    )
    listed = sa.select(MEMBERS.c.person_id).where(which)
    with store.reading() as connection:
        staying = set(connection.scalars(elsewhere))
        going = set(connection.scalars(listed))

    def erase(connection: sa.Connection) -> None:
        gone = (going | set(connection.scalars(listed))) - staying
        connection.execute(MEMBERS.delete().where(which))
        connection.execute(PEOPLE.delete().where(PEOPLE.c.id.in_(gone)))

    return erase


def _lock(store: Store, class_id: str) -> bool:
    """Make newcomers take turns, so that two cannot take one name. Says if the class is open."""
    query = sa.select(CLASSES.c.open).where(CLASSES.c.id == class_id)
    with store.writing() as connection:
        is_open = connection.scalar(query.with_for_update(key_share=True))
    if is_open is None:
        raise BadInput(_("This class has been deleted."))
    return bool(is_open)


def _check_room(store: Store, class_id: str, more: int) -> None:
    if len(of_class(store, class_id, removed=True)) + more > names.MAX_PUPILS:
        raise BadInput(_("A class can have at most {most} pupils.", most=number(names.MAX_PUPILS)))


def _add(
    store: Store, class_id: str, name: str, person_id: str | None, joined: float | None
) -> Member:
    with store.writing() as connection:
        person_id = person_id or persons.add(store, Kind.PUPIL, name).id
        count_on = CLASSES.update().values(last_number=CLASSES.c.last_number + 1)
        place = connection.execute(
            count_on.where(CLASSES.c.id == class_id).returning(CLASSES.c.last_number)
        ).scalar_one()
        code = names.PUPIL_CODE.new()
        member = Member(class_id, person_id, names.clean(name), code, False, joined, place)
        connection.execute(MEMBERS.insert(), asdict(member))
    return member


def _row(class_id: str, person_id: str) -> sa.ColumnElement[bool]:
    return (MEMBERS.c.class_id == class_id) & (MEMBERS.c.person_id == person_id)


def _select(store: Store, condition: sa.ColumnElement[bool]) -> list[Member]:
    with store.reading() as connection:
        return [Member(*row) for row in connection.execute(MEMBERS.select().where(condition))]


def _update(store: Store, class_id: str, person_id: str, **values: object) -> None:
    change = MEMBERS.update().where(_row(class_id, person_id)).values(values)
    with store.writing() as connection:
        if not connection.execute(change).rowcount:
            raise BadInput(_("That pupil is not in this class."))
