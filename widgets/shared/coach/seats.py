"""Lets fewer coaches think at once than there are processors, so that one is left for clicks.

A seat is a file lock, which all the server's kernels share. The system frees it if a kernel dies.
"""

import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock

from widgets.shared.coach.job import InThread

SEATS = max(1, (os.cpu_count() or 1) - 1)
_TIME_SLICE = 0.25
"""Seconds for which a seat is kept, and the longest wait for the next: the time may be up."""
_FIRST_WAIT = 10
"""The longest wait before a job begins. Its first answer is worked out without a rest."""
_POLL = 0.03
_UNSEATED_SLICE = 0.004
"""How long a job goes on when it has found no seat."""


class Seated(InThread):
    def __init__(self, folder: Path) -> None:
        self._locks = [FileLock(folder / f"seat-{number}") for number in range(SEATS)]
        self._seat: BaseFileLock | None = None
        self._longest_wait: float = _FIRST_WAIT
        self._until = 0.0

    def start(self, work: Callable[[], None]) -> None:
        def seated() -> None:
            try:
                work()
            finally:
                self._release()

        super().start(seated)

    def give_way(self, stop: threading.Event) -> None:
        if time.monotonic() < self._until:
            return super().give_way(stop)
        if self._seat:
            self._release()
            stop.wait(_POLL)
        deadline = time.monotonic() + self._longest_wait
        self._longest_wait = _TIME_SLICE
        while not (self._acquire() or stop.wait(_POLL) or time.monotonic() > deadline):
            pass
        self._until = time.monotonic() + (_TIME_SLICE if self._seat else _UNSEATED_SLICE)
        return self._begin_slice()

    def _acquire(self) -> bool:
        for lock in self._locks:
            with suppress(OSError):  # filelock's Timeout is one.
                lock.acquire(blocking=False)
                self._seat = lock
                return True
        return False

    def _release(self) -> None:
        if self._seat:
            self._seat.release()
        self._seat = None
