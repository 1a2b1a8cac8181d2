"""Replay: watch a game, one explained event at a time."""

from collections.abc import Sequence
from functools import cached_property

from tutor.kit import AnyDispute, AnyKit, AnyLoaded, AnyTimeline
from tutor.lab import links
from tutor.language import _
from tutor.pictures.scene import Mark, Tone
from widgets.board.stepper import Stepper
from widgets.board.why import Why
from widgets.shared.coach.aftermath import Aftermath
from widgets.shared.coach.aside import Asides
from widgets.shared.game_page import GamePage, number_in
from widgets.shared.lab_link import open_lab
from widgets.shared.opener import Opener
from widgets.shared.questions import QuestionSource
from widgets.shared.visit import Visit
from widgets.ui.part import Part


class Notes(Part):
    """What had to be filled in, until it is dismissed, and at the end the ways to look back."""

    def __init__(self, page: "ReplayPage", notes: Sequence[str]) -> None:
        self.page, self.notes = page, notes

    @cached_property
    def aftermath(self) -> Aftermath:
        return self.page.aftermath(self.page.stepper.timeline)

    def dismiss(self) -> None:
        self.notes = ()


class Fault(Part):
    """Why a typed game stops where it does, and the ways to correct it."""

    def __init__(self, page: "ReplayPage", dispute: AnyDispute) -> None:
        self.page, self.dispute = page, dispute
        rule = dispute.fault.rule
        self.why = Why([page.kit.rules[rule]] if rule else [])

    def mend(self) -> None:
        self.page.opener.open_chain(self.dispute.mended, self.page.opener.players)


class ReplayPage(GamePage, QuestionSource):
    def __init__(self, visit: Visit, game: str | AnyKit) -> None:
        super().__init__(visit, game, "replay")
        self.opener = Opener(visit, self.kit, self._open, self._find_place)
        self.opener.on_dispute = self._open_at_fault
        self.fault: Fault | None = None
        self.asides = Asides()
        self.stepper = Stepper(self.kit, self.kit.example().timeline, on_step=self._stepped)
        self.stepper.panel = Notes(self, ())
        query = visit.query
        with self.opening():
            self.opener.open_query(query)
            self._find_place(query)

    def what_if(self) -> None:
        """Asks about the move that the current event belongs to."""
        made = self.stepper.timeline.plies_at(self.stepper.index)
        self.aftermath(self.stepper.timeline).what_if(max(made - 1, 0))

    def aftermath(self, timeline: AnyTimeline) -> Aftermath:
        def to_lab(line: AnyTimeline) -> None:
            open_lab(self, self.kit, line)

        return Aftermath(
            self.kit, timeline, self.asides, to_lab, lambda other: to_lab(other.timeline)
        )

    def lab(self) -> None:
        open_lab(self, self.kit, self.stepper.timeline, self.stepper.index)

    def _open(self, loaded: AnyLoaded, example: str | None) -> None:
        self.dialog, self.fault = "", None
        self.stepper.panel = Notes(self, loaded.notes)
        self.stepper.load(loaded.timeline)
        position = None if example else links.pack(self.kit.records.write(loaded.timeline))
        self.remember(example=example, position=position, chain=None, players=None)

    def _open_at_fault(self, dispute: AnyDispute) -> None:
        self.dialog, self.fault = "", Fault(self, dispute)
        self.stepper.panel = self.fault
        self.stepper.load(dispute.timeline, -1)
        opener = self.opener
        self.remember(example=None, position=None, chain=opener.typed, players=opener.players)
        self.announce(str(dispute.fault))

    def _find_place(self, query: dict[str, str]) -> None:
        if not self.fault:
            self.stepper.go(number_in(query, "event") or 0)

    def _stepped(self) -> None:
        if self.fault and self.stepper.index == self.stepper.last:
            self.stepper.marks = (Mark(self.fault.dispute.region, _("mistake"), Tone.WRONG),)
        self.remember(event=self.stepper.index or None)
