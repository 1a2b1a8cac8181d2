"""From events to whole sentences."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeVar

from tutor.engine.events import Event, Frame, Refused

S_contra = TypeVar("S_contra", contravariant=True)
M_contra = TypeVar("M_contra", contravariant=True)


class Narrator(Protocol[S_contra, M_contra]):
    """A game's words. All are plain text, with the position's own names and numbers."""

    def names(self, view: S_contra, /) -> Sequence[str]:
        """What each player is called."""

    def tell(self, event: Event, view: S_contra, /) -> str:
        """What happened and why, given the view just after the event."""

    def heading(self, event: Event, view: S_contra, /) -> str:
        """A few words for all the events with this `turn`, given the first of them."""

    def refusal(self, refused: Refused, view: S_contra, /) -> str:
        """Why a move is not allowed, and what to do in its place."""

    def label(self, view: S_contra, player: int, move: M_contra, /) -> str:
        """A move that is about to be made, short enough for a button."""

    def describe(self, view: S_contra, spoilers: bool, /) -> Sequence[str]:
        """The board in words. Without `spoilers`, only what lies on the table."""


def turn_name(narrator: Narrator[Any, Any], frame: Frame[Any]) -> str:
    """The turn or round of an event, as in "Turn 5": its heading, up to the player's name."""
    return narrator.heading(*frame).partition(":")[0]
