"""Backing the data up, by command and unasked, and restoring it."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from tutor.errors import BadInput
from tutor.files import places
from tutor.files.limits import unreadable
from tutor.language import _
from tutor.store import archives, kept_copies, transfer
from tutor.store.database import FILE_NAME, Store, location
from tutor.store.errors import StoreError
from tutor.store.kept_copies import Kept, Reason, kept, kept_named

__all__ = ["Kept", "Reason", "back_up", "keep_daily", "kept", "kept_named", "restore", "snapshot"]

INTERVAL = 15 * 60
"""Seconds after which today's automatic backup is made again, if anything has changed."""


@contextmanager
def snapshot(store: Store) -> Iterator[Path]:
    """Copies the store as it is at one moment, to a SQLite file that lasts as long as the block."""
    with tempfile.TemporaryDirectory() as folder:
        _copy(store, Path(folder, FILE_NAME))
        yield Path(folder, FILE_NAME)


def back_up(store: Store, target: Path, *, force: bool = False) -> None:
    """Writes a backup. It is safe while the server runs."""
    archives.write(target, partial(_copy, store), force=force)


def keep_daily() -> None:
    """Makes an automatic backup if one is due, and drops those past a week.

    A damaged database raises `StoreError`, and pushes no sound backup out. PostgreSQL is left to
    its administrator.
    """
    where = location()
    if not (isinstance(where, Path) and where.is_file() and _is_due(where)):
        return
    with closing(Store.open(where)) as store, kept_copies.locked():
        store.check()
        kept_copies.add(Reason.DAILY, store.copy_to)
        kept_copies.prune()


def restore(backup: Path) -> Path:
    """Makes the database what the backup holds. Returns the folder that keeps what it replaced."""
    with tempfile.TemporaryDirectory() as scratch, kept_copies.locked():
        with _reading(backup):
            folder = archives.unpack(backup, Path(scratch))
            source = Store.open(folder / FILE_NAME, folder / archives.FILES / "lessons")
        with closing(source), _writing(places.home()):
            with _reading(backup):
                source.check()
            aside = kept_copies.new_place_aside()
            _replace_database(source, aside)
            _put_back(folder / archives.FILES, aside)
        return aside


def _copy(store: Store, path: Path) -> None:
    if store.is_sqlite:
        store.copy_to(path)
        return
    with closing(Store.open(path)) as duplicate:
        transfer.copy(store, duplicate)


def _is_due(database: Path) -> bool:
    today = time.localtime()[:3]
    made = [copy.made for copy in kept() if copy.reason is Reason.DAILY and copy.day == today]
    if not made:
        return True
    latest = max(made)
    written = [database, *database.parent.glob(f"{FILE_NAME}-wal")]
    changed = max(path.stat().st_mtime for path in written)
    return changed > latest and time.time() - latest > INTERVAL


def _replace_database(source: Store, aside: Path) -> None:
    """Replaces the present data, which is kept as a backup or, if it is damaged, as it lies."""
    where = location()
    try:
        with closing(Store.open(where)) as store, store.writing():
            # Nobody writes between the two steps, so each saved answer is in one or the other.
            transfer.keep_writers_out(store)
            store.check()
            back_up(store, aside / "backup.zip")
            transfer.replace_all(source, store)
    except StoreError as fault:
        if not fault.damaged or not isinstance(where, Path):
            raise
        _replace_file(source, where, aside)


def _replace_file(source: Store, damaged: Path, aside: Path) -> None:
    """Swaps in a new file in one step, so that no page finds the database missing."""
    fresh = aside / "restored.sqlite"
    with closing(Store.open(fresh)) as store:
        transfer.replace_all(source, store)
    Path(f"{fresh}-lock").unlink(missing_ok=True)
    logs = [Path(f"{damaged}{ending}") for ending in ("-wal", "-shm", "-journal")]
    with closing(Store(damaged)) as store, store.sole_writer():
        for piece in filter(Path.is_file, [damaged, *logs]):
            shutil.copy(piece, aside)
        for log in logs:
            log.unlink(missing_ok=True)
        fresh.replace(damaged)


def _put_back(folder: Path, aside: Path) -> None:
    for path in archives.own_files(folder):
        name = path.relative_to(folder)
        if (places.home() / name).exists():
            _move(places.home() / name, aside / name)
        _move(path, places.home() / name)


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(source, target)


@contextmanager
def _reading(backup: Path) -> Iterator[None]:
    try:
        yield
    except BadInput as fault:
        is_damaged = isinstance(fault, StoreError) and fault.damaged
        cause = str(archives.NOT_A_BACKUP) if is_damaged else fault.cause
        raise BadInput(cause, place=str(backup)) from None
    except OSError as error:
        raise unreadable(backup, error.strerror or _("it is damaged")) from None
    except archives.ZIP_FAULTS:
        raise BadInput(str(archives.NOT_A_BACKUP), place=str(backup)) from None


@contextmanager
def _writing(place: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = _("This cannot be written ({reason}).", reason=error.strerror)
        raise StoreError(cause, place=str(place)) from None
