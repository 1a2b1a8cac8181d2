"""Calls a pupil from any other page to their class, and withholds that page meanwhile."""

from contextlib import suppress

from tutor.classroom.attention import Listener, claim
from tutor.errors import BadInput
from tutor.store import identity
from widgets.shared import person, visit
from widgets.ui.part import Part


class ClassCall(Part):
    """For a teacher, or someone on their own computer, it does nothing and asks no store."""

    def __init__(self) -> None:
        who = identity.from_environment()
        self.active = who is not None and not who.teaches
        self.reason = ""
        self.address = visit.address("class")
        self._listener: Listener | None = None

    def holds(self) -> str:
        """Why this pupil may not use the lab, the coach or any other page now, if they may not.

        A frame asks before it shows its content, and what is not shown cannot be called.
        """
        # While the store is away, the last answer stands.
        with suppress(BadInput):
            if self.active and self._listener is None:
                me = person.current()
                self._listener = Listener(me.store, me.person.id)
            if self._listener:
                self.reason = claim(self._listener.listen())
        return self.reason

    def check(self) -> bool:
        before = self.reason
        if self.holds():
            self.go_to(self.address)
            self.active = False  # A second call would start the way there again.
        return bool(before or self.reason)
