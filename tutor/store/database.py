"""The store: one database, and transactions on it."""

import logging
import os
import sqlite3
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Self

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError, IntegrityError

from tutor.files import places
from tutor.language import _
from tutor.store import engines, migrations
from tutor.store.errors import StoreError

if TYPE_CHECKING:
    from sqlalchemy.dialects.sqlite import Insert

FILE_NAME = "tutor.sqlite"
SETTING = "OLYMPUS_TUTOR_DATABASE"
_MAKING = 3
"""Seconds for another process to write the first page of a new database."""


def location() -> Path | str:
    """The PostgreSQL address that is set, or else the SQLite file in the data folder."""
    return os.environ.get(SETTING, "").strip() or places.home().absolute() / FILE_NAME


def _is_empty(path: Path) -> bool:
    with suppress(OSError):
        return path.is_file() and not path.stat().st_size
    return False


def _refuse_emptied(path: Path) -> None:
    """SQLite takes a file of no bytes for a new database. One that is being made soon grows."""
    deadline = time.monotonic() + _MAKING
    while _is_empty(path):
        if time.monotonic() > deadline:
            cause = _(
                "The database's file is empty. Restore a backup, or delete it to start afresh."
            )
            raise StoreError(cause, path=str(path), damaged=True)
        time.sleep(0.05)


class Store:
    """Any thread may use it. A forked process must open its own."""

    def __init__(self, where: Path | str) -> None:
        self.is_sqlite = isinstance(where, Path)
        self.engine = (
            engines.sqlite(where) if isinstance(where, Path) else engines.postgresql(where)
        )
        self._thread = threading.local()

    @classmethod
    def open(cls, where: Path | str | None = None) -> Self:
        """The store in a SQLite file or at a PostgreSQL address, made or migrated if need be."""
        where = location() if where is None else where
        if isinstance(where, Path):
            _refuse_emptied(where)
        store = cls(where)
        try:
            with store.reading() as connection:
                current = migrations.is_current(connection)
            if not current:
                store._share_file()
                with store.writing() as connection:
                    migrations.upgrade(connection)
        except StoreError as fault:
            store.close()
            if isinstance(where, Path) and _is_empty(where):
                where.unlink()  # It was never made, which must not look like a loss next time.
            if not store.is_sqlite and isinstance(fault.__cause__, DBAPIError):
                # For whoever set the address: was it the host, the name or the password?
                logging.getLogger(__name__).error("PostgreSQL: %s", fault.__cause__.orig)
            raise
        return store

    @classmethod
    def open_existing(cls, where: Path | str | None = None) -> Self:
        """For copying from: a mistyped folder must not pass for one with nothing in it."""
        where = where or location()
        if isinstance(where, Path) and not where.is_file():
            raise StoreError(_("There is no data here yet."), place=str(where.parent))
        return cls.open(where)

    def reading(self) -> AbstractContextManager[sa.Connection]:
        return self._transaction(writes=False)

    def writing(self) -> AbstractContextManager[sa.Connection]:
        """A transaction that is on disk when the block ends. One inside another joins it."""
        return self._transaction(writes=True)

    def insert(self, table: sa.Table) -> "Insert":
        """An INSERT with `on_conflict_do_nothing` and `on_conflict_do_update`, on either."""
        statement: Insert = import_module(f"sqlalchemy.dialects.{self.engine.name}").insert(table)
        return statement

    def check(self) -> None:
        """Raises `StoreError` for damage anywhere in the file, even where no query has looked."""
        if self.is_sqlite:
            with self.reading() as connection:
                if connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok":
                    raise StoreError(
                        str(engines.DAMAGED), path=self.engine.url.database or "", damaged=True
                    )

    def scrub(self) -> None:
        """After a deletion for good: leave no older copy of the rows in SQLite's log."""
        if self.is_sqlite and not getattr(self._thread, "open", None):
            with self._explained(), self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _transaction(self, *, writes: bool) -> Iterator[sa.Connection]:
        if outer := getattr(self._thread, "open", None):
            connection, outer_writes = outer
            if writes and not outer_writes:
                raise RuntimeError("A write cannot begin inside a read.")
            yield connection
            return
        with self._explained(), self.engine.begin() as connection:
            if self.is_sqlite:
                # A writer that took its lock late could fail at once, instead of waiting its turn.
                connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
            self._thread.open = connection, writes
            try:
                yield connection
            finally:
                self._thread.open = None

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError as error:
            cause = _("This was not saved: someone else has just changed or deleted a part of it.")
            raise StoreError(cause) from error
        except DBAPIError as error:
            raise engines.explain(error.orig, self.engine) from error

    def _share_file(self) -> None:
        """Turn on SQLite's write-ahead log, so that readers never wait for a writer."""
        if sys.platform == "emscripten":
            return  # A browser keeps the one file, and has one process.
        # Of two processes that ask at once, SQLite refuses one without waiting.
        for _try in range(100 if self.is_sqlite else 0):
            with self._explained(), self.engine.connect() as connection:
                driver = connection.connection.driver_connection
                assert isinstance(driver, sqlite3.Connection)
                with suppress(sqlite3.Error):
                    driver.execute("PRAGMA journal_mode = WAL")
                    return
            time.sleep(0.02)


def shared() -> Store:
    """This process's own store, opened on first use. A failure to open it is not kept."""
    return _opened(location())


@cache
def _opened(where: Path | str) -> Store:
    return Store.open(where)
