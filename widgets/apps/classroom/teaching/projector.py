"""For a second screen: the plan, a question, slides, standings, the work, or how to join."""

from tutor.classroom.plans import running
from tutor.store.classroom.rooms import Activity
from widgets.apps.classroom.planning.plan_runner import PlanRunner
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
        self._runner: PlanRunner | None = None
        for panel in (self._asking, self._presenting, self._joining):
            panel.is_projector = True
        self.panel: Panel = self._joining
        # Where the teacher's own window changes tabs, this one follows the room.
        taught.go = lambda tab: self.reload()

    def refresh(self) -> None:
        room = self.taught.room
        self._scoreboard.refresh()
        position = running.position(self.taught.store, self.taught.class_id)
        has_standings = room.activity is Activity.GAMES and self._scoreboard.results
        if position and position.step and not has_standings:
            self.panel = self._runner = self._runner or PlanRunner(self.taught, position)
            self.panel.is_projector = True
        elif room.stage:
            self.panel = self._asking
        elif room.shown:
            self.panel = self._presenting
        elif self._scoreboard.results:
            self.panel = self._scoreboard
        else:
            self.panel = self._summary if room.activity is Activity.WORK else self._joining
        self.panel.refresh()
