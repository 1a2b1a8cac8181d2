"""For a second screen: the question, the slides, the standings, the work, or how to join."""

from tutor.store.classroom.rooms import Activity
from widgets.apps.classroom.teaching.asking import Asking
from widgets.apps.classroom.teaching.joining import Joining
from widgets.apps.classroom.teaching.panel import Panel, TaughtClass
from widgets.apps.classroom.teaching.presenting import Presenting
from widgets.apps.classroom.teaching.sent_summary import SentSummary
from widgets.apps.classroom.tournaments.scoreboard import Scoreboard


class Projector(Panel):
    def __init__(self, taught: TaughtClass) -> None:
        super().__init__(taught)
        self._asking, self._presenting = Asking(taught), Presenting(taught)
        self._joining = Joining(taught, controls=False)
        self._scoreboard = Scoreboard(taught)
        self._summary = SentSummary(taught)
        self._presenting.is_projector = True
        self.panel: Panel = self._joining
        # Where the teacher's own window changes tabs, this one follows the room.
        taught.go = lambda tab: self.reload()

    def refresh(self) -> None:
        room = self.taught.room
        self._scoreboard.refresh()
        if room.stage:
            self.panel = self._asking
        elif room.shown:
            self.panel = self._presenting
        elif self._scoreboard.results:
            self.panel = self._scoreboard
        else:
            self.panel = self._summary if room.activity is Activity.WORK else self._joining
        self.panel.refresh()
