"""A study: starting positions, each with a tree of moves, and the names and comments on them."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple, Self

from tutor.engine.events import Frame
from tutor.engine.game import Game
from tutor.engine.timeline import Ply, Timeline
from tutor.kit import AnyTimeline


class Node(NamedTuple):
    """A move, or with no parent, a starting position."""

    parent: int | None
    frames: tuple[Frame[object], ...]
    ply: Ply[Hashable] | None = None
    start: object = None
    name: str = ""
    comment: str = ""


@dataclass(frozen=True)
class Study:
    """Immutable, so undo keeps the older one. Of a node's children, the first is the main line.

    A changed rule or an edited position is another start, so the game that it came from is kept.
    """

    game: Game[object, Hashable]
    title: str = ""
    nodes: Mapping[int, Node] = field(default_factory=dict)
    """Flat and keyed by number, since a line may be deeper than recursion can go."""

    @cached_property
    def _children(self) -> dict[int | None, list[int]]:
        children: dict[int | None, list[int]] = {}
        for number, node in self.nodes.items():
            children.setdefault(node.parent, []).append(number)
        return children

    def children(self, number: int | None) -> list[int]:
        """The moves after a node, or for None, the starts."""
        return self._children.get(number, [])

    def walk(self, number: int | None = None) -> Iterator[int]:
        """Everything after a node, each parent before its children."""
        waiting = self.children(number)[::-1]
        while waiting:
            current = waiting.pop()
            yield current
            waiting += self.children(current)[::-1]

    def path(self, number: int) -> list[int]:
        """From a start to this node."""
        path = [number]
        while (parent := self.nodes[path[-1]].parent) is not None:
            path.append(parent)
        return path[::-1]

    def line(self, number: int) -> list[int]:
        """The path to this node, and its main line onward."""
        line = self.path(number)
        while children := self.children(line[-1]):
            line.append(children[0])
        return line

    def ends(self) -> list[int]:
        """The last node of each line."""
        return [number for number in self.walk() if not self.children(number)]

    def timeline(self, number: int) -> AnyTimeline:
        nodes = [self.nodes[step] for step in self.path(number)]
        return Timeline(
            self.game,
            nodes[0].start,
            frames=tuple(frame for node in nodes for frame in node.frames),
            plies=tuple(node.ply for node in nodes if node.ply),
            firsts=tuple(accumulate(len(node.frames) for node in nodes[:-1])),
        )

    def add(self, timeline: AnyTimeline, name: str = "") -> tuple[Self, int]:
        """The study with this game as another start, and the number of that start."""
        bounds = [*timeline.firsts, len(timeline.frames)]
        first = max(self.nodes, default=0) + 1
        added = {first: Node(None, timeline.frames[: bounds[0]], start=timeline.start, name=name)}
        for count, ply in enumerate(timeline.plies):
            frames = timeline.frames[bounds[count] : bounds[count + 1]]
            added[first + count + 1] = Node(first + count, frames, ply)
        return replace(self, nodes={**self.nodes, **added}), first

    def play(self, after: int, player: int, move: Hashable) -> tuple[Self, int]:
        """Follow this move if it is in the tree, or else start a variation. Raises `Refused`."""
        for child in self.children(after):
            if self.nodes[child].ply == (player, move):
                return self, child
        number = max(self.nodes) + 1
        node = grow(self.game, self.nodes, after, Ply(player, move))
        return replace(self, nodes={**self.nodes, number: node}), number

    def annotate(self, number: int, name: str, comment: str) -> Self:
        node = self.nodes[number]._replace(name=name, comment=comment)
        return replace(self, nodes={**self.nodes, number: node})

    def promote(self, number: int) -> Self:
        """Make the way to this node the main line of its start."""
        moves = self.path(number)[1:]
        return replace(self, nodes={**{move: self.nodes[move] for move in moves}, **self.nodes})

    def delete(self, number: int) -> Self:
        """Remove a node and everything after it."""
        gone = {number, *self.walk(number)}
        return replace(self, nodes={n: node for n, node in self.nodes.items() if n not in gone})

    def is_main(self, number: int) -> bool:
        return all(self.children(self.nodes[n].parent)[0] == n for n in self.path(number)[1:])


def grow(
    game: Game[object, Hashable], nodes: Mapping[int, Node], after: int, ply: Ply[Hashable]
) -> Node:
    return Node(after, tuple(game.play(nodes[after].frames[-1].state, *ply)), ply)
