"""Rules of thumb that play any deck passably, fast enough to try thousands of games a second."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random
from statistics import fmean
from typing import NamedTuple, assert_never

from tutor.games.pyramid.coach import position
from tutor.games.pyramid.coach.lean import (
    BURNED,
    COUNT,
    EMPTY,
    SHIFTS,
    Slots,
    lean_deck,
    placements,
)
from tutor.games.pyramid.coach.position import Codes, Duty
from tutor.games.pyramid.rules import game, places
from tutor.games.pyramid.rules.cards import Deck
from tutor.games.pyramid.rules.options import Hierarchy
from tutor.games.pyramid.rules.scoring import scores, tally
from tutor.games.pyramid.rules.state import (
    ROUNDS,
    Burn,
    Capture,
    Copy,
    Magic,
    Move,
    Phase,
    Placed,
    Play,
    Restore,
    State,
)
from tutor.games.pyramid.rules.tricks import trick


class Weights(NamedTuple):
    """In points. They were tuned by playing these rules against themselves."""

    noise: float = 3
    """By how much a choice may be misjudged, so that playouts differ."""
    each_card_short: float = 0.8
    """What is left of an instant environment's pull for each further card that it needs."""
    instant: float = 1.1
    crown: float = 0.8
    burn: float = 21
    restore: float = 33
    plant_risk: float = 0.4
    """For each round in which a plant may yet burn."""
    shield: float = 10
    """What water is worth for each plant that it guards."""
    growth: float = 1.3
    """The share of a card's usual later gain or loss that is counted now."""
    save_for_top: float = 0.5
    trick: float = 8
    fit: float = 0.6
    """In a capture, how much the card's points in this pyramid count against its usual points."""
    early: float = 0.3
    """How much a card's usual points are a reason to play it early."""


WEIGHTS = Weights()

_FIRE = SHIFTS["fire"]
_WATER = SHIFTS["water"]
_PLANT = SHIFTS["plant"]

Pull = list[tuple[int, float]]
"""A mark's bit in a signature, and what it is worth beyond a card's own points."""


class _CardStats(NamedTuple):
    """What is known of each card, by its code, before any game."""

    usual: list[float]
    """What it adds on average, among others picked at random."""
    timing: list[list[float]]
    """For each number of rounds left, what playing it then is worth beyond its points."""


def lead(state: State, rng: Random) -> int:
    """By how much Player 1 wins, when a state with nothing hidden is played out."""
    if state.phase is Phase.OVER:
        one, other = scores(state)
        return one - other
    return Playout(state, rng).finish()


def habit(view: State, player: int, rng: Random) -> Move:
    """The move that a playout would make. It reads nothing that this player may not see."""
    moves = game.moves(view, player)
    if len(moves) == 1:
        return moves[0]
    playout = Playout(view, rng)
    return max(moves, key=lambda move: playout.appeal(view, player, move))


