"""Each person's saved work, by kind and name: a place in the course, a study, a deck, a game."""

import json
import time
from dataclasses import dataclass

import sqlalchemy as sa

from tutor import files
from tutor.errors import BadInput
from tutor.files import Json
from tutor.language import _
from tutor.store import names
from tutor.store.database import Store
from tutor.store.errors import Outdated
from tutor.store.people.tables import DOCUMENTS

# So that nobody can fill the teacher's disk by saving under ever new names.
MAX_OF_A_KIND = 500


@dataclass(frozen=True)
class Entry:
    name: str
    revision: int
    saved: float


@dataclass(frozen=True)
class Document(Entry):
    body: Json


def load(store: Store, person_id: str, kind: str, name: str) -> Document | None:
    with store.reading() as connection:
        row = connection.execute(DOCUMENTS.select().where(_one(person_id, kind, name))).first()
    return Document(row.name, row.revision, row.saved, json.loads(row.body)) if row else None


def listing(store: Store, person_id: str, kind: str) -> list[Entry]:
    """Lists a person's documents of a kind, the last saved first."""
    query = (
        sa.select(DOCUMENTS.c.name, DOCUMENTS.c.revision, DOCUMENTS.c.saved)
        .where(DOCUMENTS.c.person_id == person_id, DOCUMENTS.c.kind == kind)
        .order_by(DOCUMENTS.c.saved.desc())
    )
    with store.reading() as connection:
        return [Entry(*row) for row in connection.execute(query)]


def kinds(store: Store, person_id: str) -> list[str]:
    """Lists the kinds of which this person has any."""
    query = sa.select(DOCUMENTS.c.kind).where(DOCUMENTS.c.person_id == person_id).distinct()
    with store.reading() as connection:
        return sorted(connection.scalars(query))


def of_kind(store: Store, person_id: str, kind: str) -> list[Document]:
    with store.reading():
        found = (
            load(store, person_id, kind, entry.name) for entry in listing(store, person_id, kind)
        )
        return list(filter(None, found))


def save(
    store: Store, person_id: str, kind: str, name: str, body: Json, revision: int, at: float = 0
) -> int:
    """Replace the `revision` that was read (0 for a new document), and return the next one.

    Raises `Outdated` if another tab saved something else first.
    """
    text = text_of(body)
    this = _one(person_id, kind, name)
    with store.writing() as connection:
        values = {"revision": revision + 1, "body": text, "saved": at or time.time()}
        change: sa.Insert | sa.Update
        if revision:
            change = DOCUMENTS.update().where(this, DOCUMENTS.c.revision == revision)
        else:
            of_this_kind = (DOCUMENTS.c.person_id == person_id) & (DOCUMENTS.c.kind == kind)
            check_room(connection.scalar(sa.select(sa.func.count()).where(of_this_kind)) or 0)
            change = store.insert(DOCUMENTS).on_conflict_do_nothing()
            values |= {"person_id": person_id, "kind": kind, "name": names.clean(name)}
        if connection.scalar(change.values(values).returning(DOCUMENTS.c.revision)):
            return revision + 1
        # The same text is no conflict: it may be our own save, whose reply was lost.
        same = sa.select(DOCUMENTS.c.revision).where(this, DOCUMENTS.c.body == text)
        if current := connection.scalar(same):
            return int(current)
    raise Outdated


def delete(store: Store, person_id: str, kind: str, name: str) -> None:
    with store.writing() as connection:
        connection.execute(DOCUMENTS.delete().where(_one(person_id, kind, name)))


def text_of(body: Json) -> str:
    text = json.dumps(body, separators=(",", ":"), default=dict)
    files.check_size(text.encode())
    return text


def check_room(kept: int) -> None:
    """Refuses one more of a kind if this many is the limit."""
    if kept >= MAX_OF_A_KIND:
        raise BadInput(
            _("You can keep {most} of these. Delete one, then save again.", most=MAX_OF_A_KIND)
        )


def _one(person_id: str, kind: str, name: str) -> sa.ColumnElement[bool]:
    return sa.and_(
        DOCUMENTS.c.person_id == person_id,
        DOCUMENTS.c.kind == kind,
        DOCUMENTS.c.name == names.clean(name),
    )
