"""A part that thinks in the background."""

from collections.abc import Callable
from typing import Generic

from widgets.shared.coach.job import Job, T
from widgets.ui.part import Part


class Thinker(Part, Generic[T]):
    """While there is a `job`, its template includes `thinking.html`, which calls `poll`."""

    job: Job[T] | None = None
    _reported = 0.0

    def think(self, work: Callable[[Job[T]], T]) -> None:
        self.cancel()
        self.job = Job(work)

    def thought(self, result: T) -> None:
        """Called with the result, like any other action of the page."""

    def poll(self) -> bool:
        job = self.job
        if job is None:
            return False
        if job.done:
            self.job = None
            self.thought(job.result())
            return True
        before, self._reported = self._reported, job.progress
        return before != self._reported

    def hurry(self) -> None:
        """Stop, and keep what has been found so far."""
        if self.job:
            self.job.stop()

    def cancel(self) -> None:
        self.hurry()
        self.job = None

    def leave(self) -> None:
        self.cancel()
