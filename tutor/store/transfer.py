"""Copying all rows between stores, and making one person of two.

The tables are read from the database itself, so a table that a later migration adds is included.
"""

from dataclasses import replace

import sqlalchemy as sa

from tutor.errors import BadInput
from tutor.language import _
from tutor.store import names, schema
from tutor.store.classroom import rooms
from tutor.store.classroom.tables import CLASSES
from tutor.store.database import Store
from tutor.store.people import attempts, persons
from tutor.store.people.persons import Person
from tutor.store.people.tables import ATTEMPTS, DOCUMENTS, PEOPLE, SIGN_INS


def copy(source: Store, target: Store) -> dict[str, int]:
    """Add one moment's rows of `source` to `target`, all or none. Returns each table's count."""
    counts = {}
    is_first = not source.in_transaction
    with source.reading() as reader, target.writing() as writer:
        if is_first and not source.is_sqlite:
            reader.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        for table in _tables(writer):
            counts[table.name] = 0
            rows = reader.execute(table.select().execution_options(yield_per=1000)).mappings()
            for batch in rows.partitions(1000):
                writer.execute(table.insert(), [dict(row) for row in batch])
                counts[table.name] += len(batch)
    return counts


def keep_writers_out(store: Store) -> None:
    """Makes other writers wait until the caller's write ends. In SQLite, they always do."""
    if not store.is_sqlite:
        with store.writing() as connection:
            tables = ", ".join(table.name for table in _tables(connection))
            connection.exec_driver_sql(f"LOCK TABLE {tables} IN EXCLUSIVE MODE")


def replace_all(source: Store, target: Store) -> None:
    """Makes `target` hold the rows of `source`, and has every open page read them afresh.

    Whoever is signed in stays so, if the new rows have them.
    """
    with target.writing() as writer:
        signed_in = writer.execute(SIGN_INS.select()).mappings().all()
        for table in reversed(_tables(writer)):
            writer.execute(table.delete())
        copy(source, target)
        people = set(writer.scalars(sa.select(PEOPLE.c.id)))
        if staying := [dict(row) for row in signed_in if row["person_id"] in people]:
            writer.execute(target.insert(SIGN_INS).on_conflict_do_nothing(), staying)
        writer.execute(PEOPLE.update().values(epoch=schema.new_id()))
        for class_id in writer.scalars(sa.select(CLASSES.c.id)).all():
            rooms.mark_restored(target, class_id)


def move(laptop: Store, school: Store, teacher: str | None, profile: str | None) -> dict[str, int]:
    """Add a laptop's data to a school's. Changes `laptop`, which should be a copy.

    With `teacher`, that hub user gets the classes, and the work of the named or only profile.
    """
    owner = persons.teacher(laptop)
    own_work = _profile(laptop, profile) if teacher else None
    with laptop.writing() as connection:
        everyone = set(connection.scalars(sa.select(PEOPLE.c.id)))
        # Every laptop has these two accounts, and the school may have its own.
        shared = PEOPLE.c.account.in_([persons.TEACHER_ACCOUNT, persons.PROFILE_ACCOUNT])
        connection.execute(PEOPLE.update().where(shared).values(account=None))
    with school.writing() as connection:
        if everyone & set(connection.scalars(sa.select(PEOPLE.c.id))):
            raise BadInput(_("This data has been moved there already, so nothing was changed."))
        counts = copy(laptop, school)
        heir = persons.hub_user(school, teacher) if teacher else persons.teacher(school)
        for person in filter(None, (owner, own_work)):
            merge(school, person.id, heir.id)
    return counts


def merge(store: Store, old_id: str, new_id: str) -> None:
    """Give all that hangs on one person to another, and delete the first."""
    with store.writing() as connection:
        taken = {attempt.key for attempt in attempts.of_person(store, new_id)}
        for attempt in attempts.of_person(store, old_id):
            key = f"moved {old_id} {attempt.key}" if attempt.key in taken else attempt.key
            attempts.record(store, new_id, replace(attempt, key=key, number=0))
        _rename_clashing_documents(connection, old_id, new_id)
        for table in _tables(connection):
            for link in table.foreign_keys:
                if link.column.table.name == PEOPLE.name and table.name != ATTEMPTS.name:
                    _hand_over(connection, link.parent, old_id, new_id)
        persons.delete(store, old_id)


def _profile(laptop: Store, name: str | None) -> Person | None:
    profiles = persons.profiles(laptop)
    if name is None:
        return profiles[0] if len(profiles) == 1 else None
    for profile in profiles:
        if profile.name.casefold() == names.clean(name).casefold():
            return profile
    known = ", ".join(profile.name for profile in profiles)
    raise BadInput(_('There is no profile "{name}" here, only: {known}.', name=name, known=known))


def _rename_clashing_documents(connection: sa.Connection, old_id: str, new_id: str) -> None:
    theirs = DOCUMENTS.alias()
    clash = sa.exists().where(
        theirs.c.person_id == new_id,
        theirs.c.kind == DOCUMENTS.c.kind,
        theirs.c.name == DOCUMENTS.c.name,
    )
    short = sa.func.rtrim(sa.func.substr(DOCUMENTS.c.name, 1, names.MAX_NAME - 20), type_=sa.Text)
    connection.execute(
        DOCUMENTS.update()
        .where(DOCUMENTS.c.person_id == old_id, clash)
        .values(name=short + f" (moved {old_id[:4]})")
    )


def _hand_over(connection: sa.Connection, column: sa.Column[str], old_id: str, new_id: str) -> None:
    """Gives one table's rows to the new person. Where both have one, the new person's stands."""
    table = column.table
    change = table.update().where(column == old_id).values({column: new_id})
    if column.primary_key:
        theirs = table.alias()
        same = (
            theirs.c[key.name] == (new_id if key is column else key) for key in table.primary_key
        )
        change = change.where(~sa.exists().where(*same))
    connection.execute(change)


def _tables(connection: sa.Connection) -> list[sa.Table]:
    """Lists the tables, each after those that it refers to."""
    metadata = sa.MetaData()
    metadata.reflect(connection)
    return [table for table in metadata.sorted_tables if table.name != "alembic_version"]
