"""A paired game as it goes on, with every hand hidden."""

from collections.abc import Callable

from tutor.classroom.pairing import ReplayedMatch, goes_on_from
from tutor.engine.events import Onlooker
from tutor.errors import BadInput
from tutor.lab import links
from tutor.language import _
from tutor.store.classroom import paired_games
from tutor.store.classroom.paired_games import PairedMatch
from widgets.apps.classroom.teaching.panel import TaughtClass
from widgets.board.stepper import Stepper
from widgets.shared.questions import QuestionSource
from widgets.shared.visit import visit_of


class Watching(QuestionSource):
    """Shows who plays, and the ways on. Its parent places `stepper`, which holds it."""

    def __init__(self, taught: TaughtClass, match_id: str, on_close: Callable[[], object]) -> None:
        self.taught = taught
        self.match_id = match_id
        self.on_close = on_close
        match = self._load()
        if match is None:
            raise BadInput(_("This game has ended."))
        self.table = table = ReplayedMatch(match)
        self.roles = table.kit.narrator.names(table.timeline.state)
        self.stepper = Stepper(table.kit, table.timeline, Onlooker.PUBLIC)
        self.stepper.panel = self
        self.stepper.go(self.stepper.last)

    def refresh(self) -> None:
        """Keeps up with the game, unless the teacher has stepped back."""
        stepper, match = self.stepper, self._load()
        if match is None or not goes_on_from(match, self.table.match):
            self.on_close()
            return
        was_now = stepper.playing or stepper.index == stepper.last
        new = self.table.update(match)
        if new and was_now:
            stepper.extend(self.table.timeline, new)
        stepper.timeline = self.table.timeline

    def close(self) -> None:
        self.on_close()

    def replay(self) -> None:
        kit = self.table.kit
        position = links.pack(kit.records.write(self.table.timeline))
        self.go_to(
            visit_of(self).address(
                f"{kit.name}/replay", position=position, event=self.stepper.index
            )
        )

    def _load(self) -> PairedMatch | None:
        return paired_games.in_class(self.taught.store, self.taught.class_id, self.match_id)
