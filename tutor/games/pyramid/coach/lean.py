"""A deck as small numbers, for searches. It scores a pyramid in a few microseconds.

It holds no scoring rule. It works out what each card's points depend on, asks the real rules the
first time that it meets a case, and remembers the answer.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple, assert_never

from tutor.games.pyramid.rules import places, scoring
from tutor.games.pyramid.rules.cards import MARKS, TYPES, Card, Deck
from tutor.games.pyramid.rules.clauses import (
    AdjacentStrength,
    AtLeast,
    Copies,
    Each,
    Environment,
    FirstTo,
    FirstToAllTypes,
    Flat,
    IfAtLeast,
    Most,
    NoneOf,
    OnTop,
    With,
    looks_near,
    mark_of,
)
from tutor.games.pyramid.rules.state import HIDDEN, Placed

Slots = tuple[int, ...]
"""A pyramid's six places, as in `SPOTS`, each with a card's code. Its base is pushed left."""
SPOTS = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (2, 0))

EMPTY = 0
UNKNOWN = 31
BURNED = 32
"""Added to a card's code while it lies face down."""

# A card's signature has four bits for each mark, so that adding signatures counts creatures.
SHIFTS = {mark: 4 * index for index, mark in enumerate(MARKS)}
COUNT = 0b1111
_ENOUGH = 0b1000
_ABOVE_MARKS = 4 * len(MARKS)
"""Here a signature has a bit for its card, and a neighbour's signature has its strength."""
_STRENGTHS = (2**13 - 1) << _ABOVE_MARKS
_WIDTH = _ABOVE_MARKS + 13
_MOST_REMEMBERED = 20_000


class Prize(NamedTuple):
    """An environment. A pyramid meets an instant one if adding `bias` sets all of `guard`."""

    points: int
    shifts: tuple[int, ...]
    """Where a signature counts each mark that it asks for."""
    needed: int
    """How many of each. A crowned one has 0."""
    bias: int
    guard: int


