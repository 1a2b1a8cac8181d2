"""Events: what happened, as data. The words come later, from a narrator."""

from collections.abc import Mapping
from enum import Enum
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

S = TypeVar("S")

Facts = Mapping[str, Any]
NO_FACTS: Facts = MappingProxyType({})


class Onlooker(Enum):
    """Someone who watches a game without a seat in it."""

    PUBLIC = "public"
    """Sees no hand."""
    OPEN_HANDS = "open hands"
    """Sees every hand and face-down play, but not the order of a pile or deck."""


Viewer = int | Onlooker
"""A player's number, from 0, or an onlooker."""


def sees_hand(viewer: Viewer, player: int | None) -> bool:
    """Whether the viewer may see what this player holds."""
    return viewer is Onlooker.OPEN_HANDS or viewer == player


class Event(NamedTuple):
    """One step of the stepper. What did not happen is an event too, when a learner would ask."""

    kind: str
    rule: str
    turn: int
    """Events with the same number belong together: a turn, a round, one card's score."""
    player: int | None = None
    causes: tuple[str, ...] = ()
    """The click regions of the tiles or cards involved, which the board lights up."""
    facts: Facts = NO_FACTS
    points: int = 0
    """What this adds to the player's score."""
    also: tuple[str, ...] = ()
    """Further rules that were applied, such as a ruling that settled a detail."""
    secret: Facts = NO_FACTS
    """Facts that only the player may know."""

    def seen_by(self, viewer: Viewer) -> "Event":
        """The event without whatever this viewer may not know."""
        if not self.secret or sees_hand(viewer, self.player):
            return self
        return self._replace(secret=NO_FACTS)


class Frame(NamedTuple, Generic[S]):
    """An event, and the position just after it."""

    event: Event
    state: S


class Refused(Exception):
    """A move that the rules do not allow: the rule that it breaks, and the facts."""

    def __init__(self, kind: str, rule: str, facts: Facts = NO_FACTS) -> None:
        super().__init__(kind, rule, dict(facts))
        self.kind = kind
        self.rule = rule
        self.facts = facts
