"""Cards and decks. Each card is a creature on one side and an environment on the other."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from tutor.games.pyramid.rules.clauses import Condition, Copies, Enhancer, Environment

TYPES = ("magic", "water", "fire", "plant")
TIMES = ("day", "twilight", "night")
TRAITS = ("horned", "tailed")
MARKS = TYPES + TIMES + TRAITS
"""Whatever a condition, an enhancer or an environment can ask for."""

DECK_SIZE = 20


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
    emblem: str = ""
    """The id of the practice card whose drawing it bears, or "vase". By default, its own id."""
    marks: frozenset[str] = field(init=False, compare=False, repr=False)
    """Its type, time and traits."""
    copier: bool = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "marks", frozenset((self.type, self.time, *self.traits)))
        object.__setattr__(self, "copier", Copies() in self.enhancers)

    def __hash__(self) -> int:
        """Hashes only a part of the card, since drawings are looked up by it at every step."""
        return hash((self.id, self.type, self.strength))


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