class Playout:
    """A game that changes in place, and keeps only what decides the score."""

    def __init__(self, state: State, rng: Random, weights: Sequence[Weights] = ()) -> None:
        self.rules = position.rules_of(state)
        self.deck, self.chance = self.rules.deck, rng.random
        self.weights = weights or (WEIGHTS, WEIGHTS)
        self.card_stats = [
            _card_stats(state.deck, state.options.hierarchy, own) for own in self.weights
        ]
        start = self.rules.position(state)
        self.pyramids, self.hands = list(start.pyramids), list(start.hands)
        self.decks, self.taken = list(start.decks), start.taken
        self.unclaimed, self.claimed = start.unclaimed, start.claimed
        self.leader, self.todo = start.leader, start.todo
        self.just_burned = start.just_burned
        self.left = ROUNDS - len(state.pyramids[0])
        """How many cards each pyramid still lacks."""
        self.face_down = {
            player: (
                self.deck.codes[play.card],
                self.deck.slots((*state.pyramids[player], Placed(*play))),
            )
            for player, play in enumerate(state.committed)
            if play
        }
        self._pulls: list[Pull | None] = [None, None]

    def finish(self) -> int:
        """Player 1's lead at the end."""
        if self.todo:
            self._end_round(self.todo)
        while self.left:
            one, first = self._choose_play(0)
            other, second = self._choose_play(1)
            self.pyramids = [first, second]
            self.hands = [
                position.without(self.hands[0], one),
                position.without(self.hands[1], other),
            ]
            self.left -= 1
            self.leader, todo = self.rules.trick(one, other, self.leader, not self.left)
            self.just_burned, self.taken = (), None
            self._pulls = [None, None]
            self._end_round(todo)
        return self.claimed + self.rules.final_lead(
            (self.pyramids[0], self.pyramids[1]), self.leader
        )

    def appeal(self, view: State, player: int, move: Move) -> float:
        """How much the rules of thumb like a real move, in the view that this began from."""
        codes = self.deck.codes
        match move:
            case Play(card):
                slots = self.deck.slots((*view.pyramids[player], Placed(*move)))
                return self.deck.points(slots) + self._play_appeal(player, codes[card])
            case Capture(index):
                return self._hand_appeal(player, self.decks[index][0])
            case Magic(card, other) if view.options.magic == "trade":
                if not card:
                    return 0
                return self._hand_appeal(player, self.decks[int(other)][0]) - self._hand_appeal(
                    player, codes[card]
                )
            case Magic() | Burn() | Restore() | Copy():
                points = scores(game.after(view, player, move))
                # Magic that changes no score is left unused.
                return points[player] - points[1 - player] + (0.5 if move == Magic() else 0)
            case _:
                assert_never(move)

    def _choose_play(self, player: int) -> tuple[int, Slots]:
        if player in self.face_down:
            return self.face_down.pop(player)
        points, pyramid = self.deck.points, self.pyramids[player]
        best = -1e9
        for card in self.hands[player]:
            appeal = self._play_appeal(player, card)
            for slots in placements(pyramid, card):
                worth = appeal + points(slots)
                if worth > best:
                    best = worth
                    choice = card, slots
        return choice

    def _play_appeal(self, player: int, card: int) -> float:
        return self.card_stats[player].timing[self.left][card] + self._pulled(player, card)

    def _hand_appeal(self, player: int, card: int) -> float:
        pyramid, points = self.pyramids[player], self.deck.points
        usual, fit = self.card_stats[player].usual[card], self.weights[player].fit
        if self.left and not self.deck.cards[card].copier:
            usual += fit * (points(placements(pyramid, card)[0]) - points(pyramid) - usual)
        return usual + self._pulled(player, card)

    def _pulled(self, player: int, card: int) -> float:
        pull = self._pulls[player]
        if pull is None:
            pull = self._pulls[player] = self._pull(player)
        signature = self.deck.signatures[card]
        worth = self.weights[player].noise * self.chance()
        for bit, points in pull:
            if signature & bit:
                worth += points
        return worth

    def _pull(self, player: int) -> Pull:
        """What each mark is worth now, for the environments and the powers."""
        weights, left = self.weights[player], self.left
        own = self.deck.signature(self.pyramids[player])
        rival = self.deck.signature(self.pyramids[1 - player])
        pull: Pull = []
        for shift, points in self.rules.crowns:
            if abs((own >> shift & COUNT) + 0.5 - (rival >> shift & COUNT)) < 1 + left / 2:
                pull.append((1 << shift, weights.crown * points))
        for points, shifts, needed, _bias, _guard in self.unclaimed:
            lacking = [shift for shift in shifts if own >> shift & COUNT < needed]
            missing = len(lacking) if len(shifts) > 1 else needed - (own >> shifts[0] & COUNT)
            if 0 < missing <= left:
                worth = weights.instant * points * weights.each_card_short ** (missing - 1)
                pull += [(1 << shift, worth) for shift in lacking]
        if rival >> _PLANT & COUNT and own >> _FIRE & COUNT >= rival >> _WATER & COUNT:
            pull.append((1 << _FIRE, weights.burn))
        has_burned_card = max(self.pyramids[player]) > BURNED
        if has_burned_card:
            pull.append((1 << _WATER, weights.restore))
        if rival >> _FIRE & COUNT >= own >> _WATER & COUNT:
            pull.append((1 << _PLANT, -weights.plant_risk * left))
            pull.append((1 << _WATER, weights.shield * (own >> _PLANT & COUNT)))
        return pull

    def _end_round(self, todo: tuple[Duty, ...]) -> None:
        for phase, player, card in todo:
            if phase is Phase.CAPTURE:
                self._capture(player, card)
            elif phase is Phase.BURN:
                self._burn(player)
            elif phase is Phase.RESTORE:
                self._restore(player)
            elif self.rules.options.magic == "trade":
                self._trade(player)
            else:
                self._swap(player)
        if self.unclaimed:
            pyramids = self.pyramids[0], self.pyramids[1]
            left, gain = self.rules.claim(pyramids, self.unclaimed, self.leader)
            if len(left) < len(self.unclaimed):
                self.unclaimed = left
                self.claimed += gain
                self._pulls = [None, None]

    def _capture(self, player: int, played: int) -> None:
        decks = self.decks
        choices = self.rules.open_decks((len(decks[0]), len(decks[1])), self.taken, played)
        if not choices:
            return
        index = choices[0]
        if len(choices) > 1 and self._hand_appeal(player, decks[1][0]) > self._hand_appeal(
            player, decks[0][0]
        ):
            index = 1
        self.hands[player] += decks[index][:1]
        decks[index] = decks[index][1:]
        self.taken = index

    def _burn(self, player: int) -> None:
        rival = self.pyramids[1 - player]
        choices = self.rules.burns(self.pyramids[player], rival)
        if choices:
            cards = self._best(
                choices, lambda cards: -self.deck.points(position.burned(rival, cards))
            )
            self.pyramids[1 - player] = position.burned(rival, cards)
            self.just_burned += cards

    def _restore(self, player: int) -> None:
        own = self.pyramids[player]
        choices = self.rules.restores(own, self.just_burned)
        if choices:
            cards = self._best(
                choices, lambda cards: self.deck.points(position.restored(own, cards))
            )
            self.pyramids[player] = position.restored(own, cards)

    def _swap(self, player: int) -> None:
        if self.rules.options.magic == "swap":
            own = self.pyramids[player]
            self.pyramids[player] = max([own, *position.swaps(own)], key=self.deck.points)
        else:
            rival = self.pyramids[1 - player]
            self.pyramids[1 - player] = min([rival, *position.swaps(rival)], key=self.deck.points)

    def _trade(self, player: int) -> None:
        hand = self.hands[player]
        tops = {deck[0]: index for index, deck in enumerate(self.decks) if deck}
        if not (hand and tops):
            return
        appeals = {card: self._hand_appeal(player, card) for card in (*hand, *tops)}
        given, taken = min(hand, key=appeals.__getitem__), max(tops, key=appeals.__getitem__)
        if appeals[taken] > appeals[given]:
            self.hands[player] = (*position.without(hand, given), taken)
            self.decks[tops[taken]] = (given, *self.decks[tops[taken]][1:])

    @staticmethod
    def _best(choices: list[Codes], worth: Callable[[Codes], int]) -> Codes:
        return choices[0] if len(choices) == 1 else max(choices, key=worth)