class LeanDeck:
    def __init__(self, deck: Deck) -> None:
        self.codes = {card: code for code, card in enumerate(deck, 1)} | {HIDDEN: UNKNOWN}
        self.prizes = {card.id: _prize(card.environment) for card in deck.values()}
        self.cards: dict[int, Card] = {}
        """Each face-up code's card. Copiers that have copied come after the burned ones."""
        self._copies: dict[tuple[int, int], int] = {}
        self._copiers = {self.codes[card.id] for card in deck.values() if card.copier}
        self._originals: dict[int, int] = {}
        for code, card in enumerate(deck.values(), 1):
            self.cards[code] = card
        for copier, model in product(self._copiers, self.cards.keys() - self._copiers):
            code = self._copies[copier, model] = 2 * BURNED + len(self._copies)
            self._originals[code] = copier
            self.cards[code] = scoring.as_copy(self.cards[copier], self.cards[model])
        every = [self.cards.get(code) for code in range(2 * BURNED + len(self._copies))]
        self.types = [card.type if card else "" for card in every]
        self.signatures = [_marks(card) | self._bits([card.id]) if card else 0 for card in every]
        self._as_neighbour = [
            _marks(card) | card.strength << _ABOVE_MARKS if card else 0 for card in every
        ]
        self._sights = [self._sight(card) if card else (0, 0) for card in every]
        self._worths: list[list[dict[int, int]]] = [[{} for _card in every] for _spot in SPOTS]
        """For each place and card, its points by what it sees there."""
        self._points: dict[Slots, int] = {}
        self._endings: dict[Slots, list[tuple[int, int]]] = {}

    def slots(self, pyramid: Iterable[Placed]) -> Slots:
        lying = {placed.at: self._code(placed) for placed in pyramid}
        left = min([column for _row, column in lying], default=0)
        return tuple([lying.get((row, left + column), EMPTY) for row, column in SPOTS])

    def signature(self, slots: Slots) -> int:
        """The sum of the face-up cards' signatures."""
        a, b, c, d, e, f = slots
        of = self.signatures
        return of[a] + of[b] + of[c] + of[d] + of[e] + of[f]

    def points(self, slots: Slots) -> int:
        """What `scoring.total` gives."""
        points = self._points.get(slots)
        if points is None:
            if len(self._points) > _MOST_REMEMBERED:
                self._points.clear()
            points = self._points[slots] = self._add_up(slots)
        return points

    def endings(self, slots: Slots) -> list[tuple[int, int]]:
        """A whole pyramid's points and signature, after each way in which its copiers may copy."""
        found = self._endings.get(slots)
        if found is None:
            if len(self._endings) > _MOST_REMEMBERED / 4:
                self._endings.clear()
            ways = [slots] if self._copiers.isdisjoint(slots) else self._after_copying(slots)
            found = self._endings[slots] = [(self.points(way), self.signature(way)) for way in ways]
        return found

    def _add_up(self, slots: Slots) -> int:
        a, b, c, d, e, f = slots
        near = self._as_neighbour
        base_pair, upper_pair = near[b] + near[d], near[b] + near[e]
        middle_row = near[d] + near[e]
        around = (
            base_pair,
            near[a] + near[c] + middle_row,
            upper_pair,
            near[a] + upper_pair + near[f],
            near[c] + base_pair + near[f],
            middle_row,
        )
        whole = self.signature(slots) << _WIDTH
        sights, worths = self._sights, self._worths
        points = 0
        for index in range(places.SIZE):
            code = slots[index]
            if not code:
                continue
            in_pyramid, beside = sights[code]
            seen = whole & in_pyramid | around[index] & beside
            known = worths[index][code]
            if seen not in known:
                known[seen] = self._tally(slots, index).points if code in self.cards else 0
            points += known[seen]
        return points

    def _tally(self, slots: Slots, index: int) -> scoring.Tally:
        lying = zip(SPOTS, slots, strict=True)
        return scoring.tally(
            {at: self.cards[code] for at, code in lying if code in self.cards}, SPOTS[index]
        )

    def _after_copying(self, slots: Slots) -> Iterable[Slots]:
        before = tuple([self._originals.get(code, code) for code in slots])
        models = [code for code in before if code in self.cards and code not in self._copiers]
        choices = []
        for index, code in enumerate(slots):
            copies = code in self._copiers and models
            if copies and (not self.cards[code].conditions or self._tally(before, index).enhanced):
                choices.append([self._copies[code, model] for model in models])
            else:
                choices.append([code])
        return product(*choices)

    def _code(self, placed: Placed) -> int:
        code = self.codes[placed.card]
        if placed.copied:
            return self._copies[code, self.codes[placed.copied]]
        return code + BURNED if placed.burned else code

    def _bits(self, cards: Iterable[str]) -> int:
        return sum(1 << _ABOVE_MARKS + self.codes[card] for card in cards)

    def _sight(self, card: Card) -> tuple[int, int]:
        """The bits that a card's points depend on: of the whole pyramid, and of its neighbours."""
        in_pyramid = beside = 0
        for clause in card.conditions + card.enhancers:
            match clause:
                case AtLeast() | NoneOf() | IfAtLeast() | Each():
                    count = COUNT << SHIFTS[mark_of(clause)]
                    if looks_near(clause):
                        beside |= count
                    else:
                        in_pyramid |= count
                case AdjacentStrength():
                    beside |= _STRENGTHS
                case With():
                    in_pyramid |= self._bits(clause.cards)
                case Flat() | OnTop() | Copies():
                    pass
                case _:
                    assert_never(clause)
        return in_pyramid << _WIDTH, beside


@lru_cache(maxsize=4)
def lean_deck(deck: Deck) -> LeanDeck:
    return LeanDeck(deck)


def placements(slots: Slots, card: int) -> tuple[Slots, ...]:
    """The pyramid with a card in each open place, but for one that only mirrors another."""
    a, b, c, d, e, _top = slots
    if d and e:
        return ((a, b, c, d, e, card),)
    if c and (d or e):
        return ((a, b, c, d or card, e or card, EMPTY),)
    if c:
        return (a, b, c, card, EMPTY, EMPTY), (a, b, c, EMPTY, card, EMPTY)
    if d:
        return (a, b, card, d, EMPTY, EMPTY), (card, a, b, EMPTY, d, EMPTY)
    if b:
        return (
            (a, b, card, EMPTY, EMPTY, EMPTY),
            (card, a, b, EMPTY, EMPTY, EMPTY),
            (a, b, EMPTY, card, EMPTY, EMPTY),
        )
    return (
        (a, card, EMPTY, EMPTY, EMPTY, EMPTY) if a else (card, EMPTY, EMPTY, EMPTY, EMPTY, EMPTY),
    )


def _marks(card: Card) -> int:
    return sum(1 << SHIFTS[mark] for mark in card.marks)


def _prize(environment: Environment) -> Prize:
    match environment:
        case FirstTo():
            marks, needed = [environment.mark], environment.count
        case FirstToAllTypes():
            marks, needed = list(TYPES), 1
        case Most():
            marks, needed = [environment.mark], 0
        case _:
            assert_never(environment)
    shifts = tuple(SHIFTS[mark] for mark in marks)
    bias = sum(_ENOUGH - needed << shift for shift in shifts)
    return Prize(
        environment.points, shifts, needed, bias, sum(_ENOUGH << shift for shift in shifts)
    )
