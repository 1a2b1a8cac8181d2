"""The screen while a game is entered: the board, the latest events, and the keys."""

from collections.abc import Callable

from markupsafe import Markup

from tutor.games.refereeing import Referee, Sitting
from tutor.kit import AnyKit
from tutor.language import cached
from tutor.pictures.scene import Scene
from tutor.pictures.shapes import Box, Picture
from tutor.pictures.svg import cut_out
from widgets.board.board import Board
from widgets.board.scores import Scores
from widgets.board.why import Why
from widgets.ui.part import Part


class Desk(Part):
    sitting: Sitting

    def __init__(
        self,
        kit: AnyKit,
        referee: Referee,
        on_answer: Callable[[str], object],
        on_correct: Callable[[str], object],
    ) -> None:
        self.kit, self.referee = kit, referee
        self.on_answer, self.on_correct = on_answer, on_correct
        self.board, self.why = Board(kit, self._click), Why()
        self.scores = Scores(self.board)

    def show(self, sitting: Sitting, hints: bool) -> None:
        self.sitting = sitting
        rules = {rule.id: rule for event in sitting.events for rule in self.kit.rules_of(event)}
        self.why.rules = list(rules.values())
        lit = max(sitting.events, key=lambda event: len(event.causes), default=None)
        # Until the entries make a game, who leads and what a piece is worth are not known.
        spoilers = hints and sitting.timeline is not None
        self.board.show(sitting.view, Scene(event=lit if hints else None, spoilers=spoilers))
        if sitting.question:
            told = [*sitting.said, sitting.fault, sitting.set_aside, sitting.question.prompt]
            self.announce(" ".join(told))

    def press(self, value: str) -> None:
        self.on_answer(value)

    def correct(self, slot: str = "") -> None:
        self.on_correct(slot)

    def drawn(self, picture: Picture) -> Markup:
        return _svg(picture)

    def _click(self, region: str) -> None:
        slot = self.referee.slot_at(self.sitting, region)
        if slot:
            self.on_correct(slot)


@cached(64)
def _svg(picture: Picture) -> Markup:
    whole = Box(0, 0, picture.width, picture.height)
    return Markup(cut_out(picture.shapes, whole, {"aria-hidden": "true"}))
