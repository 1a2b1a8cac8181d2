"""Calls a pupil from any other page to their class, and withholds that page meanwhile."""

from contextlib import suppress
from typing import TYPE_CHECKING

from tutor.errors import BadInput
from tutor.store.identity import Kind
from widgets.shared.visit import Visit
from widgets.ui.part import Part

if TYPE_CHECKING:
    from tutor.classroom.attention import Listener


class ClassCall(Part):
    """For a teacher, or someone on their own computer, it does nothing and asks no store."""

    def __init__(self, visit: Visit) -> None:
        self.visit, who = visit, visit.who
        self.active = who is not None and not who.teaches and who.kind is not Kind.PROFILE
        self.reason = ""
        self._listener: Listener | None = None

    @property
    def address(self) -> str:
        return self.visit.address("class")

    def holds(self) -> str:
        """Why this pupil may not use the lab, the coach or any other page now, if they may not.

        A frame asks before it shows its content, and what is not shown cannot be called.
        """
        if not (self.active or self._listener):
            return ""
        # Late, so that the pages of anyone but a pupil do without the database.
        from tutor.classroom.attention import Listener, claim
        from widgets.shared import person

        # While the store is away, the last answer stands.
        with suppress(BadInput):
            if self._listener is None:
                me = person.signed_in(self.visit)
                self._listener = Listener(me.store, me.person.id)
            self.reason = claim(self._listener.listen())
        return self.reason

    def left(self) -> bool:
        if self._listener:
            self._listener.leave()
        return False

    def check(self) -> bool:
        before = self.reason
        if self.holds():
            self.go_to(self.address, with_way_back=True)
            self.active = False  # A second call would start the way there again.
        return bool(before or self.reason)
