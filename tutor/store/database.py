"""The store: one database, and transactions on it."""

import logging
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Self

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError, IntegrityError

from tutor.files import places
from tutor.language import _
from tutor.store import engines, kept_copies, migrations
from tutor.store.archives import FILE_NAME as FILE_NAME
from tutor.store.errors import StoreError
from tutor.store.kept_copies import Reason
from tutor.store.locks import Lock

if TYPE_CHECKING:
    from sqlalchemy.dialects.sqlite import Insert

SETTING = "OLYMPUS_TUTOR_DATABASE"


def location() -> Path | str:
    """The PostgreSQL address that is set, or else the SQLite file in the data folder."""
    return os.environ.get(SETTING, "").strip() or places.home().absolute() / FILE_NAME


class Store:
    """One database. Any thread may use it, but a forked process must open its own.

    On SQLite, a lock file lets one writer in at a time, and is held until its commit has ended.
    A checkpoint is part of a commit, so none can overlap another process's write. In SQLite before
    3.51.3, such an overlap can lose a commit.
    """

    def __init__(self, where: Path | str) -> None:
        self.path = where if isinstance(where, Path) else None
        self._where = where.absolute() if isinstance(where, Path) else where
        self.engine = engines.sqlite(self.path) if self.path else engines.postgresql(str(where))
        self._lock = Lock(Path(f"{self.path}-lock")) if self.path else None
        self.writes = 0
        """How many transactions this process has begun here in order to write."""
        self._file_id = 0
        self._thread = threading.local()

    @classmethod
    def open(cls, where: Path | str | None = None, lessons: Path | None = None) -> Self:
        """Opens a SQLite file or a PostgreSQL address, and makes or migrates it if need be.

        `lessons` is the folder of the teacher's own lesson files, if not that of the data folder.
        """
        store = cls(location() if where is None else where)
        try:
            if not store._is_current():
                with store.sole_writer():
                    store._migrate(lessons or places.home() / "lessons")
        except StoreError as fault:
            store.close()
            if not store.is_sqlite and isinstance(fault.__cause__, DBAPIError):
                # For whoever set the address: was it the host, the name or the password?
                logging.getLogger(__name__).error("PostgreSQL: %s", fault.__cause__.orig)
            raise
        return store

    @classmethod
    def open_existing(cls, where: Path | str | None = None) -> Self:
        """Opens a store to copy from. A mistyped folder must not pass for an empty one."""
        where = where or location()
        if isinstance(where, Path) and not where.is_file():
            raise StoreError(_("There is no data here yet."), place=str(where.parent))
        return cls.open(where)

    @property
    def is_sqlite(self) -> bool:
        return self.path is not None

    @property
    def is_at_home(self) -> bool:
        """Whether this is the database in use, whose backups are kept in the data folder."""
        return self._where == location() and sys.platform != "emscripten"

    @property
    def in_transaction(self) -> bool:
        return getattr(self._thread, "open", None) is not None

    def sole_writer(self) -> AbstractContextManager[None]:
        """Keeps every other writer out of a SQLite file."""
        return self._lock.held() if self._lock else nullcontext()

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
        """Looks for damage in all of the file, and raises `StoreError` if there is any."""
        if self.is_sqlite:
            with self.reading() as connection:
                if connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok":
                    raise StoreError(
                        str(engines.DAMAGED), path=self.engine.url.database or "", damaged=True
                    )

    def scrub(self) -> None:
        """Empties SQLite's log, which may hold older copies of rows that were deleted for good."""
        if self.is_sqlite and not self.in_transaction:
            with self.sole_writer():
                self._run_alone("PRAGMA wal_checkpoint(TRUNCATE)")

    def copy_to(self, path: Path) -> None:
        """Writes all that is committed in a SQLite store to a new file."""
        self._run_alone("VACUUM INTO ?", str(path))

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
        if writes:
            self.writes += 1
        turn = self.sole_writer() if writes else nullcontext()
        with turn, self._explained(), self._current_engine().begin() as connection:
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

    def _current_engine(self) -> sa.Engine:
        """Drops the connections to a damaged file once a restore has put another in its place."""
        if self.path:
            with suppress(OSError):
                file_id = self.path.stat().st_ino
                if self._file_id not in (0, file_id):
                    self.engine.dispose()
                self._file_id = file_id
        return self.engine

    def _run_alone(self, statement: str, *values: str) -> None:
        """Runs a statement that SQLite refuses inside a transaction."""
        with self._explained(), self._current_engine().connect() as connection:
            connection.exec_driver_sql(statement, values)

    def _is_current(self) -> bool:
        if self.path and not _size_of(self.path):
            return False
        with self.reading() as connection:
            return migrations.is_current(connection)

    def _migrate(self, lessons: Path) -> None:
        if self._is_current():
            return  # Another process has just done it.
        if self.path:
            self._prepare_file(self.path)
        with self.writing() as connection:
            migrations.upgrade(connection, lessons)

    def _prepare_file(self, path: Path) -> None:
        """Backs up an older database, and turns on the log with which readers never wait."""
        size = _size_of(path)
        if size == 0:  # SQLite would take it for a new database.
            cause = _(
                "The database's file is empty. Restore a backup, or delete it to start afresh."
            )
            raise StoreError(cause, path=str(path), damaged=True)
        if size and self.is_at_home:
            kept_copies.add(Reason.MIGRATION, self.copy_to)
        if sys.platform == "emscripten":
            return  # A browser keeps the one file, and has one process.
        try:
            self._run_alone("PRAGMA journal_mode = WAL")
        except StoreError:
            self.close()
            if _size_of(path) == 0:
                path.unlink()  # It was never made, which must not look like a loss next time.
            raise


def _size_of(path: Path) -> int | None:
    """Returns a file's size, or None if there is no such file."""
    with suppress(OSError):
        return path.stat().st_size
    return None


def shared() -> Store:
    """This process's own store, opened on first use. A failure to open it is not kept."""
    return _opened(location())


@cache
def _opened(where: Path | str) -> Store:
    return Store.open(where)
