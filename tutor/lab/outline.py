"""A study's tree as rows to read down: each variation indented under the move that it replaces."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.engine.events import Onlooker
from tutor.kit import AnyKit
from tutor.lab.study import Study
from tutor.language import _, pgettext


class Row(NamedTuple):
    depth: int
    nodes: tuple[int, ...]


def rows(study: Study, longest: int) -> Iterator[Row]:
    waiting = [(start, 0) for start in study.children(None)[::-1]]
    while waiting:
        number, depth = waiting.pop()
        run = [number]
        while True:
            parent, onward = study.nodes[run[-1]].parent, study.children(run[-1])[:1]
            first, *others = study.children(parent)
            rivals = others if parent is not None and first == run[-1] else []
            if rivals or not onward or len(run) == longest:
                break
            run += onward
        yield Row(depth, tuple(run))
        waiting += [(node, depth) for node in onward] + [(node, depth + 1) for node in rivals[::-1]]


def label(kit: AnyKit, study: Study, number: int) -> str:
    """A node's move in words, or for a start, its name."""
    node = study.nodes[number]
    if node.parent is None or node.ply is None:
        return node.name or pgettext("of a line of moves", "Start")
    before = kit.game.view(study.nodes[node.parent].frames[-1].state, Onlooker.OPEN_HANDS)
    return kit.narrator.label(before, *node.ply)


def line_name(kit: AnyKit, study: Study, end: int) -> str:
    """What to call a line: its last named node, or else where it last leaves a main line."""
    path = study.path(end)
    start = study.nodes[path[0]].name
    for count, number in reversed(list(enumerate(path))[1:]):
        node = study.nodes[number]
        if node.name:
            return node.name
        if study.children(node.parent)[0] != number:
            move = label(kit, study, number)
            if start:
                return _("{start}, Move {number}: {move}", start=start, number=count, move=move)
            return _("Move {number}: {move}", number=count, move=move)
    return start or _("The main line")
