"""Keeps a page in step with the store, and says so while the store cannot be reached."""

from collections.abc import Callable
from typing import Generic, TypeVar

from tutor.errors import BadInput
from widgets.ui.part import Part

T = TypeVar("T")


class StoreWatcher(Part, Generic[T]):
    """Repeats one small query, and calls `on_change` when its answer is a new one."""

    def __init__(
        self,
        read: Callable[[], T],
        on_change: Callable[[T], object],
        every: int = 500,
        is_status: bool = False,
    ) -> None:
        """`is_status` says that it reads only a pupil's status, which our server can watch too."""
        self.is_status = is_status
        self.read = read
        self.on_change = on_change
        self.every = every
        self.trouble = ""
        self._last: list[T] = []

    def check(self) -> bool:
        """Whether there is anything new to show."""
        before = self.trouble
        try:
            now = [self.read()]
            if now == self._last and not before:
                return False
            self.on_change(*now)
        except BadInput as fault:
            self.trouble = str(fault)
            return self.trouble != before
        self._last, self.trouble = now, ""
        return True

    def again(self) -> None:
        """Load afresh, as after this page's own change."""
        self._last = []
        self.check()
