"""Every answer that anyone gave, each saved exactly once."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields, replace

import sqlalchemy as sa

from tutor.files import Json
from tutor.language import _
from tutor.store.database import Store
from tutor.store.errors import StoreError
from tutor.store.people.tables import ATTEMPTS, PEOPLE
from tutor.store.schema import new_id


@dataclass(frozen=True, kw_only=True)
class Attempt:
    key: str
    """Names this try for this person. A second attempt with the same key is not saved."""
    game: str
    exercise: str
    """Enough to make the exercise again."""
    skill: str
    answer: str
    right: bool
    hints: int = 0
    misreading: str | None = None
    context: str = ""
    """Where it was asked, such as `lesson`, `practice` or `assignment:ID`."""
    details: Json = field(default_factory=dict)
    number: int = 0
    """Set by the store: 1 for a person's first attempt, and so on. None is used twice."""
    at: float = 0.0
    """When it was given. Left at 0, the store sets it."""


_FIELDS = [each.name for each in fields(Attempt)]
_SELECT = sa.select(*(ATTEMPTS.c[name] for name in _FIELDS)).order_by(ATTEMPTS.c.number)


def record(store: Store, person_id: str, attempt: Attempt) -> Attempt:
    """Save an attempt, and return the one that counts: the earlier, if its key is taken."""
    with store.writing() as connection:
        count = _locked_count(connection, person_id)
        earlier = _select(store, person_id, ATTEMPTS.c.key == attempt.key)
        return (earlier or _insert(connection, person_id, count, [attempt]))[0]


def record_all(store: Store, person_id: str, made: Sequence[Attempt]) -> None:
    """Many at once, whose keys must be free."""
    if made:
        with store.writing() as connection:
            _insert(connection, person_id, _locked_count(connection, person_id), made)


def delete(store: Store, person_id: str, made: Sequence[Attempt]) -> None:
    these = ATTEMPTS.c.number.in_([attempt.number for attempt in made])
    with store.writing() as connection:
        connection.execute(ATTEMPTS.delete().where(ATTEMPTS.c.person_id == person_id, these))
        connection.execute(PEOPLE.update().where(PEOPLE.c.id == person_id), {"epoch": new_id()})


def epoch_of(store: Store, person_id: str) -> str:
    """While this stays the same, the person's attempts have only been added to.

    A page that keeps attempts must read them all again when it changes, as after a restore.
    """
    with store.reading() as connection:
        return connection.scalar(sa.select(PEOPLE.c.epoch).where(PEOPLE.c.id == person_id)) or ""


def of_person(
    store: Store,
    person_id: str,
    *,
    after: int = 0,
    game: str | None = None,
    context: str | None = None,
    assigned: bool = False,
) -> list[Attempt]:
    """Lists a person's attempts in the order of saving, from the number after `after`."""
    conditions = [ATTEMPTS.c.number > after]
    if game is not None:
        conditions.append(ATTEMPTS.c.game == game)
    if assigned:
        conditions.append(ATTEMPTS.c.context.startswith("assignment:"))
    if context is not None:
        conditions.append(ATTEMPTS.c.context == context)
    return _select(store, person_id, *conditions)


def as_given(made: Iterable[Attempt]) -> list[Attempt]:
    """Sorts attempts by time, as a hand-in or a progress file brings answers late."""
    return sorted(made, key=lambda attempt: attempt.at)


def _locked_count(connection: sa.Connection, person_id: str) -> int:
    """Reads a person's last number and locks it, so that attempts appear in their order."""
    query = sa.select(PEOPLE.c.attempts).where(PEOPLE.c.id == person_id)
    count: int | None = connection.scalar(query.with_for_update(key_share=True))
    if count is None:
        raise StoreError(_("This was not saved, because your name has been deleted."))
    return count


def _insert(
    connection: sa.Connection, person_id: str, count: int, made: Sequence[Attempt]
) -> list[Attempt]:
    saved = [
        replace(attempt, number=number, at=attempt.at or time.time(), details=dict(attempt.details))
        for number, attempt in enumerate(made, count + 1)
    ]
    connection.execute(
        ATTEMPTS.insert(), [{"person_id": person_id, **vars(attempt)} for attempt in saved]
    )
    counted = PEOPLE.update().where(PEOPLE.c.id == person_id)
    connection.execute(counted, {"attempts": saved[-1].number})
    return saved


def _select(store: Store, person_id: str, *conditions: sa.ColumnElement[bool]) -> list[Attempt]:
    with store.reading() as connection:
        rows = connection.execute(_SELECT.where(ATTEMPTS.c.person_id == person_id, *conditions))
        return [Attempt(**dict(zip(_FIELDS, row, strict=True))) for row in rows]
