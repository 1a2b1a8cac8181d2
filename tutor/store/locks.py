"""Locks that hold between processes, and are freed if their holder dies."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tutor.store import engines
from tutor.store.errors import StoreError

if sys.platform != "emscripten":
    from filelock import FileLock, Timeout

_BACK_OFF = ((0.01, 0.002), (0.1, 0.02), (engines.PATIENCE, 0.1))
"""For how many seconds to try, and how often. A crowd that kept trying would starve the holder."""


class Lock:
    """Locks one file. A thread that holds it may take it again."""

    def __init__(self, path: Path) -> None:
        self._path = path
        if sys.platform != "emscripten":
            self._lock = FileLock(path)

    @contextmanager
    def held(self) -> Iterator[None]:
        if sys.platform == "emscripten":
            yield  # A browser has one process.
            return
        self._acquire()
        try:
            yield
        finally:
            self._lock.release()

    def _acquire(self) -> None:
        for seconds, interval in _BACK_OFF:
            try:
                self._lock.acquire(timeout=seconds, poll_interval=interval)
            except Timeout:
                continue
            except OSError as error:
                raise engines.explain_file(error, self._path.parent) from None
            return
        raise StoreError(str(engines.BUSY), path=str(self._path.parent))