@lru_cache(maxsize=8)
def _card_stats(deck: Deck, hierarchy: Hierarchy, weights: Weights) -> _CardStats:
    lower, on_top = _averages(deck)
    usual = [0.0, *(lower[card] + max(on_top[card] - lower[card], 0) for card in deck)]
    timing = [[0.0] * len(usual) for _left in range(ROUNDS + 1)]
    for code, card in enumerate(deck.values(), 1):
        alone = tally({places.FIRST: card}, places.FIRST).points
        wins = fmean(trick(card, other, hierarchy, 0)[0] == 0 for other in deck.values())
        for left in range(1, ROUNDS + 1):
            later = (left - 1) / (ROUNDS - 1)
            gain = lower[card.id] - alone
            worth = gain if card.copier else weights.growth * later * gain
            if left > 1:
                worth += weights.trick * wins + weights.early * later * usual[code]
                worth -= weights.save_for_top * max(on_top[card.id] - lower[card.id], 0)
            timing[left][code] = worth
    return _CardStats(usual, timing)


@lru_cache(maxsize=4)
def _averages(deck: Deck) -> tuple[dict[str, float], dict[str, float]]:
    """What each card adds to five others picked at random: lower down, and at the top."""
    rng, lean_cards = Random(0), lean_deck(deck)
    found = defaultdict[tuple[int, bool], list[int]](list)
    codes = range(1, len(deck) + 1)
    for code in codes:
        others = [other for other in codes if other != code]
        for _sample in range(60):
            rest = rng.sample(others, places.SIZE - 1)
            for index in (rng.randrange(len(rest)), len(rest)):
                with_it, without = ((*rest[:index], held, *rest[index:]) for held in (code, EMPTY))
                best = (
                    max(lean_cards.endings(with_it))[0]
                    if lean_cards.cards[code].copier
                    else lean_cards.points(with_it)
                )
                found[code, index == len(rest)].append(best - lean_cards.points(without))
    lower, on_top = (
        {card: fmean(found[code, top]) for code, card in enumerate(deck, 1)}
        for top in (False, True)
    )
    return lower, on_top
