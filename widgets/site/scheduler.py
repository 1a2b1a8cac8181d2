"""How a job shares the browser's one thread with the page that is waiting for it."""

import asyncio
import time
from collections.abc import Callable
from threading import Event

from pyodide.ffi import can_run_sync, run_sync

ClickWatch = Callable[[], Callable[[], bool]]
"""Gives a function that says whether the page has been clicked since."""

_SLICE = 0.02
_BETWEEN_LOOKS = 0.1


class BrowserScheduler:
    """Where WebAssembly can be suspended, the job waits while the page's calls are answered.

    In an older browser it cannot wait, so a click stops it with what it has found so far.
    """

    def __init__(self, watch_clicks: ClickWatch) -> None:
        self._watch_clicks = watch_clicks
        self._is_clicked: Callable[[], bool] | None = None
        self._until = 0.0

    def start(self, work: Callable[[], None]) -> None:
        async def later() -> None:
            if not can_run_sync():
                # The page first gets the answer that began this, and asks for what it needs.
                await asyncio.sleep(0.3)
                self._is_clicked = self._watch_clicks()
            work()

        self._task = asyncio.ensure_future(later())

    def give_way(self, stop: Event) -> None:
        if time.monotonic() < self._until:
            return
        if self._is_clicked is None:
            run_sync(asyncio.sleep(0))
        elif self._is_clicked():
            stop.set()
        self._until = time.monotonic() + (_BETWEEN_LOOKS if self._is_clicked else _SLICE)
