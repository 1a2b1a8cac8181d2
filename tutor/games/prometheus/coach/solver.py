"""Proves forced results between two players, whatever the hidden tiles are.

It keeps its own bare account of the path, as `playout` does. Tests hold it to the rules.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tutor.coach.budget import Allowance, OutOfReach
from tutor.games.prometheus.rules.options import HIGHEST, Options
from tutor.games.prometheus.rules.state import UNKNOWN, State

_NOBODY = -1
_BITS = 4
_COUNT = 2**_BITS - 1
_Hand = tuple[int, ...]


class _Chase(NamedTuple):
    """A position. A cell is a bit of `filled`, on a table with a wall of filled cells round it."""

    filled: int
    cell: int
    heading: int
    """What a step adds to `cell`."""
    traps: int
    """Four bits for each step from the next tile's on: how many numbers point at it."""
    hands: tuple[_Hand, _Hand]
    letters: tuple[int, int]
    unseen: tuple[int, ...]
    """How many of each number an `UNKNOWN` may yet turn out to be."""
    pile: int
    lead: int
    """The first player's."""
    ahead: int
    """Who would win now, or `_NOBODY` before any point."""
    player: int
    lettered: bool


class Prover:
    """Finds what its hero can force. The rival picks every unknown tile, in either hand.

    So the hero's choices are the same in every deal, until a tile that is laid tells them apart.
    """

    def __init__(
        self, options: Options, hero: int, draw_will_do: bool, spend: Callable[[], None]
    ) -> None:
        self._options, self._hero = options, hero
        self._good = (hero, _NOBODY) if draw_will_do else (hero,)
        self._spend = spend
        self._row = options.table[0] + 1
        self._won: set[_Chase] = set()
        self._failed: dict[_Chase, int] = {}
        """The most tiles within which each position was found not to be won."""

    def forces(self, start: _Chase, tiles: int) -> bool:
        """Whether the hero can force the result before so many numbers have been laid."""
        if start in self._won:
            return True
        if self._failed.get(start, 0) >= tiles:
            return False
        self._spend()
        is_hero = start.player == self._hero
        outcomes = self._outcomes(start, tiles)
        if any(outcomes) if is_hero else all(outcomes):
            self._won.add(start)
            return True
        self._failed[start] = tiles
        return False

    def _outcomes(self, chase: _Chase, tiles: int) -> Iterator[bool]:
        """Whether the hero gets the result after each move, with the most forcing moves first."""
        player, points = chase.player, chase.traps & _COUNT
        headings = self._turns(chase.heading) if points else (chase.heading,)
        may_letter = chase.letters[player] and not chase.lettered
        if may_letter and points:
            for heading in headings:
                yield self._after_letter(chase, heading, tiles)
        hand = chase.hands[player]
        for heading in headings:
            if chase.filled >> chase.cell + heading & 1:
                yield chase.ahead in self._good
                continue
            for number in dict.fromkeys(hand):
                if number != UNKNOWN:
                    yield self._after_number(chase, heading, number, number, tiles)
                    continue
                maybes = (
                    self._after_number(chase, heading, UNKNOWN, face, tiles)
                    for face, count in enumerate(chase.unseen)
                    if count
                )
                yield all(maybes)
        if may_letter and not points:
            yield self._after_letter(chase, chase.heading, tiles)

    def _turns(self, heading: int) -> tuple[int, int]:
        return (self._row, -self._row) if abs(heading) == 1 else (1, -1)

    def _after_letter(self, chase: _Chase, heading: int, tiles: int) -> bool:
        player, markers = chase.player, chase.traps & _COUNT
        filled, cell = chase.filled | 1 << chase.cell, chase.cell + heading
        laid = 0
        while laid < markers and not filled >> cell & 1:
            filled |= 1 << cell
            cell += heading
            laid += 1
        points = laid + self._options.blocked_points(markers - laid)
        lead = chase.lead - points if player else chase.lead + points
        ahead = chase.ahead
        if points:
            ahead = player if lead == 0 else int(lead < 0)
        if filled >> cell & 1:
            return ahead in self._good
        first, second = chase.letters
        after = _Chase(
            filled,
            cell,
            heading,
            chase.traps >> _BITS * (laid + 1),
            chase.hands,
            (first, second - 1) if player else (first - 1, second),
            chase.unseen,
            max(chase.pile - laid, 0),
            lead,
            ahead,
            player,
            True,
        )
        return self.forces(after, tiles)

    def _after_number(self, chase: _Chase, heading: int, held: int, face: int, tiles: int) -> bool:
        player, hand = chase.player, chase.hands[chase.player]
        other = chase.hands[1 - player]
        drawn = min(chase.pile, self._options.hand_size - len(hand) + 1)
        if len(hand) == 1 and not (drawn or other):
            return chase.ahead in self._good
        if tiles == 1:
            return False
        index = hand.index(held)
        hand = (UNKNOWN,) * drawn + hand[:index] + hand[index + 1 :]
        unseen = chase.unseen
        if held == UNKNOWN:
            unseen = (*unseen[:face], unseen[face] - 1, *unseen[face + 1 :])
        after = _Chase(
            chase.filled | 1 << chase.cell,
            chase.cell + heading,
            heading,
            (chase.traps + (1 << _BITS * face)) >> _BITS,
            (other, hand) if player else (hand, other),
            chase.letters,
            unseen,
            chase.pile - drawn,
            chase.lead,
            chase.ahead,
            1 - player if other else player,
            False,
        )
        return self.forces(after, tiles - 1)


