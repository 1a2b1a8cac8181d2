"""Plays a game to its end by rules of thumb, many times faster than the rules can explain it.

It keeps its own bare account of the path. A test replays its games through the rules.
"""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from tutor.games.prometheus.rules.game import next_player
from tutor.games.prometheus.rules.options import HIGHEST, NAMES, Options
from tutor.games.prometheus.rules.state import LEFT, RIGHT, STRAIGHT, Move, State, is_letter, turned

_BLOCKS = 0.6
"""How often a letter is spent to keep the next player from a single point."""
_AIMS = 0.7
"""How often a number is picked for where its trap falls, and not at random."""
_STEERS = 0.7
"""How often the leader turns towards a crash, and the others away from one."""

_SIGHT = 5
"""How many cells a player looks to each side."""
_FORESEEN = 2
"""A player sees a loss that comes in their own turn, or in the next."""

Laid = list[tuple[str, str]]
"""The face and side of each move."""


def play_on(
    state: State, rng: Random, laid: Laid | None = None, first: Sequence[Move] = ()
) -> int | None:
    """Plays the `first` moves, then the rest, and gives the winner. The rest fill `laid`.

    Whoever moves next would see a loss that comes at once. So if the rules of thumb lead to one,
    that player tries again, with the other choice about their letter.
    """
    for is_second_try in (False, True):
        playout = _Playout(state, rng)
        if not all(map(playout.make, first)):
            break
        mover, playout.turns = playout.player, 0
        if laid:
            laid.clear()
        playout.finish(laid, is_second_try)
        if playout.turns >= _FORESEEN or playout.winner == mover:
            break
    return playout.winner


class _Playout:
    """A game that changes in place, and keeps only what decides the winner."""

    def __init__(self, state: State, rng: Random) -> None:
        self.options, self.chance = state.options, rng.random
        self.width, self.height = state.options.table
        self.filled = state.filled | _obstacles(state.options)
        (self.x, self.y), (self.across, self.down) = state.cell, state.heading
        self.traps = [0] * (HIGHEST + 1)
        """How many numbers point at each step, from the next tile's on."""
        for step, feeders in state.traps().items():
            self.traps[step - state.step] = len(feeders)
        self.hands, self.letters = [list(hand) for hand in state.hands], list(state.letters)
        self.pile, self.scores = list(state.pile[::-1]), list(state.scores)
        self.player, self.lettered = state.player, state.lettered
        self.leader = max(
            range(len(self.hands)), key=lambda p: (self.scores[p], state.scored_at[p])
        )
        self.turns = 0
        """How many have been finished."""

    @property
    def winner(self) -> int | None:
        return self.leader if self.scores[self.leader] else None

    def make(self, move: Move) -> bool:
        """Makes a legal move, and says whether the game goes on."""
        if move.side:
            self.across, self.down = turned((self.across, self.down), move.side)
        self.lettered = is_letter(move.face)
        if self.lettered:
            self.letters[self.player] -= 1
            return self._claim(self.traps[0])
        self.hands[self.player].remove(int(move.face))
        self.traps[int(move.face)] += 1
        return self._advance() and self._end_turn()

    def finish(self, laid: Laid | None, is_contrary: bool) -> None:
        """If `is_contrary`, the first choice about a letter goes against the rules of thumb."""
        hands, letters = self.hands, self.letters
        traps, lettered = self.traps, self.lettered
        while True:
            player, points = self.player, traps[0]
            threat = traps[1] if letters[(player + 1) % len(hands)] else 0
            wants_letter = points or threat > 1 or (threat and self.chance() < _BLOCKS)
            if is_contrary:
                wants_letter, is_contrary = not wants_letter, False
            lettered = bool(wants_letter and letters[player] and not lettered)
            markers = points if lettered else 0
            side = self._turn(markers) if points else STRAIGHT
            if lettered:
                letters[player] -= 1
            else:
                number = self._pick_number(threat)
                traps[number] += 1
            if laid is not None:
                laid.append((NAMES[player] if lettered else str(number), side))
            runs_on = self._claim(markers) if lettered else self._advance() and self._end_turn()
            if not runs_on:
                return

    def _turn(self, markers: int) -> str:
        """Turns towards the nearer wall if a crash would win, and otherwise away from it."""
        across, down = self.across, self.down
        left, right = self._room(down, -across), self._room(-down, across)
        side = LEFT if self.chance() < 0.5 else RIGHT
        near = min(left, right)
        if left != right and (near <= markers or self.chance() < _STEERS):
            side = LEFT if (left < right) == self._would_lead(markers, near) else RIGHT
        self.across, self.down = (down, -across) if side == LEFT else (-down, across)
        return side

    def _room(self, across: int, down: int) -> int:
        x = self.x
        y = self.y
        width = self.width
        height = self.height
        for free in range(_SIGHT):
            x, y = x + across, y + down
            if not (0 <= x < width and 0 <= y < height) or self.filled >> y * width + x & 1:
                return free
        return _SIGHT

    def _would_lead(self, markers: int, room: int) -> bool:
        own = self.scores[self.player]
        gain = markers if markers <= room else room + self.options.blocked_points(markers - room)
        if gain:
            return own + gain >= self.scores[self.leader]
        return self.leader == self.player and own > 0

    def _pick_number(self, threat: int) -> int:
        hand = self.hands[self.player]
        # Where this player's next letter would lie, if the others lay only what they claim.
        aim = len(self.hands) + (threat + 1 if threat else 0)
        aims = aim in hand and self.chance() < _AIMS
        number = aim if aims else hand[int(self.chance() * len(hand))]
        hand.remove(number)
        return number

    def _advance(self) -> bool:
        """Lays a tile, and says whether the cell ahead of it is free."""
        x = self.x
        y = self.y
        width = self.width
        self.filled = filled = self.filled | 1 << y * width + x
        self.x = x = x + self.across
        self.y = y = y + self.down
        del self.traps[0]
        self.traps.append(0)
        return 0 <= x < width and 0 <= y < self.height and not filled >> y * width + x & 1

    def _claim(self, markers: int) -> bool:
        """Lays a letter and its markers, and says whether the game goes on."""
        free, points = self._advance(), 0
        while free and points < markers:
            free, points = self._advance(), points + 1
            del self.pile[-1:]
        if points < markers:
            points += self.options.blocked_points(markers - points)
        if points:
            self.scores[self.player] += points
            if self.scores[self.player] >= self.scores[self.leader]:
                self.leader = self.player
        return free

    def _end_turn(self) -> bool:
        """Draws and passes the turn, and says whether anyone has a number left."""
        hand, pile = self.hands[self.player], self.pile
        while pile and len(hand) < self.options.hand_size:
            hand.append(pile.pop())
        if not (hand or any(self.hands)):
            return False
        self.player = next_player(self.hands, self.player)
        self.turns += 1
        return True


@lru_cache(maxsize=8)
def _obstacles(options: Options) -> int:
    return sum(1 << row * options.table[0] + column for column, row in options.obstacles)
