"""The Game protocol: all that the timeline, the coach and the course know of any game's rules."""

from collections.abc import Hashable, Sequence
from random import Random
from typing import NamedTuple, Protocol, TypeVar

from tutor.engine.events import Frame, Onlooker, Viewer
from tutor.files import Json

S = TypeVar("S")
M = TypeVar("M", bound=Hashable)


class Result(NamedTuple):
    """How a game ended."""

    winner: int | None
    """None for a draw."""

    def worth(self, player: int) -> float:
        """1 for a win, 0 for a loss and a half for a draw."""
        return 0.5 if self.winner is None else float(self.winner == player)


class Game(Protocol[S, M]):
    """A game's rules, as plain functions of immutable, hashable states and moves.

    A view is a state with its hidden parts blanked out, so whatever reads a state reads a view.
    All chance is spent in `deal` and `sample`; `play` uses none.
    """

    def deal(self, seed: int, options: Json, /) -> S:
        """A fresh game. `options` is as in a record; a bad one raises `BadInput`."""

    def opening(self, state: S, /) -> Sequence[Frame[S]]:
        """The events, at least one, that introduce a starting position."""

    def movers(self, state: S, /) -> frozenset[int]:
        """Who may move now: several players when moves are simultaneous, none at the end."""

    def moves(self, view: S, player: int, /) -> Sequence[M]:
        """Every legal move, in a fixed order. With the hand hidden, any that may be legal."""

    def play(self, state: S, player: int, move: M, /) -> Sequence[Frame[S]]:
        """The move's events, at least one. The last holds the new state. Raises `Refused`."""

    def view(self, state: S, viewer: Viewer, /) -> S:
        """The state without whatever this viewer may not see."""

    def sample(self, view: S, rng: Random, /) -> S:
        """A whole state that fits the view."""

    def scores(self, view: S, /) -> tuple[int, ...]:
        """Each player's score as it stands. At the end it is the sum of the events' points."""

    def result(self, view: S, /) -> Result | None:
        """None until the game has ended."""


def is_open_choice(game: Game[S, M], state: S, player: int) -> bool:
    """Whether the player's moves are the same whatever they hold, so that all can see them."""
    public, rng = game.view(state, Onlooker.PUBLIC), Random(0)
    moves = list(game.moves(public, player))
    # Comparing with the true hand alone would give away a hand that happens to hold everything.
    worlds = [*(game.sample(public, rng) for _ in range(12)), state]
    return all(list(game.moves(world, player)) == moves for world in worlds)
