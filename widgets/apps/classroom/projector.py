"""For a second screen: the open question, or else the slides, or else how to join. Never a name."""

from widgets.apps.classroom.asking import Asking
from widgets.apps.classroom.desk import Desk, Panel
from widgets.apps.classroom.joining import Joining
from widgets.apps.classroom.presenting import Presenting


class Projector(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._asking, self._presenting = Asking(desk), Presenting(desk)
        self._joining = Joining(desk, controls=False)
        self.panel: Panel = self._joining
        # Where the teacher's own window changes tabs, this one follows the room.
        desk.go = lambda tab: self.reload()

    def refresh(self) -> None:
        room = self.desk.room
        self.panel = (
            self._asking if room.stage else self._presenting if room.shown else self._joining
        )
        self.panel.refresh()
