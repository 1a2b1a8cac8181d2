"""The study's moves and variations. A click goes to one."""

from collections.abc import Callable
from typing import NamedTuple

from tutor.engine.narration import turn_name
from tutor.kit import AnyKit
from tutor.lab import outline
from tutor.lab.study import Study
from widgets.ui.part import Part

_LONGEST_ROW = 24


class Chip(NamedTuple):
    number: int
    player: int | None
    who: str
    label: str
    name: str
    comment: str
    when: str = ""
    """The round or turn, on its first move and wherever a variation begins."""


class TreeRow(Part):
    def __init__(self, tree: "Tree", depth: int, chips: tuple[Chip, ...]) -> None:
        self.tree = tree
        self.depth = depth
        self.chips = chips
        self._numbers = {chip.number for chip in chips}

    def memo(self) -> object:
        return self.tree.current if self.tree.current in self._numbers else -1


class Tree(Part):
    def __init__(self, kit: AnyKit, on_pick: Callable[[int], object]) -> None:
        self.kit, self.on_pick = kit, on_pick
        self.current = 0
        self.rows: dict[tuple[int, tuple[Chip, ...]], TreeRow] = {}
        self._study: Study | None = None

    def show(self, study: Study, current: int) -> None:
        self.current = current
        if study is not self._study:
            self._study = study
            keys = [
                (depth, tuple(self._chip(study, number) for number in nodes))
                for depth, nodes in outline.rows(study, _LONGEST_ROW)
            ]
            self.rows = {key: self.rows.get(key) or TreeRow(self, *key) for key in keys}

    def pick(self, number: int) -> None:
        self.on_pick(number)

    def _chip(self, study: Study, number: int) -> Chip:
        node, label = study.nodes[number], outline.label(self.kit, study, number)
        if node.ply is None:
            return Chip(number, None, "", label, "", node.comment)
        who = self.kit.narrator.names(node.frames[-1].state)[node.ply.player]
        parent = study.nodes[node.parent or 0]
        begins = parent.ply is None or parent.frames[0].event.turn != node.frames[0].event.turn
        is_variation = study.children(node.parent)[0] != number
        when = turn_name(self.kit.narrator, node.frames[0]) if begins or is_variation else ""
        return Chip(number, node.ply.player, who, label, node.name, node.comment, when)
