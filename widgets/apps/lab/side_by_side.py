"""Two lines of a study, each on its own board, and why their scores differ."""

from tutor.kit import AnyKit
from tutor.lab import outline
from tutor.lab.comparison import Comparison, compare
from tutor.lab.editing import AnyEditor
from tutor.lab.study import Study
from widgets.board.stepper import Stepper
from widgets.ui.part import Part


class SideBySide(Part):
    def __init__(self, kit: AnyKit, editor: AnyEditor, study: Study, end: int) -> None:
        """Starts with the line that ends at `end` on the right, and the main line on the left."""
        self.kit, self.editor, self.study = kit, editor, study
        self.lines = {str(n): outline.line_name(kit, study, n) for n in study.ends()}
        first, *others = self.lines
        self.chosen = [first, str(end) if str(end) != first else next(iter(others), first)]
        self.steppers = [Stepper(kit, study.timeline(int(line))) for line in self.chosen]
        for stepper in self.steppers:
            stepper.go(stepper.last)

    def choose(self, side: int, value: str) -> None:
        if value in self.lines:
            self.chosen[side] = value
            self.steppers[side].load(self.study.timeline(int(value)), -1)

    @property
    def comparison(self) -> Comparison:
        return compare(self.kit, self.editor, *(stepper.view for stepper in self.steppers))
