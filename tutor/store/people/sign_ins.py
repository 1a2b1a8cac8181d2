"""Sign-ins: the secret in a browser's cookie, and the teacher's one-time codes.

Only digests are stored, so a copy of the database signs nobody in as the teacher.
"""

import hashlib
import secrets
import time

import sqlalchemy as sa

from tutor.store import names
from tutor.store.database import Store
from tutor.store.identity import Kind
from tutor.store.people.persons import Person
from tutor.store.people.tables import PEOPLE, SIGN_INS

LIFETIME = 30 * 24 * 3600
TICKET_LIFETIME = 3600
_FOUNDER = "founder:"
"""Begins the digest of a sign-in that was had by making the first class, and not by a code."""
# Built once, as the server asks again and again for each open page.
_WHO = (
    sa.select(PEOPLE.c.id, PEOPLE.c.kind, PEOPLE.c.name)
    .join(SIGN_INS)
    .where(SIGN_INS.c.digest == sa.bindparam("digest"), SIGN_INS.c.expires > sa.bindparam("now"))
)


def begin(store: Store, person_id: str) -> str:
    token = secrets.token_urlsafe(32)
    _add(store, _digest("token", token), person_id, LIFETIME)
    return token


def who(store: Store, token: str) -> Person | None:
    asked = {"digest": _digest("token", token), "now": time.time()}
    with store.reading() as connection:
        row = connection.execute(_WHO, asked).first()
    return Person(row.id, Kind(row.kind), row.name) if row else None


def founder_key(token: str) -> str:
    return _FOUNDER + _digest("founder", token)


def begin_as_founder(store: Store, person_id: str, key: str) -> None:
    with store.writing():
        end_founders(store)
        _add(store, key, person_id, LIFETIME)


def has(store: Store, key: str) -> bool:
    asked = {"digest": key, "now": time.time()}
    with store.reading() as connection:
        return connection.execute(_WHO, asked).first() is not None


def has_founder(store: Store) -> bool:
    """Whether the teacher is in only by having made the first class, and has used no code."""
    with store.reading() as connection:
        founders = SIGN_INS.select().where(SIGN_INS.c.digest.startswith(_FOUNDER))
        return connection.execute(founders).first() is not None


def end_founders(store: Store) -> None:
    with store.writing() as connection:
        connection.execute(SIGN_INS.delete().where(SIGN_INS.c.digest.startswith(_FOUNDER)))


def begin_as_teacher(store: Store, person_id: str) -> str:
    """Signs in someone with a teacher's code, and signs out whoever only made the first class."""
    with store.writing():
        end_founders(store)
        return begin(store, person_id)


def end(store: Store, token: str) -> None:
    with store.writing() as connection:
        connection.execute(SIGN_INS.delete().where(_live("token", token)))


def end_all(store: Store, person_id: str) -> None:
    with store.writing() as connection:
        connection.execute(SIGN_INS.delete().where(SIGN_INS.c.person_id == person_id))


def new_ticket(store: Store, person_id: str) -> str:
    """A code that signs in once, so that it is harmless on a projected terminal afterwards."""
    ticket = names.TEACHER_CODE.new()
    _add(store, _digest("ticket", ticket), person_id, TICKET_LIFETIME)
    return ticket


def cancel_ticket(store: Store, ticket: str) -> None:
    with store.writing() as connection:
        connection.execute(SIGN_INS.delete().where(_live("ticket", ticket)))


def redeem(store: Store, typed: str) -> str | None:
    """Use up a ticket, for the token of a new sign-in."""
    spend = SIGN_INS.delete().where(_live("ticket", names.TEACHER_CODE.read(typed)))
    with store.writing() as connection:
        person_id = connection.scalar(spend.returning(SIGN_INS.c.person_id))
        return begin_as_teacher(store, person_id) if person_id else None


def _add(store: Store, digest: str, person_id: str, lifetime: float) -> None:
    now = time.time()
    with store.writing() as connection:
        expired = (SIGN_INS.c.person_id == person_id) & (SIGN_INS.c.expires < now)
        connection.execute(SIGN_INS.delete().where(expired))
        row = {"digest": digest, "person_id": person_id, "expires": now + lifetime}
        connection.execute(SIGN_INS.insert(), row)


def _live(purpose: str, secret: str) -> sa.ColumnElement[bool]:
    return (SIGN_INS.c.digest == _digest(purpose, secret)) & (SIGN_INS.c.expires > time.time())


def _digest(purpose: str, secret: str) -> str:
    return hashlib.sha256(f"{purpose}:{secret}".encode(errors="replace")).hexdigest()
