"""The "Why?" button, and the rules that it opens."""

from collections.abc import Sequence

from tutor.engine.rules import Rule
from widgets.ui.part import Part


class Why(Part):
    def __init__(self, rules: Sequence[Rule] = ()) -> None:
        self.rules = rules

    @property
    def is_ruling(self) -> bool:
        return any(rule.is_ruling for rule in self.rules)

    def memo(self) -> object:
        return [rule.id for rule in self.rules]