def prove(afters: Sequence[State], player: int, allowance: Allowance) -> dict[int, float]:
    """The player's forced result in some of these views, by index. Short proofs are found first."""
    options, rival = afters[0].options, 1 - player
    open_ones = {index: _chase(after) for index, after in enumerate(afters)}
    wins, loses, holds, held = (
        Prover(options, hero, draw_will_do, allowance.spend)
        for draw_will_do in (False, True)
        for hero in (player, rival)
    )
    proven: dict[int, float] = {}
    longest = max(len(after.pile) + sum(map(len, after.hands)) for after in afters)
    try:
        for tiles in _depths(longest):
            for index, chase in list(open_ones.items()):
                if wins.forces(chase, tiles):
                    proven[index] = 1
                elif loses.forces(chase, tiles):
                    proven[index] = 0
                elif (
                    chase.ahead == _NOBODY
                    and holds.forces(chase, tiles)
                    and held.forces(chase, tiles)
                ):
                    proven[index] = 0.5
                if index in proven:
                    del open_ones[index]
    except OutOfReach:
        pass
    return proven


def _depths(longest: int) -> Sequence[int]:
    """Ever deeper searches. Near the end, one that reaches the last tile is the cheapest."""
    return [1, 2, longest] if longest <= 10 else range(1, min(longest, 100) + 1)


def _chase(view: State) -> _Chase:
    row = view.options.table[0] + 1

    def bit(cell: tuple[int, int]) -> int:
        return (cell[1] + 1) * row + cell[0]

    filled = _walls(view.options)
    for tile in view.path:
        filled |= 1 << bit(tile.cell)
    unseen = view.unseen()
    one, other = zip(view.scores, view.scored_at, strict=True)
    return _Chase(
        filled,
        bit(view.cell),
        view.heading[1] * row + view.heading[0],
        sum(len(feeders) << _BITS * (step - view.step) for step, feeders in view.traps().items()),
        (view.hands[0], view.hands[1]),
        (view.letters[0], view.letters[1]),
        tuple(unseen.count(face) for face in range(HIGHEST + 1)),
        len(view.pile),
        one[0] - other[0],
        int(other >= one) if any(view.scores) else _NOBODY,
        view.player,
        view.lettered,
    )


@lru_cache(maxsize=4)
def _walls(options: Options) -> int:
    """The obstacles, a row above the table and one below, and one column that serves both sides."""
    width, height = options.table
    row = width + 1
    cells = {(column, line) for column in range(row) for line in (-1, height)}
    cells |= {(width, line) for line in range(height)} | options.obstacles
    return sum(1 << (line + 1) * row + column for column, line in cells)
