"""All that differs between SQLite and PostgreSQL: connecting, and the words for a failure."""

import errno
import sqlite3
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError

from tutor.language import _, phrase
from tutor.store.errors import StoreError

PATIENCE = 20
"""Seconds for which a writer waits its turn."""

_FULL = phrase("The disk is full, so nothing can be saved. Free some space, then try again.")
_LOCKED = phrase(
    "The data cannot be written here. Check that the folder is yours, and not read-only."
)
DAMAGED = phrase("The database is damaged, and was left as it is. Restore a backup.")
BUSY = phrase("The database is too busy to answer. Nothing is lost: try again in a moment.")
_AWAY = phrase(
    "The database cannot be reached just now. Your work so far is safe: try again in a moment."
)

_SQLITE_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: phrase(
        "The disk is full or faulty, so nothing can be saved. Check its space."
    ),
    sqlite3.SQLITE_READONLY: _LOCKED,
    sqlite3.SQLITE_CANTOPEN: _LOCKED,
    sqlite3.SQLITE_PERM: _LOCKED,
    sqlite3.SQLITE_BUSY: BUSY,
    sqlite3.SQLITE_LOCKED: BUSY,
}
# By SQLSTATE, or by its first two characters.
_POSTGRESQL_CAUSES = {
    "53100": _FULL,
    "25006": phrase("The database is read-only just now, so nothing can be saved."),
    "42501": phrase("The tutor's database user may not do this. It should own the database."),
    "40": BUSY,
    "55": BUSY,
    "42": DAMAGED,
    "XX": DAMAGED,
}
# A process keeps one connection. A second thread borrows another, and closes it after.
_POOL: dict[str, object] = {"pool_size": 1, "max_overflow": -1, "hide_parameters": True}


def sqlite(path: Path) -> sa.Engine:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        cause = _("The data folder cannot be made ({reason}).", reason=error.strerror)
        raise StoreError(cause, path=str(path.parent)) from None
    url = sa.URL.create("sqlite", database=str(path))
    engine = sa.create_engine(
        url, connect_args={"timeout": PATIENCE, "isolation_level": None}, **_POOL
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        # With secure_delete, what is deleted for good cannot be read out of the file.
        # Without fullfsync, macOS calls a commit done before it is on the disk.
        for pragma in (
            "foreign_keys = ON",
            "synchronous = FULL",
            "fullfsync = ON",
            "secure_delete = ON",
        ):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def postgresql(address: str) -> sa.Engine:
    try:
        url = sa.make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in {"postgresql", "postgres"}:
        raise StoreError(_("The database's address should be like postgresql://user@host/name."))
    # A network that goes silent must end in an error, not in a page that waits for ever.
    waits = {"connect_timeout": "5", "tcp_user_timeout": "10000", "keepalives_idle": "30"}
    try:
        return sa.create_engine(
            url.set(drivername="postgresql+psycopg", query={**waits, **url.query}),
            # Prepared statements would tie us to one connection of a pooler such as PgBouncer.
            connect_args={"prepare_threshold": None, "client_encoding": "utf8"},
            pool_pre_ping=True,
            **_POOL,
        )
    except ImportError:
        raise StoreError(_('PostgreSQL needs an extra: install "olympus-tutor[school]".')) from None


def explain(error: BaseException | None, engine: sa.Engine) -> StoreError:
    """Puts a driver's error in plain words. Pupils read these, so they name no host or user."""
    if engine.name == "sqlite":
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        cause, path = _SQLITE_CAUSES.get(code, DAMAGED), engine.url.database or ""
    else:
        state = getattr(error, "sqlstate", None) or ""
        cause, path = _POSTGRESQL_CAUSES.get(state) or _POSTGRESQL_CAUSES.get(state[:2], _AWAY), ""
    return StoreError(str(cause), path=path, damaged=cause is DAMAGED)


def explain_file(error: OSError, path: Path) -> StoreError:
    """Puts a failure to write in the data folder in plain words."""
    return StoreError(str(_FULL if error.errno == errno.ENOSPC else _LOCKED), path=str(path))
