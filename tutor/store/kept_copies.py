"""The backups that the tutor keeps in the data folder unasked. Listing them needs no database."""

import re
import tempfile
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from tutor.errors import BadInput
from tutor.files import places
from tutor.language import _
from tutor.store import archives, engines
from tutor.store.errors import StoreError
from tutor.store.locks import Lock

DAYS = 7
"""Only days with a backup count, so a holiday pushes none out."""
_STAMP = "%Y-%m-%d-%H%M%S"


class Reason(StrEnum):
    DAILY = "daily"
    MIGRATION = "migration"
    RESTORE = "restore"


_PATTERNS = {
    Reason.DAILY: f"{archives.AUTOMATIC}/daily-*.zip",
    Reason.MIGRATION: f"{archives.AUTOMATIC}/migration-*.zip",
    Reason.RESTORE: f"{archives.SET_ASIDE}/*/backup.zip",
}


class Kept(NamedTuple):
    name: str
    """Its path inside the data folder."""
    made: float
    size: int
    reason: Reason
    path: Path

    @property
    def day(self) -> tuple[int, ...]:
        return time.localtime(self.made)[:3]


def kept() -> list[Kept]:
    """Lists them, the newest first."""
    found = []
    for reason, pattern in _PATTERNS.items():
        for path in places.home().glob(pattern):
            name = path.relative_to(places.home()).as_posix()
            # The name has the time, which a copy of the folder would take from the file.
            if stamp := re.search(r"\d{4}-\d\d-\d\d-\d{4}(\d\d)?", name):
                made = time.mktime(time.strptime(stamp[0].ljust(17, "0"), _STAMP))
                found.append(Kept(name, made, path.stat().st_size, reason, path))
    return sorted(found, key=lambda copy: (copy.made, copy.name), reverse=True)


def kept_named(name: str) -> Kept:
    """Finds one by a name that may come from a browser."""
    for copy in kept():
        if copy.name == name:
            return copy
    raise BadInput(_("That backup is no longer kept. Choose another."))


def locked() -> AbstractContextManager[None]:
    """Lets one process at a time make, change or restore them."""
    return Lock(places.home() / f"{archives.AUTOMATIC}-lock").held()


def add(reason: Reason, copy_database: Callable[[Path], object]) -> None:
    target = _made_folder(archives.AUTOMATIC) / f"{reason}-{time.strftime(_STAMP)}.zip"
    try:
        archives.write(target, copy_database, force=True)
    except StoreError:
        raise
    except BadInput as fault:
        raise StoreError(fault.cause, path=str(target)) from None


def new_place_aside() -> Path:
    """Makes a folder for what a restore replaces."""
    stamp = time.strftime(f"{_STAMP}-")
    return Path(tempfile.mkdtemp(prefix=stamp, dir=_made_folder(archives.SET_ASIDE)))


def prune() -> None:
    """Keeps the first and the last daily backup of today, and of the latest days before it."""
    today = time.localtime()[:3]
    by_day: dict[tuple[int, ...], list[Kept]] = {today: []}
    for copy in kept():
        if copy.reason is Reason.DAILY:
            by_day.setdefault(copy.day, []).append(copy)
    for age, copies in enumerate(by_day.values()):
        needless = copies[1:-1] if age < DAYS else copies
        for copy in needless:
            copy.path.unlink()


def _made_folder(name: str) -> Path:
    folder = places.home() / name
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise engines.explain_file(error, folder) from None
    return folder
