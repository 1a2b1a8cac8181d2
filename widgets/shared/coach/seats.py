"""Under our server, fewer coaches think at once than there are processors. One is left for clicks.

A seat is the lock on an empty SQLite file: every system has that, and frees it if a kernel dies.
"""

import os
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from widgets.shared.coach.job import InThread

SEATS = max(1, (os.cpu_count() or 1) - 1)
_SITTING = 0.25
"""Seconds for which a seat is kept, and the longest wait for the next: the time may be up."""
_FIRST_WAIT = 10
"""The longest wait before a job begins. Its first answer is worked out without a rest."""
_GLANCE = 0.03
_STANDING = 0.004
"""How long a job goes on when it has found no seat."""


class Seated(InThread):
    def __init__(self, folder: Path) -> None:
        self._files = [folder / f"seat-{number}" for number in range(SEATS)]
        self._seat: sqlite3.Connection | None = None
        self._patience: float = _FIRST_WAIT
        self._until = 0.0

    def start(self, work: Callable[[], None]) -> None:
        def seated() -> None:
            try:
                work()
            finally:
                self._rise()

        super().start(seated)

    def give_way(self, stop: threading.Event) -> None:
        if time.monotonic() < self._until:
            return super().give_way(stop)
        if self._seat:
            self._rise()
            stop.wait(_GLANCE)
        deadline, self._patience = time.monotonic() + self._patience, _SITTING
        while not (self._sit() or stop.wait(_GLANCE) or time.monotonic() > deadline):
            pass
        self._until = time.monotonic() + (_SITTING if self._seat else _STANDING)
        return self._begin_slice()

    def _sit(self) -> bool:
        for file in self._files:
            with suppress(sqlite3.Error):
                self._seat = sqlite3.connect(file, timeout=0, isolation_level=None)
                self._seat.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
                return True
            self._rise()
        return False

    def _rise(self) -> None:
        if self._seat:
            self._seat.close()
        self._seat = None
