"""Locks that hold between processes, and are freed if their holder dies."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tutor.store import engines
from tutor.store.errors import StoreError

if sys.platform != "emscripten":
    from filelock import FileLock, Timeout

_RETRY_SECONDS = 0.004


class Lock:
    """The lock on one file. A thread that holds it may take it again."""

    def __init__(self, path: Path) -> None:
        self._path = path
        if sys.platform != "emscripten":
            self._lock = FileLock(path, timeout=engines.PATIENCE)

    @contextmanager
    def held(self) -> Iterator[None]:
        if sys.platform == "emscripten":
            yield  # A browser has one process.
            return
        try:
            self._lock.acquire(poll_interval=_RETRY_SECONDS)
        except Timeout:
            raise StoreError(str(engines.BUSY), path=str(self._path.parent)) from None
        except OSError as error:
            raise engines.explain_file(error, self._path.parent) from None
        try:
            yield
        finally:
            self._lock.release()
