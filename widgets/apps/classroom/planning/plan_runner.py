"""A plan under way: what the class is doing, and below it the bar with Next."""

import time
from datetime import date
from typing import assert_never

from tutor import language
from tutor.classroom.plans import running
from tutor.classroom.plans.plan import Do
from tutor.classroom.plans.running import Act, Position
from tutor.language import _
from tutor.store.classroom.rooms import Activity, Stage
from widgets.apps.classroom.planning.phone_sign_in import PhoneSignIn
from widgets.apps.classroom.teaching.asking import Asking
from widgets.apps.classroom.teaching.dashboard import Dashboard
from widgets.apps.classroom.teaching.joining import Joining
from widgets.apps.classroom.teaching.pairs import Pairs
from widgets.apps.classroom.teaching.panel import Panel, TaughtClass
from widgets.apps.classroom.teaching.presenting import Presenting
from widgets.apps.classroom.teaching.sent_summary import SentSummary


class PlanRunner(Panel):
    def __init__(self, taught: TaughtClass, position: Position, is_bar_only: bool = False) -> None:
        """The bar alone goes under another tab, and leads to the plan's own when it is used."""
        super().__init__(taught)
        self.position, self.is_bar_only = position, is_bar_only
        self.panel: Panel | None = None
        self.coming = self.due = self.key = ""
        self.is_listing = False
        self.phone = PhoneSignIn(taught)

    def show(self, position: Position) -> None:
        taught = self.taught
        self.position, self.key = position, position.key
        if not self.is_bar_only:
            taught.game = position.plan.game
        kind = self._panel_kind()
        # The bar needs only the slides, to say what comes next.
        if kind is None or (self.is_bar_only and kind is not Presenting):
            self.panel = None
        elif type(self.panel) is not kind:
            self.panel = Joining(taught, controls=False) if kind is Joining else kind(taught)
            self.panel.in_plan, self.panel.is_projector = True, self.is_projector
            if isinstance(self.panel, Dashboard):
                self.panel.shows_names = False  # This window may be on the projector.
        if self.panel:
            self.panel.refresh()
        self.coming = self._coming()
        due = date.fromisoformat(running.homework_due(taught.store, taught.class_id))
        self.due = language.date(due, "MMMMEEEEd")

    def refresh(self) -> None:
        if position := running.position(self.taught.store, self.taught.class_id):
            self.show(position)

    def refresh_work(self) -> None:
        if self.panel:
            self.panel.refresh_work()

    @property
    def minutes_spent(self) -> int:
        return max(int(time.time() - self.position.run.step_began) // 60, 0)

    @property
    def say(self) -> str:
        """The step's own line or, once the step has moved past that, one for the moment."""
        room, step = self.position.room, self.position.step
        if room.stage is Stage.DISCUSSING:
            return _("Tell a neighbour why you chose your answer.")
        if room.stage is Stage.REVEALED:
            return _("Who can tell us why this is the answer?")
        if room.stage and room.round > 1:
            return _("Now answer again. You may change your mind.")
        if isinstance(self.panel, Presenting) and self.panel.slides and self.panel.index:
            if self.panel.slides[self.panel.index].question:
                return _("What do you think, and why?")
            if step and step.do is Do.REPAIR:
                return ""  # Its line is about the mistake on the first slide.
        return step.say if step else ""

    def tick(self) -> None:
        """Has the minutes shown afresh."""

    def go_on(self) -> None:
        running.go_on(self.taught.store, self.position, self.taught.repaired)
        self._show_move()

    def back(self) -> None:
        running.go_back(self.taught.store, self.position)
        self._show_move()

    def go_to_step(self, index: int) -> None:
        self.is_listing = False
        running.go_to(self.taught.store, self.position, index)
        self._show_move()

    def list_steps(self, is_listing: bool) -> None:
        self.is_listing = is_listing

    def end(self, tab: str = "plan") -> None:
        running.end(self.taught.store, self.taught.class_id)
        self.taught.go(tab)

    def _show_move(self) -> None:
        if self.is_bar_only:
            self.taught.go("plan")
        else:
            self.reload()

    def _panel_kind(self) -> type[Panel] | None:
        room, step = self.position.room, self.position.step
        if room.stage:
            return Asking
        if self.position.is_presenting:
            return Presenting
        if room.activity is Activity.GAMES:
            return Pairs
        if room.activity is Activity.WORK:
            return SentSummary if self.is_projector else Dashboard
        return Joining if step and step.do is Do.JOIN else None

    def _coming(self) -> str:
        """Says what Next will do."""
        act, step = self.position.act, self.position.step
        match act:
            case Act.CLOSE_VOTE:
                return _("Close the voting")
            case Act.VOTE_AGAIN:
                return _("Vote again")
            case Act.REVEAL:
                return _("Reveal the answer")
            case Act.END_QUESTION:
                return _("Go on")
            case Act.TURN_SLIDE:
                panel = self.panel
                if isinstance(panel, Presenting) and panel.slides[panel.index].question:
                    return _("Show the answer")
                total = len(panel.slides) if isinstance(panel, Presenting) else 0
                return _(
                    "Slide {number} of {total}", number=self.position.room.slide + 2, total=total
                )
            case Act.RESUME:
                return _("Back to this step")
            case Act.FINISH_STEP:
                after = self.position.next_step
                then = after.title if after else _("Finish the lesson")
                if step and step.do is Do.GAMES:
                    return _("End the games. Then: {step}", step=then)
                if step and step.do is Do.HOMEWORK:
                    return _("Set this homework. Then: {step}", step=then)
                return (
                    _("{step}: {about}", step=then, about=after.about)
                    if after and after.about
                    else then
                )
            case _:
                assert_never(act)
