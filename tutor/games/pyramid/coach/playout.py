"""Plays a game to its end by rules of thumb, fast enough to try thousands of games a second.

Each choice goes to the option with the most appeal: the points that it scores now, what the card
usually gains later, and a bonus for each mark that an environment or a power wants.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import assert_never

from tutor.games.pyramid.coach import position
from tutor.games.pyramid.coach.card_worth import WEIGHTS, Weights, card_stats
from tutor.games.pyramid.coach.lean import (
    BURNED,
    COUNT,
    SHIFTS,
    Slots,
    placements,
)
from tutor.games.pyramid.coach.position import Codes, Duty
from tutor.games.pyramid.rules import game
from tutor.games.pyramid.rules.scoring import scores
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

_FIRE = SHIFTS["fire"]
_WATER = SHIFTS["water"]
_PLANT = SHIFTS["plant"]

Bonuses = list[tuple[int, float]]
"""A mark's bit in a signature, and what it is worth beyond a card's own points."""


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
        self.deck, self.random = self.rules.deck, rng.random
        self.weights = weights or (WEIGHTS, WEIGHTS)
        self.card_stats = [
            card_stats(state.deck, state.options.hierarchy, own) for own in self.weights
        ]
        start = self.rules.position(state)
        self.pyramids, self.hands = list(start.pyramids), list(start.hands)
        self.decks, self.taken = list(start.decks), start.taken
        self.unclaimed, self.claimed = start.unclaimed, start.claimed
        self.leader, self.todo = start.leader, start.todo
        self.just_burned = start.just_burned
        self.rounds_left = ROUNDS - len(state.pyramids[0])
        self.face_down = {
            player: (
                self.deck.codes[play.card],
                self.deck.slots((*state.pyramids[player], Placed(*play))),
            )
            for player, play in enumerate(state.committed)
            if play
        }
        self._bonuses: list[Bonuses | None] = [None, None]
        """Each player's, kept until a pyramid or an environment changes."""

    def finish(self) -> int:
        """Player 1's lead at the end."""
        if self.todo:
            self._end_round(self.todo)
        while self.rounds_left:
            one, first = self._choose_play(0)
            other, second = self._choose_play(1)
            self.pyramids = [first, second]
            self.hands = [
                position.without(self.hands[0], one),
                position.without(self.hands[1], other),
            ]
            self.rounds_left -= 1
            self.leader, todo = self.rules.trick(one, other, self.leader, not self.rounds_left)
            self.just_burned, self.taken = (), None
            self._bonuses = [None, None]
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
        """The card that a player plays, and their pyramid with it."""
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
        """What playing a card now is worth, beyond the points that it scores at once."""
        return self.card_stats[player].timing[self.rounds_left][card] + self._bonus(player, card)

    def _hand_appeal(self, player: int, card: int) -> float:
        """What a card is worth in the hand: its usual points, moved towards its points here."""
        pyramid, points = self.pyramids[player], self.deck.points
        usual, fit = self.card_stats[player].usual[card], self.weights[player].fit
        if self.rounds_left and not self.deck.cards[card].copier:
            usual += fit * (points(placements(pyramid, card)[0]) - points(pyramid) - usual)
        return usual + self._bonus(player, card)

    def _bonus(self, player: int, card: int) -> float:
        """The bonuses for a card's marks, with a little noise."""
        bonuses = self._bonuses[player]
        if bonuses is None:
            bonuses = self._bonuses[player] = self._find_bonuses(player)
        signature = self.deck.signatures[card]
        worth = self.weights[player].noise * self.random()
        for bit, points in bonuses:
            if signature & bit:
                worth += points
        return worth

    def _find_bonuses(self, player: int) -> Bonuses:
        """What each mark is worth now, for the environments and the powers.

        `signature >> shift & COUNT` is the number of creatures with a mark: see `lean`.
        """
        weights, left = self.weights[player], self.rounds_left
        own = self.deck.signature(self.pyramids[player])
        rival = self.deck.signature(self.pyramids[1 - player])
        bonuses: Bonuses = []
        for shift, points in self.rules.crowns:
            is_contested = (
                abs((own >> shift & COUNT) + 0.5 - (rival >> shift & COUNT)) < 1 + left / 2
            )
            if is_contested:
                bonuses.append((1 << shift, weights.crown * points))
        for points, shifts, needed, _bias, _guard in self.unclaimed:
            lacking = [shift for shift in shifts if own >> shift & COUNT < needed]
            missing = len(lacking) if len(shifts) > 1 else needed - (own >> shifts[0] & COUNT)
            if 0 < missing <= left:
                worth = weights.instant * points * weights.each_card_short ** (missing - 1)
                bonuses += [(1 << shift, worth) for shift in lacking]
        own_water, rival_fire = own >> _WATER & COUNT, rival >> _FIRE & COUNT
        one_more_fire_burns = own >> _FIRE & COUNT >= rival >> _WATER & COUNT
        if one_more_fire_burns and rival >> _PLANT & COUNT:
            bonuses.append((1 << _FIRE, weights.burn))
        has_burned_card = max(self.pyramids[player]) > BURNED
        if has_burned_card:
            bonuses.append((1 << _WATER, weights.restore))
        plants_are_at_risk = rival_fire >= own_water
        if plants_are_at_risk:
            bonuses.append((1 << _PLANT, -weights.plant_risk * left))
            bonuses.append((1 << _WATER, weights.shield * (own >> _PLANT & COUNT)))
        return bonuses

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
                self._bonuses = [None, None]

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
