"""A position in which to try a rule: every hand is open, and any move may be made."""

from tutor.engine.rules import Rule
from tutor.kit import AnyKit
from widgets.board.stepper import Stepper
from widgets.ui.part import Part


class Trial(Part):
    """It is its stepper's panel."""

    def __init__(self, kit: AnyKit, rule: Rule) -> None:
        assert kit.trial
        self.rule, self.start = rule, kit.trial(rule.id)
        self.stepper = Stepper(kit, self.start, on_move=self._move, on_step=self._seat)
        self.stepper.panel = self
        self.again()

    def again(self) -> None:
        self.stepper.load(self.start, -1)

    def _move(self, player: int, move: object) -> None:
        self.stepper.extend(self.stepper.timeline.play(player, move))

    def _seat(self) -> None:
        stepper = self.stepper
        movers = stepper.kit.game.movers(stepper.timeline.state)
        stepper.player = min(movers, default=None) if stepper.index == stepper.last else None
