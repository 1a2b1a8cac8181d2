"""Two lines of a study, each on its own board, and why their scores differ at the same point."""

from collections.abc import Callable

from tutor.kit import AnyKit
from tutor.lab import alignment, outline
from tutor.lab.comparison import Comparison, compare
from tutor.lab.editing import AnyEditor
from tutor.lab.study import Study
from tutor.language import _
from widgets.board.stepper import Stepper
from widgets.ui.part import Part


class SideBySide(Part):
    """The boards move together, so that like is always set against like."""

    def __init__(
        self,
        kit: AnyKit,
        editor: AnyEditor,
        study: Study,
        end: int,
        on_play_out: Callable[[list[int]], object],
    ) -> None:
        """Starts with the line that ends at `end` on the right, and the main line on the left."""
        self.kit, self.editor = kit, editor
        self.study, self.on_play_out = study, on_play_out
        self.lines = {str(number): outline.line_name(kit, study, number) for number in study.ends()}
        first, *others = self.lines
        self.chosen = [first, str(end) if str(end) != first else next(iter(others), first)]
        self.steppers = [Stepper(kit, study.timeline(int(line))) for line in self.chosen]
        self._align()

    def choose(self, side: int, value: str) -> None:
        if value in self.lines:
            self.chosen[side] = value
            self.steppers[side].load(self.study.timeline(int(value)))
            self._align()

    def go(self, index: int) -> None:
        self.index = index
        for stepper, frame in zip(self.steppers, self.moments[index].frames, strict=True):
            stepper.go(frame)

    def play_out(self) -> None:
        self.on_play_out([int(line) for line in self.chosen])

    @property
    def is_unfinished(self) -> bool:
        return any(self.kit.game.movers(stepper.timeline.state) for stepper in self.steppers)

    @property
    def comparison(self) -> Comparison:
        return compare(self.kit, self.editor, *(stepper.view for stepper in self.steppers))

    def _align(self) -> None:
        one, other = self.steppers
        apart = alignment.Alike(
            (one.last, other.last),
            _("These lines never reach the same point. Play them out to compare them fairly."),
        )
        self.moments = alignment.moments(self.kit, one.timeline, other.timeline) or [apart]
        self.go(len(self.moments) - 1)
