"""For a second screen: the open question, the slides, the chosen standings, or how to join."""

from widgets.apps.classroom.teaching.asking import Asking
from widgets.apps.classroom.teaching.joining import Joining
from widgets.apps.classroom.teaching.panel import Panel, TaughtClass
from widgets.apps.classroom.teaching.presenting import Presenting
from widgets.apps.classroom.tournaments.scoreboard import Scoreboard


class Projector(Panel):
    def __init__(self, taught: TaughtClass) -> None:
        super().__init__(taught)
        self._asking, self._presenting = Asking(taught), Presenting(taught)
        self._joining = Joining(taught, controls=False)
        self._scoreboard = Scoreboard(taught)
        self.panel: Panel = self._joining
        # Where the teacher's own window changes tabs, this one follows the room.
        taught.go = lambda tab: self.reload()

    def refresh(self) -> None:
        room = self.taught.room
        self._scoreboard.refresh()
        resting = self._scoreboard if self._scoreboard.results else self._joining
        self.panel = self._asking if room.stage else self._presenting if room.shown else resting
        self.panel.refresh()
