"""A position, and the moves. Cards are named by their ids."""

from enum import Enum
from typing import Literal, NamedTuple, TypeVar

from tutor.engine.timeline import Timeline
from tutor.games.pyramid.rules.cards import Deck
from tutor.games.pyramid.rules.options import Options
from tutor.games.pyramid.rules.places import Spot

T = TypeVar("T")

PLAYERS = (0, 1)
ROUNDS = 6
HAND = 3
DECK = 5
ENVIRONMENTS = 4
HIDDEN = "?"
"""Stands in a view for a card that the viewer may not see."""

Cards = tuple[str, ...]


class Play(NamedTuple):
    card: str
    at: Spot


class Magic(NamedTuple):
    """Exchanges a card with another card, or with a deck's top. With none, it is declined."""

    card: str = ""
    other: str | int = ""
    """A card's id, or a deck's number."""
    power: Literal["magic"] = "magic"

    @classmethod
    def of(cls, card: str, other: str | int) -> "Magic":
        """The move as `moves` lists it, with two cards in the order of their ids."""
        return cls(other, card) if isinstance(other, str) and other < card else cls(card, other)


class Burn(NamedTuple):
    """With no cards, the power is declined."""

    cards: Cards = ()
    power: Literal["burn"] = "burn"
    """Moves are tuples, so without this a burn would equal a restore."""


class Restore(NamedTuple):
    """With no cards, the power is declined."""

    cards: Cards = ()
    power: Literal["restore"] = "restore"


class Capture(NamedTuple):
    deck: int


class Copy(NamedTuple):
    copier: str
    card: str


Move = Play | Magic | Burn | Restore | Capture | Copy


class Placed(NamedTuple):
    card: str
    at: Spot
    burned: int = 0
    """The round in which it burned, or 0 while it lies face up."""
    copied: str = ""
    """The card that it has copied."""


Pyramid = tuple[Placed, ...]
"""In the order of play."""


class Phase(Enum):
    PLAY = "play"
    MAGIC = "magic"
    BURN = "burn"
    RESTORE = "restore"
    CAPTURE = "capture"
    CLAIM = "claim"
    COPY = "copy"
    CROWN = "crown"
    COUNT = "count"
    OVER = "over"


class Task(NamedTuple):
    """Something that is still to be done in this round, or at the end."""

    phase: Phase
    player: int = 0
    card: str = ""
    """The card that was played, or the copier."""


MID_ROUND = (Phase.MAGIC, Phase.BURN, Phase.RESTORE, Phase.CAPTURE)
"""The choices that follow a trick, in their order."""
NEW_ROUND = (Task(Phase.PLAY),)


class Counted(NamedTuple):
    """One step of the final count."""

    player: int
    region: str
    points: int


class State(NamedTuple):
    deck: Deck
    options: Options
    environments: Cards
    owners: tuple[int | None, ...]
    hands: tuple[Cards, Cards]
    """A committed card stays here until it is turned over, so a view cannot tell which it is."""
    decks: tuple[Cards, Cards]
    """Each from the top."""
    pyramids: tuple[Pyramid, Pyramid] = ((), ())
    committed: tuple[Play | None, Play | None] = (None, None)
    seen: tuple[Cards, Cards] = ((), ())
    """The cards in each hand that everyone saw being captured."""
    tricks: tuple[int, ...] = ()
    """The winner of each trick since the start."""
    leader: int = 0
    """The last trick's winner."""
    taken: int | None = None
    """The deck that the winner took from, until the loser has captured too."""
    todo: tuple[Task, ...] = NEW_ROUND
    waiting: bool = True
    """Whether the first task waits for a player. Between a move's events it does not."""
    counted: tuple[Counted, ...] = ()
    """The final count so far, between its events. Before and after it there is none."""

    @property
    def phase(self) -> Phase:
        return self.todo[0].phase if self.todo else Phase.OVER

    @property
    def round(self) -> int:
        """The round that is being played, from 1."""
        return len(self.pyramids[0]) + (self.phase is Phase.PLAY)

    def find(self, card: str) -> tuple[int, Placed] | None:
        """In whose pyramid a card lies, and how."""
        return next(
            ((p, placed) for p in PLAYERS for placed in self.pyramids[p] if placed.card == card),
            None,
        )

    def done(self) -> "State":
        """With the first task behind it."""
        return self._replace(todo=self.todo[1:], waiting=False)


Line = Timeline[State, Move]
"""A game so far."""


def put(pair: tuple[T, T], index: int, value: T) -> tuple[T, T]:
    """The pair with one half replaced."""
    return (pair[0], value) if index else (value, pair[1])


def spots(pyramid: Pyramid) -> frozenset[Spot]:
    return frozenset([placed.at for placed in pyramid])
