"""What a changed rule or card does: to this game, and over hundreds."""

from collections.abc import Callable

from tutor import games
from tutor.engine.narration import turn_name
from tutor.kit import AnyKit, AnyTimeline
from tutor.lab import rule_effect
from tutor.lab.rule_change import Replayed
from tutor.lab.what_if import AnyContinued
from tutor.language import _
from widgets.shared.coach.thinker import Thinker


class RuleAnswer(Thinker[rule_effect.Effect]):
    def __init__(
        self,
        kit: AnyKit,
        name: str,
        old: AnyTimeline,
        replayed: Replayed,
        new: AnyContinued,
        on_board: Callable[[], object],
        on_deal: Callable[[], object],
    ) -> None:
        """`new` is the game under the new rules, with the coach's moves where it needed any."""
        self.kit, self.name = kit, name
        self.old, self.new = old, new
        self.replayed = replayed
        self.on_board, self.on_deal = on_board, on_deal
        self.effect: rule_effect.Effect | None = None

    @property
    def when(self) -> str:
        """Names the turn of the first difference, if there is one."""
        line, index = self.replayed.timeline, self.replayed.index
        return turn_name(self.kit.narrator, line.frames[index]) if index else ""

    def prepare(self) -> None:
        if not (self.effect or self.job or self.problem):
            coach = games.coach(self.kit)
            old, new = (
                self.kit.records.options(line.start) for line in (self.old, self.new.timeline)
            )
            self.think(lambda job: rule_effect.effect(coach, old, new, job.report, job.stopped))

    def thought(self, result: rule_effect.Effect) -> None:
        self.effect = result
        self.announce(_("The comparison is ready."))
