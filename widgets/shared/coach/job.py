"""Thinking in the background. The work never touches the page, which asks whether it is done."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import ClassVar, Generic, Protocol, TypeVar

T = TypeVar("T")

_SLICE = 0.004
_BACK_OFF = 25
"""Seconds of rest for each second that the thread had to wait for a processor."""
_LONGEST_REST = 0.02
"""So on the busiest machine, thinking still gets about a sixth of a processor."""
_CLOCK_TICK = 0.02
"""Windows counts a thread's time in coarse steps, so it may run this far ahead."""


class Scheduler(Protocol):
    """How one job shares the processor."""

    def start(self, work: Callable[[], None]) -> None: ...

    def give_way(self, stop: threading.Event) -> None: ...


class InThread:
    """Rests when others want the processor: this board's clicks, or other pupils.

    Resting does that on every platform. A low priority would not do: a thread that is set
    aside keeps Python's lock, and so freezes its own board.
    """

    _wall = _processor = _waited = 0.0

    def start(self, work: Callable[[], None]) -> None:
        def run() -> None:
            self._begin_slice()
            work()

        threading.Thread(target=run, daemon=True).start()

    def give_way(self, stop: threading.Event) -> None:
        passed = time.perf_counter() - self._wall
        if passed > _SLICE:
            waited = passed - (time.thread_time() - self._processor)
            self._waited = max(self._waited + waited, -_CLOCK_TICK)
            if self._waited > 0:
                stop.wait(min(_BACK_OFF * self._waited, _LONGEST_REST))
                self._waited = 0
            self._begin_slice()

    def _begin_slice(self) -> None:
        self._wall, self._processor = time.perf_counter(), time.thread_time()


class Job(Generic[T]):
    """The work is given the job, and must call `stopped` every few milliseconds."""

    scheduler: ClassVar[Callable[[], Scheduler]] = InThread
    """The static site has no threads, and sets another."""

    def __init__(self, work: Callable[["Job[T]"], T]) -> None:
        self.progress = 0.0
        self._future: Future[T] = Future()
        self._stop = threading.Event()
        self._scheduler = Job.scheduler()
        self._scheduler.start(lambda: self._run(work))

    @property
    def done(self) -> bool:
        return self._future.done()

    def result(self) -> T:
        """Waits for the work, and raises whatever it raised."""
        return self._future.result()

    def stop(self) -> None:
        self._stop.set()

    def report(self, progress: float) -> None:
        self.progress = progress

    def stopped(self) -> bool:
        """Also gives way to whatever else wants the processor."""
        self._scheduler.give_way(self._stop)
        return self._stop.is_set()

    def _run(self, work: Callable[["Job[T]"], T]) -> None:
        try:
            self._scheduler.give_way(self._stop)
            self._future.set_result(work(self))
        except Exception as error:
            self._future.set_exception(error)
