"""When a class claims a pupil's screen, and when the tools that give answers are withheld."""

import time
from collections.abc import Sequence
from contextlib import suppress

from tutor.errors import BadInput
from tutor.language import _
from tutor.store.classroom import status
from tutor.store.classroom.rooms import Activity
from tutor.store.classroom.status import PupilStatus
from tutor.store.database import Store
from tutor.store.errors import StoreError


class Listener:
    """Reads what a pupil's classes want of them, and tells the teacher that they are here."""

    def __init__(self, store: Store, person_id: str) -> None:
        self.store, self.person_id = store, person_id
        self._noted = 0.0

    def listen(self) -> list[PupilStatus]:
        statuses = status.of_pupil(self.store, self.person_id)
        if time.time() - self._noted > status.HEARTBEAT:
            self._noted = time.time()
            with suppress(StoreError):  # A full disk should not keep a pupil from watching.
                for each in statuses:
                    status.note_presence(self.store, each.class_id, self.person_id)
        return statuses

    def leave(self) -> None:
        """The page is closing. Any other of theirs notes that they are here at its next beat."""
        self._noted = 0.0
        with suppress(StoreError):
            status.note_leaving(self.store, self.person_id)


def claim(statuses: Sequence[PupilStatus]) -> str:
    """Why the pupil should be on the class page now, or nothing if they are free."""
    if any(each.asked for each in statuses):
        return _("Your teacher has asked the class a question.")
    if any(each.room.activity is Activity.SLIDES for each in statuses):
        return _("Your teacher is showing the class something.")
    if any(each.playing for each in statuses):
        return _("You have a game to finish with your classmates.")
    if any(each.room.activity is Activity.WORK for each in statuses):
        return _("Your teacher has sent the class some work.")
    return ""


def require_member(store: Store, class_id: str, person_id: str) -> None:
    """Refuses a pupil who was removed after their page was opened."""
    if all(each.class_id != class_id for each in status.of_pupil(store, person_id)):
        raise BadInput(_("You are not in this class. Ask your teacher."))
