"""People: profiles on a shared computer, its teacher, pupils, and users of a hub."""

import time
from dataclasses import dataclass

import sqlalchemy as sa

from tutor.errors import BadInput
from tutor.language import _, phrase
from tutor.store import erasing, names
from tutor.store.database import Store
from tutor.store.identity import Kind
from tutor.store.people.tables import PEOPLE
from tutor.store.schema import new_id

_FIRST = phrase("Learner")
"""What a computer's first profile is called until someone names it."""
TEACHER_ACCOUNT = "teacher"
PROFILE_ACCOUNT = "first profile"


@dataclass(frozen=True)
class Person:
    id: str
    kind: Kind
    name: str

    @property
    def is_named(self) -> bool:
        """False for the first profile, until someone gives it their name."""
        return self.name != _FIRST.english

    @property
    def called(self) -> str:
        """The name to show. One that nobody chose follows the language."""
        return self.name if self.is_named else str(_FIRST)


def add(store: Store, kind: Kind, name: str) -> Person:
    row = _new_row(kind, name)
    with store.writing() as connection:
        connection.execute(PEOPLE.insert(), row)
    return Person(str(row["id"]), kind, str(row["name"]))


def get(store: Store, person_id: str) -> Person | None:
    return next(iter(_select(store, PEOPLE.c.id == person_id)), None)


def rename(store: Store, person_id: str, name: str) -> None:
    _update(store, person_id, name=names.clean(name))


def delete(store: Store, person_id: str) -> None:
    """Delete someone for good, with all their work, and the classes that they teach."""
    deletion = PEOPLE.delete().where(PEOPLE.c.id == person_id)
    erasing.delete_for_good(store, lambda connection: connection.execute(deletion), person_id)


def teacher(store: Store) -> Person:
    """The one teacher of a tutor that runs without a hub: whoever owns the computer."""
    return _by_account(store, TEACHER_ACCOUNT, Kind.TEACHER, "Teacher")


def hub_user(store: Store, username: str) -> Person:
    return _by_account(store, f"hub:{username}", Kind.HUB, username[: names.MAX_NAME])


def profiles(store: Store) -> list[Person]:
    """Lists those who share this computer, the last chosen first. There is always one."""
    found = _select(store, PEOPLE.c.kind == Kind.PROFILE)
    return found or [_by_account(store, PROFILE_ACCOUNT, Kind.PROFILE, _FIRST.english)]


def add_profile(store: Store, name: str) -> Person:
    with store.writing():
        return add(store, Kind.PROFILE, _unused(store, name))


def rename_profile(store: Store, person_id: str, name: str) -> None:
    with store.writing():
        rename(store, person_id, _unused(store, name, person_id))


def choose_profile(store: Store, person_id: str) -> None:
    latest = sa.select(sa.func.max(PEOPLE.alias().c.chosen)).scalar_subquery()
    _update(store, person_id, chosen=latest + 1)


def _unused(store: Store, name: str, own_id: str = "") -> str:
    name = names.clean(name)
    if any(
        other.name.casefold() == name.casefold() and other.id != own_id for other in profiles(store)
    ):
        raise BadInput(
            _("Someone on this computer is called {name}. Pick another name.", name=name)
        )
    return name


def _by_account(store: Store, account: str, kind: Kind, name: str) -> Person:
    if found := _select(store, PEOPLE.c.account == account):
        return found[0]
    row = _new_row(kind, name) | {"account": account}
    with store.writing() as connection:
        connection.execute(store.insert(PEOPLE).on_conflict_do_nothing(), row)
        return _select(store, PEOPLE.c.account == account)[0]


def _new_row(kind: Kind, name: str) -> dict[str, str | float]:
    who = {"id": new_id(), "kind": kind.value, "name": names.clean(name)}
    return {**who, "attempts": 0, "chosen": 0, "created": time.time()}


def _select(store: Store, condition: sa.ColumnElement[bool]) -> list[Person]:
    query = PEOPLE.select().where(condition).order_by(PEOPLE.c.chosen.desc(), PEOPLE.c.created)
    with store.reading() as connection:
        return [Person(row.id, Kind(row.kind), row.name) for row in connection.execute(query)]


def _update(store: Store, person_id: str, **values: object) -> None:
    with store.writing() as connection:
        connection.execute(PEOPLE.update().where(PEOPLE.c.id == person_id).values(values))
