"""Plays a game to its end by rules of thumb, many times faster than the rules can explain it.

It keeps its own bare account of the path. A test replays its games through the rules.
"""

from functools import lru_cache
from random import Random

from tutor.games.prometheus.rules.options import NAMES, Options
from tutor.games.prometheus.rules.state import LEFT, RIGHT, STRAIGHT, State

_BLOCKS = 0.6
"""How often a letter is spent to keep the next player from a single point."""
_AIMS = 0.7
"""How often a number is picked for where its trap falls, and not at random."""
_STEERS = 0.7
"""How often the leader turns towards a crash, and the others away from one."""

Laid = list[tuple[str, str]]
"""The face and side of each move."""


def play_on(state: State, rng: Random, laid: Laid | None = None) -> int | None:
    """The winner. With `laid`, the moves are noted in it."""
    width, height = state.options.table
    players, hand_size = state.options.players, state.options.hand_size
    filled = state.filled | _obstacles(state.options)
    (x, y), (across, down) = state.cell, state.heading
    # Four bits for each step from this one on: how many numbers point at it.
    traps = sum(len(by) << 4 * (step - state.step) for step, by in state.traps().items())
    hands, letters = [list(hand) for hand in state.hands], list(state.letters)
    pile, scores, chance = list(state.pile[::-1]), list(state.scores), rng.random
    player, lettered = state.player, state.lettered
    leader = max(range(players), key=lambda p: (scores[p], state.scored_at[p]))

    def room(across: int, down: int, most: int) -> int:
        column, row = x, y
        for free in range(most):
            column, row = column + across, row + down
            if (
                not (0 <= column < width and 0 <= row < height)
                or filled >> row * width + column & 1
            ):
                return free
        return most

    while True:
        hand, points, following = hands[player], traps & 15, (player + 1) % players
        threat = traps >> 4 & 15 if letters[following] else 0
        wants_letter = points or threat > 1 or (threat and chance() < _BLOCKS)
        lettered = bool(wants_letter and letters[player] and not lettered)
        markers = points if lettered else 0
        side = STRAIGHT
        if points:
            left, right = room(down, -across, 5), room(-down, across, 5)
            side = LEFT if chance() < 0.5 else RIGHT
            if left != right:
                near = min(left, right)
                gain = markers if state.options.blocked_markers == "count" else min(near, markers)
                ahead = scores[player] + gain >= scores[leader] if gain else leader == player
                if near <= markers or chance() < _STEERS:
                    towards = ahead and scores[player] + gain > 0
                    side = LEFT if (left < right) == towards else RIGHT
            across, down = (down, -across) if side == LEFT else (-down, across)
        if lettered:
            letters[player] -= 1
        else:
            # Where this player's next letter would lie, if the others lay only what they claim.
            aim = players + threat + 1 if threat else players
            number = aim if aim in hand and chance() < _AIMS else hand[int(chance() * len(hand))]
            hand.remove(number)
            traps += 1 << 4 * number
        if laid is not None:
            laid.append((NAMES[player] if lettered else str(number), side))
        for tile in range(markers + 1):
            filled |= 1 << y * width + x
            x, y, traps = x + across, y + down, traps >> 4
            crashed = not (0 <= x < width and 0 <= y < height) or filled >> y * width + x & 1
            scored = tile > 0
            if scored:
                del pile[-1:]
            blocked = markers - tile if crashed and state.options.blocked_markers == "count" else 0
            if scored or blocked:
                scores[player] += scored + blocked
                leader = player if scores[player] >= scores[leader] else leader
            if crashed:
                return leader if scores[leader] else None
        if not lettered:
            while pile and len(hand) < hand_size:
                hand.append(pile.pop())
            if not any(hands):
                return leader if scores[leader] else None
            player = following
            while not hands[player]:
                player = (player + 1) % players


@lru_cache(maxsize=8)
def _obstacles(options: Options) -> int:
    return sum(1 << row * options.table[0] + column for column, row in options.obstacles)
