"""The course of a round on lean positions. Tests hold it to the real rules, move by move."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from tutor.games.pyramid.coach.lean import BURNED, COUNT, SHIFTS, LeanDeck, Prize, Slots, lean_deck
from tutor.games.pyramid.rules import tricks
from tutor.games.pyramid.rules.cards import Deck
from tutor.games.pyramid.rules.options import Options
from tutor.games.pyramid.rules.state import MID_ROUND, Cards, Phase, State
from tutor.games.pyramid.rules.views import unseen

Codes = tuple[int, ...]
Duty = tuple[Phase, int, int]
"""A phase, its player, and the card that they played."""

_FIRE, _WATER = SHIFTS["fire"], SHIFTS["water"]


class Position(NamedTuple):
    pyramids: tuple[Slots, Slots]
    hands: tuple[Codes, Codes]
    decks: tuple[Codes, Codes]
    unseen: Codes
    """The cards that an `UNKNOWN` in a hand or a deck may be."""
    unclaimed: tuple[Prize, ...]
    """The instant environments that are still to be had."""
    claimed: int
    """Player 1's lead from the other instant environments."""
    leader: int
    todo: tuple[Duty, ...]
    """The choices left in this round. After them come the claims."""
    taken: int | None
    just_burned: Codes


class LeanRules:
    """The rules of one game: its deck, its options and its environments."""

    def __init__(self, deck: Deck, options: Options, environments: Cards) -> None:
        self.deck: LeanDeck = lean_deck(deck)
        self.options = options
        prizes = [self.deck.prizes[card] for card in environments]
        self.crowns = [(prize.shifts[0], prize.points) for prize in prizes if not prize.needed]
        self._tricks: dict[tuple[int, int, int, bool], tuple[int, tuple[Duty, ...]]] = {}

    def position(self, state: State) -> Position:
        """A face-down card stays in its hand."""
        deck, codes = self.deck, self.deck.codes
        unclaimed, claimed = [], 0
        for card, owner in zip(state.environments, state.owners, strict=True):
            prize = deck.prizes[card]
            if prize.needed and owner is not None:
                claimed += -prize.points if owner else prize.points
            elif prize.needed and state.phase is not Phase.COPY:
                unclaimed.append(prize)
        one, other = state.pyramids
        midway = state.phase in MID_ROUND
        hands = [tuple([codes[card] for card in hand]) for hand in state.hands]
        decks = [tuple([codes[card] for card in pile]) for pile in state.decks]
        return Position(
            (deck.slots(one), deck.slots(other)),
            (hands[0], hands[1]),
            (decks[0], decks[1]),
            tuple([codes[card] for card in unseen(state)]),
            tuple(unclaimed),
            claimed,
            state.leader,
            tuple([(phase, player, codes[card]) for phase, player, card in state.todo[:-1]])
            if midway
            else (),
            state.taken,
            tuple(
                [
                    codes[placed.card]
                    for placed in one + other
                    if midway and placed.burned == len(one)
                ]
            ),
        )

    def trick(self, one: int, other: int, leader: int, last: bool) -> tuple[int, tuple[Duty, ...]]:
        """Who wins with these two cards, and the choices that follow."""
        key = one, other, leader, last
        found = self._tricks.get(key)
        if found is None:
            cards, codes = self.deck.cards, (one, other)
            winner, _by = tricks.trick(cards[one], cards[other], self.options.hierarchy, leader)
            tasks = tricks.choices_after((cards[one], cards[other]), winner, self.options, last)
            found = self._tricks[key] = (
                winner,
                tuple((task.phase, task.player, codes[task.player]) for task in tasks),
            )
        return found

    def burns(self, own: Slots, rival: Slots) -> list[Codes]:
        """Each set of the rival's plants that may be burned. Declining is left out."""
        deck = self.deck
        if deck.signature(own) >> _FIRE & COUNT <= deck.signature(rival) >> _WATER & COUNT:
            return []
        return _sets([code for code in rival if deck.types[code] == "plant"], self.options.burn)

    def restores(self, own: Slots, just_burned: Codes) -> list[Codes]:
        """Each set of burned plants that may be restored, by their face-up codes."""
        burned = [
            code - BURNED for code in own if code > BURNED and code - BURNED not in just_burned
        ]
        return _sets(burned, self.options.restore)

    def open_decks(self, sizes: tuple[int, int], taken: int | None, card: int) -> list[int]:
        """Where the player of this card may capture. `taken` is None for the trick's winner."""
        if not (sizes[0] and sizes[1]):
            return [index for index in (0, 1) if sizes[index]]
        return [0, 1] if taken is None or self.deck.types[card] == "plant" else [1 - taken]

    def claim(
        self, pyramids: tuple[Slots, Slots], unclaimed: tuple[Prize, ...], leader: int
    ) -> tuple[tuple[Prize, ...], int]:
        """The instant environments that are left after a round, and what Player 1's lead gains."""
        one, other = self.deck.signature(pyramids[0]), self.deck.signature(pyramids[1])
        left, gain = [], 0
        for prize in unclaimed:
            guard = prize.guard
            first = one + prize.bias & guard == guard
            second = other + prize.bias & guard == guard
            if first and not (second and leader):
                gain += prize.points
            elif second:
                gain -= prize.points
            else:
                left.append(prize)
        return tuple(left), gain

    def final_lead(self, pyramids: tuple[Slots, Slots], leader: int) -> int:
        """Player 1's lead from creatures and crowns, when both copy as well as they can."""
        firsts, seconds = self.deck.endings(pyramids[0]), self.deck.endings(pyramids[1])
        if len(firsts) == 1 == len(seconds):
            return self._lead(firsts[0], seconds[0], leader)
        if leader:
            return min(max(self._lead(one, other, leader) for one in firsts) for other in seconds)
        return max(min(self._lead(one, other, leader) for other in seconds) for one in firsts)

    def _lead(self, one: tuple[int, int], other: tuple[int, int], leader: int) -> int:
        lead = one[0] - other[0]
        for shift, points in self.crowns:
            first, second = one[1] >> shift & COUNT, other[1] >> shift & COUNT
            if first != second:
                lead += points if first > second else -points
            elif first and self.options.most_tie == "last_trick":
                lead += -points if leader else points
        return lead


@lru_cache(maxsize=4)
def _lean_rules(deck: Deck, options: Options, environments: Cards) -> LeanRules:
    return LeanRules(deck, options, environments)


def rules_of(state: State) -> LeanRules:
    return _lean_rules(state.deck, state.options, state.environments)


def burned(slots: Slots, cards: Codes) -> Slots:
    return tuple([code + BURNED if code in cards else code for code in slots])


def restored(slots: Slots, cards: Codes) -> Slots:
    return tuple([code - BURNED if code - BURNED in cards else code for code in slots])


def swaps(slots: Slots) -> list[Slots]:
    """The pyramid after each exchange of two of its cards."""
    found = []
    for one, other in combinations([index for index, code in enumerate(slots) if code], 2):
        swapped = list(slots)
        swapped[one], swapped[other] = slots[other], slots[one]
        found.append(tuple(swapped))
    return found


def without(cards: Codes, card: int) -> Codes:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def _sets(cards: list[int], option: str) -> list[Codes]:
    return [tuple(cards)] if option == "all" and cards else [(card,) for card in cards]
