"""Replay: watch a game, one explained event at a time."""

from collections.abc import Sequence

from tutor.kit import AnyKit, AnyLoaded
from tutor.lab import links
from widgets.board.stepper import Stepper
from widgets.shared import visit
from widgets.shared.game_page import GamePage, number_in
from widgets.shared.lab_link import open_lab
from widgets.shared.opener import Opener
from widgets.ui.part import Part


class Notes(Part):
    """What had to be filled in, until it is dismissed."""

    def __init__(self, notes: Sequence[str]) -> None:
        self.notes = notes

    def dismiss(self) -> None:
        self.notes = ()


class ReplayPage(GamePage):
    def __init__(self, game: str | AnyKit) -> None:
        super().__init__(game, "replay")
        self.opener = Opener(self.kit, self._open, self._find_place)
        self.stepper = Stepper(self.kit, self.kit.example().timeline, on_step=self._stepped)
        query = visit.query()
        with self.opening():
            self.opener.from_query(query)
            self._find_place(query)

    def lab(self) -> None:
        open_lab(self, self.kit, self.stepper.timeline, self.stepper.index)

    def _open(self, loaded: AnyLoaded, example: str | None) -> None:
        self.dialog = ""
        self.stepper.panel = Notes(loaded.notes)
        self.stepper.load(loaded.timeline)
        position = None if example else links.pack(self.kit.records.write(loaded.timeline))
        self.remember(example=example, position=position, chain=None, players=None)

    def _find_place(self, query: dict[str, str]) -> None:
        self.stepper.go(number_in(query, "event") or 0)

    def _stepped(self) -> None:
        self.remember(event=self.stepper.index or None)
