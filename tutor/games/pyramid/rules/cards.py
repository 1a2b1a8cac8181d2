"""Cards and decks. Each card is a creature on one side and an environment on the other."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

TYPES = ("magic", "water", "fire", "plant")
TIMES = ("day", "twilight", "night")
TRAITS = ("horned", "tailed")
MARKS = TYPES + TIMES + TRAITS
"""Whatever a condition, an enhancer or an environment can ask for."""

DECK_SIZE = 20

# Each kind, with the keys that it needs.
CONDITIONS = {"at_least": ("count", "of"), "none": ("of",), "none_adjacent": ("of",)}
ENHANCERS = {
    "flat": ("points",),
    "at_least": ("count", "of", "points"),
    "on_top": ("points",),
    "each": ("of", "points"),
    "each_adjacent": ("of", "points"),
    "adjacent_strength": (),
    "with": ("card", "points"),
    "copy": (),
}
ENVIRONMENTS = {
    "at_least": ("name", "points", "count", "of"),
    "one_of_each_type": ("name", "points"),
    "most": ("name", "points", "of"),
}


class Condition(NamedTuple):
    kind: str
    of: str
    count: int = 0  # type: ignore[assignment]

    @property
    def rule(self) -> str:
        return _rule("condition", self.kind)


class Enhancer(NamedTuple):
    kind: str
    points: int = 0
    of: str = ""
    count: int = 0  # type: ignore[assignment]
    card: str = ""

    @property
    def rule(self) -> str:
        return _rule("enhancer", self.kind)


class Environment(NamedTuple):
    kind: str
    name: str
    points: int
    of: str = ""
    count: int = 0  # type: ignore[assignment]

    @property
    def rule(self) -> str:
        return _rule("environment", self.kind)

    @property
    def crowned(self) -> bool:
        """Whether it waits for the end of the game."""
        return self.kind == "most"


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    name: str
    type: str
    strength: int
    time: str
    environment: Environment
    traits: tuple[str, ...] = ()
    conditions: tuple[Condition, ...] = ()
    enhancers: tuple[Enhancer, ...] = ()
    marks: frozenset[str] = field(init=False, compare=False, repr=False)
    """Its type, time and traits."""
    copier: bool = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "marks", frozenset((self.type, self.time, *self.traits)))
        object.__setattr__(self, "copier", any(e.kind == "copy" for e in self.enhancers))


class Deck(dict[str, Card]):
    """Cards by id, in their file's order. Never changed once made, so states can hash it."""

    def __init__(self, name: str, cards: Iterable[Card]) -> None:
        super().__init__((card.id, card) for card in cards)
        self.name = name
        self._hash = hash(frozenset(self.values()))

    def __hash__(self) -> int:  # type: ignore[override]
        return self._hash

    def __reduce__(self) -> tuple[object, ...]:
        """Made afresh, since another process hashes text in another way."""
        return Deck, (self.name, tuple(self.values()))

    def __repr__(self) -> str:
        return f"<Deck {self.name!r}>"


def _rule(family: str, kind: str) -> str:
    return f"{family}-{kind.replace('_', '-')}"
