"""Keeps the tools that give answers from a pupil who has a poll or a paired game under way."""

from tutor.classroom import attention
from tutor.store.errors import StoreError
from widgets import person, visit
from widgets.ui.part import Part


class Withholding(Part):
    """Asked before each rendering, so a page that was opened earlier is no way round."""

    def __init__(self) -> None:
        self.reason = ""
        self.class_address = visit.address("class")
        self._listener: attention.Listener | None = None
        self._is_exempt = False

    def check(self) -> bool:
        """Whether the reason has changed."""
        before = self.reason
        try:
            if not (self._is_exempt or self._listener):
                me = person.current()
                self._is_exempt = me.teacher_id is not None
                self._listener = attention.Listener(me.store, me.person.id)
            if self._listener and not self._is_exempt:
                self.reason = attention.claim(self._listener.listen())
        except StoreError:
            pass  # No poll or paired game can run without the store either.
        return self.reason != before

    @property
    def is_watching(self) -> bool:
        return self._listener is not None and not self._is_exempt
