"""A game so far: its start, its moves, and a frame for each event."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from importlib import import_module
from types import ModuleType
from typing import Generic, NamedTuple, Self, cast

from tutor.engine.events import Frame, Viewer
from tutor.engine.game import Game, M, S


class Ply(NamedTuple, Generic[M]):
    """One move by one player."""

    player: int
    move: M


@dataclass(frozen=True)
class Timeline(Generic[S, M]):
    """Immutable, so undo and branching only keep an older one."""

    game: Game[S, M]
    start: S
    frames: tuple[Frame[S], ...]
    plies: tuple[Ply[M], ...] = ()
    firsts: tuple[int, ...] = ()
    """The index of each ply's first frame."""

    @classmethod
    def begin(cls, game: Game[S, M], start: S) -> Self:
        return cls(game, start, tuple(game.opening(start)))

    def __reduce__(self) -> tuple[object, ...]:
        """A pickle holds the start and the moves. A game that is a module goes by its name."""
        game = self.game.__name__ if isinstance(self.game, ModuleType) else self.game
        return _replayed, (game, self.start, self.plies)

    @property
    def state(self) -> S:
        return self.frames[-1].state

    def play(self, player: int, move: M) -> Self:
        """The timeline with one more move. Raises `Refused`."""
        return replace(
            self,
            frames=(*self.frames, *self.game.play(self.state, player, move)),
            plies=(*self.plies, Ply(player, move)),
            firsts=(*self.firsts, len(self.frames)),
        )

    def cut(self, plies: int) -> Self:
        """The timeline as it was after this many moves."""
        if plies >= len(self.plies):
            return self
        return replace(
            self,
            frames=self.frames[: self.firsts[plies]],
            plies=self.plies[:plies],
            firsts=self.firsts[:plies],
        )

    def plies_at(self, index: int) -> int:
        """How many moves have been made by this frame."""
        return bisect_right(self.firsts, index)

    def turn_of(self, ply: int) -> int:
        """The number of the turn or round in which a move was made."""
        return self.frames[self.firsts[ply]].event.turn

    def seen(self, index: int, viewer: Viewer) -> Frame[S]:
        """A frame as this viewer may see it."""
        event, state = self.frames[index]
        return Frame(event.seen_by(viewer), self.game.view(state, viewer))

    def all_seen(self, viewer: Viewer) -> Iterator[Frame[S]]:
        return (self.seen(index, viewer) for index in range(len(self.frames)))

    def next_turn(self, index: int) -> int:
        """The frame that ends this turn, or the next turn if this one is over."""
        after = self.frames[min(index + 1, len(self.frames) - 1)]
        return bisect_right(self.frames, _turn(after), key=_turn) - 1

    def previous_turn(self, index: int) -> int:
        """The frame that ends the turn before this one."""
        return max(bisect_left(self.frames, _turn(self.frames[index]), key=_turn) - 1, 0)


def _replayed(game: Game[S, M] | str, start: S, plies: tuple[Ply[M], ...]) -> Timeline[S, M]:
    rules = cast("Game[S, M]", import_module(game)) if isinstance(game, str) else game
    timeline = Timeline.begin(rules, start)
    for ply in plies:
        timeline = timeline.play(*ply)
    return timeline


def _turn(frame: Frame[S]) -> int:
    return frame.event.turn
