"""At the table: the tutor follows a game that is played with real pieces."""

from functools import partial

from tutor import games
from tutor.engine.events import Onlooker
from tutor.games.refereeing import Plan, Sitting, Table
from tutor.kit import AnyKit, AnyTimeline
from tutor.lab import links
from tutor.language import _
from widgets.apps.table import saved_tables
from widgets.apps.table.desk import Desk
from widgets.apps.table.table_form import TableForm
from widgets.apps.table.table_games import TableGames
from widgets.board.stepper import Stepper
from widgets.shared.autosave import Autosave
from widgets.shared.coach.aside import Asides
from widgets.shared.coach.game_review import GameReview
from widgets.shared.coach.what_if import WhatIf
from widgets.shared.game_page import GamePage
from widgets.shared.lab_link import lab_address, open_lab
from widgets.shared.visit import Visit
from widgets.ui.part import Part


class TablePage(GamePage):
    def __init__(self, visit: Visit, game: str | AnyKit) -> None:
        super().__init__(visit, game, "table")
        self.referee = games.described(self.kit.name).referee()
        self.autosave = Autosave(self, saved_tables.kind(self.kit))
        self.desk = Desk(self.kit, self.referee, self._answer, self.correct)
        self.sitting: Sitting | None = None
        self.stepper: Stepper | None = None
        """Tells the end of a game that is over."""
        self.form: TableForm | None = None
        self.reviewer: GameReview | None = None
        self.asides = Asides()
        self.games: TableGames | None = None
        self.thoughts: list[tuple[str, Plan]] = []
        query = visit.query
        self.hints = not self.referee.hint or "hints" in query
        with self.opening():
            self._go_on(query.get("saved"))
        if self.sitting is None and self.form is None:
            self.set_up()

    @property
    def table(self) -> Table:
        assert self.sitting
        return self.sitting.table

    @property
    def timeline(self) -> AnyTimeline | None:
        return self.sitting.timeline if self.sitting else None

    def set_up(self) -> None:
        last = self.table.options if self.sitting else {}
        self.form = TableForm(self.visit, self.kit, self.referee, last, self._begin)
        self.dialog = ""

    def close_form(self) -> None:
        self.form = None

    def correct(self, slot: str = "") -> None:
        self._show(self.table, slot)

    def undo(self) -> None:
        assert self.sitting
        self._keep(self.sitting.undone())

    def turn_picture(self) -> None:
        assert self.sitting
        table = self.table._replace(quarters=(self.table.quarters + 1) % 4)
        self._keep(table, self.sitting.correcting)

    def toggle_hints(self) -> None:
        assert self.sitting
        self.hints = not self.hints
        self.remember(hints=1 if self.hints else None)
        self.desk.show(self.sitting, self.hints)

    def more(self) -> None:
        self.games = TableGames(self.kit, self.referee, self.autosave, self.resume, self._delete)
        self.dialog = "more"

    def _delete(self, name: str) -> None:
        self.autosave.delete(name)
        if name == self.autosave.name:
            self.set_up()
            self.autosave.begin()
            self.sitting = self.stepper = None

    def resume(self, name: str) -> None:
        self.form = None
        self._show(self.autosave.load(name, partial(saved_tables.unpack, self.referee)))
        if self.stepper:
            self.stepper.go(self.stepper.last)

    def afterwards(self) -> None:
        timeline = self.timeline
        assert timeline
        self.dialog, self.thoughts = "afterwards", list(self.referee.afterthoughts(timeline))
        # A game that was only scored has no turns to go through.
        if len(timeline.plies) > 4 and not self.reviewer:
            dealt, to_lab = (
                self.kit.records.playable(timeline, 0),
                partial(open_lab, self, self.kit),
            )

            def what_if(ply: int) -> None:
                self.asides.open(
                    WhatIf(self.kit, dealt, ply, self.asides, lambda other: to_lab(other.timeline))
                )

            self.reviewer = GameReview(
                self.kit, dealt, self.asides, to_lab, what_if, self.referee.was_open
            )
            self.reviewer.caveat = str(self.referee.unknown)
        if not self.thoughts and self.reviewer:
            self.review()

    def review(self) -> None:
        assert self.reviewer
        self.dialog = ""
        self.asides.open(self.reviewer)

    def address_in(self, app: str) -> str:
        assert self.timeline
        if app == "lab":
            return lab_address(self.visit, self.kit, self.timeline)
        position = links.pack(self.kit.records.write(self.timeline))
        return self.visit.address(f"{self.kit.name}/{app}", position=position)

    def _go_on(self, name: str | None) -> None:
        """Coming back finds the game that was left. If that is over, its players are offered."""
        if name:
            self.resume(name)
            return
        for latest in self.autosave.listing(most=1):
            self.resume(latest.name)
            if self.stepper:
                self.set_up()

    def _begin(self, table: Table) -> None:
        self.autosave.begin()
        self.form = None
        self._keep(table)

    def _answer(self, value: str) -> None:
        assert self.sitting
        assert self.sitting.question
        before, slot = self.sitting, self.sitting.question.slot
        self._keep(self.table.with_answers(self.referee.answer(self.table.answers, slot, value)))
        if before.set_aside and not (self.sitting.set_aside or self.sitting.fault):
            self.notify(_("Corrected. All that came later is back in its place."))

    def _keep(self, table: Table, correcting: str = "") -> None:
        self._show(table, correcting)
        self.autosave.save(saved_tables.pack(table))

    def _show(self, table: Table, correcting: str = "") -> None:
        self.sitting = sitting = self.referee.sit(table, correcting)
        self.dialog = ""
        self.stepper = None
        self.reviewer = None
        self.desk.show(sitting, self.hints)
        if sitting.question is None and sitting.timeline:
            timeline = self.referee.turned(sitting.timeline, table.quarters)
            self.stepper = stepper = Stepper(self.kit, timeline, Onlooker.PUBLIC)
            stepper.panel = Outcome(self, stepper)
            if timeline.plies:
                stepper.extend(timeline)
            else:
                stepper.toggle()


class Outcome(Part):
    """Who won, once the count has been told."""

    def __init__(self, page: TablePage, stepper: Stepper) -> None:
        self.page, self.stepper = page, stepper
