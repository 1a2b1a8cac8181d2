"""Tiny games, written on the Game protocol alone."""

from typing import NamedTuple

from tutor.engine.events import Event, Frame, Refused, sees_hand
from tutor.engine.game import Result


class Toy:
    def opening(self, state):
        return [Frame(Event("start", "toy", 0), state)]

    def play(self, state, player, move):
        if player not in self.movers(state) or move not in self.moves(state, player):
            raise Refused("illegal", "toy")
        return [self.step(state, player, move)]

    def view(self, state, viewer):
        return state

    def sample(self, view, rng):
        return view

    def scores(self, view):
        return (0, 0)


class Heap(NamedTuple):
    stones: int
    mover: int = 0


class Nim(Toy):
    """Take 1 to 3 stones; the last stone wins. A multiple of 4 is lost for the mover."""

    def deal(self, seed, options):
        return Heap(options.get("stones", 10))

    def movers(self, state):
        return frozenset({state.mover} if state.stones else ())

    def moves(self, view, player):
        return [take for take in (1, 2, 3) if take <= view.stones]

    def step(self, state, player, move):
        return Frame(
            Event("take", "toy", -state.stones, player), Heap(state.stones - move, 1 - player)
        )

    def result(self, view):
        return None if view.stones else Result(1 - view.mover)


class Duel(Toy):
    """Both pick at once, and a table says who wins. A state is the two picks."""

    def __init__(self, winners):
        self.winners = winners

    def deal(self, seed, options):
        return (None, None)

    def movers(self, state):
        return frozenset(player for player in (0, 1) if state[player] is None)

    def moves(self, view, player):
        return range(len(self.winners[0] if player else self.winners))

    def step(self, state, player, move):
        picks = (state[0], move) if player else (move, state[1])
        return Frame(Event("pick", "toy", 1, player), picks)

    def result(self, view):
        return None if None in view else Result(self.winners[view[0]][view[1]])


class Bet(NamedTuple):
    cards: tuple
    call: str | None = None


class HighLow(Toy):
    """Each holds one of the cards 0 to 9. The first player calls whether theirs is the higher."""

    def deal(self, seed, options):
        return Bet((seed % 10, (seed + 1 + seed // 10 % 9) % 10))

    def movers(self, state):
        return frozenset(() if state.call else {0})

    def moves(self, view, player):
        return ["high", "low"]

    def step(self, state, player, move):
        return Frame(Event("call", "toy", 1, player), state._replace(call=move))

    def view(self, state, viewer):
        shown = [card if sees_hand(viewer, p) else None for p, card in enumerate(state.cards)]
        return state if state.call else Bet(tuple(shown))

    def sample(self, view, rng):
        unseen = rng.sample([card for card in range(10) if card not in view.cards], 2)
        return view._replace(cards=tuple(unseen.pop() if c is None else c for c in view.cards))

    def result(self, view):
        if view.call is None:
            return None
        return Result(int((view.cards[0] > view.cards[1]) != (view.call == "high")))
