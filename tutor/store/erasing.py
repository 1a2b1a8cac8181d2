"""Deleting for good: from the database, and from every backup that the tutor keeps."""

import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

from tutor.errors import BadInput
from tutor.files import places
from tutor.store import archives, kept_copies
from tutor.store.database import FILE_NAME, Store
from tutor.store.errors import StoreError

Erase = Callable[[sa.Connection], object]
"""Deletes rows. It must work on every revision of the schema, as a backup is not migrated."""


def delete_for_good(store: Store, erase: Erase, row_id: str) -> None:
    """Runs `erase` on the backups and then on the database, so that a failure can be tried again.

    A damaged copy cannot be edited, so one that mentions `row_id` is deleted whole.
    """
    if store.is_at_home and not store.in_transaction and places.home().is_dir():
        with kept_copies.locked():
            for copy in kept_copies.kept():
                _erase_in_backup(copy.path, erase)
            _delete_damaged(row_id)
            _erase_in(store, erase)
    else:
        _erase_in(store, erase)


def _erase_in(store: Store, erase: Erase) -> None:
    with store.writing() as connection:
        erase(connection)
    store.scrub()


def _erase_in_backup(backup: Path, erase: Erase) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        try:
            folder = archives.unpack(backup, Path(scratch))
            with closing(Store(folder / FILE_NAME)) as copy:
                with copy.writing() as connection:
                    erase(connection)
                    changes = connection.scalar(sa.select(sa.func.total_changes()))
                if changes:
                    archives.write(backup, copy.copy_to, folder=folder / archives.FILES, force=True)
        except archives.ZIP_FAULTS as fault:
            if not _is_damage(fault):
                raise
            backup.unlink()  # Nobody can restore it, but names could still be read out of it.


def _is_damage(fault: Exception) -> bool:
    if isinstance(fault, StoreError):
        return fault.damaged
    return not isinstance(fault, BadInput) or fault.cause == str(archives.NOT_A_BACKUP)


def _delete_damaged(row_id: str) -> None:
    for folder in (places.home() / archives.SET_ASIDE).glob("*"):
        pieces = list(folder.glob(f"{FILE_NAME}*"))
        if any(row_id.encode() in piece.read_bytes() for piece in pieces):
            for piece in pieces:
                piece.unlink()
