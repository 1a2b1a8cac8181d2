"""Exact values of the last rounds, on lean positions. Each is Player 1's chance of winning."""

from collections.abc import Callable, Iterator, Sequence

from tutor.coach import matrix
from tutor.games.pyramid.coach import position as lean
from tutor.games.pyramid.coach.lean import UNKNOWN, Slots, placements
from tutor.games.pyramid.coach.position import Codes, LeanRules, Position
from tutor.games.pyramid.rules import game
from tutor.games.pyramid.rules.state import Phase, State, put

Option = tuple[int, Slots, Codes, Codes]
"""A card that may be played, and the pyramid, the hand and the unseen cards that it leaves."""


class Solver:
    """Perfect play with open hands. Each card that a deck may uncover is as likely as another."""

    def __init__(self, rules: LeanRules, spend: Callable[[], None]) -> None:
        """`spend` is called for each trick that is tried, and ends the search by raising."""
        self.rules, self._spend = rules, spend
        self._rounds: dict[Position, float] = {}

    def of(self, state: State) -> float:
        """The value of a state in which no card lies face down."""
        result = game.result(state)
        if result:
            return result.worth(0)
        position = self.rules.position(state)
        return self._choice(position) if position.todo else self._next_round(position)

    def _luck(self, values: Iterator[float]) -> float:
        found = list(values)
        return sum(found) / len(found)

    def _duel(self, cell: Callable[[int, int], float], height: int, width: int) -> float:
        """The value of a simultaneous choice. It stops at a row or a column that wins for sure."""
        table = [[-1.0] * width for _row in range(height)]
        for row, values in enumerate(table):
            for column in range(width):
                values[column] = cell(row, column)
                if values[column] < 1:
                    break
            else:
                return 1
        for column in range(width):
            for row, values in enumerate(table):
                if values[column] < 0:
                    values[column] = cell(row, column)
                if values[column] > 0:
                    break
            else:
                return 0
        return matrix.value(
            [
                [cell(row, column) if value < 0 else value for column, value in enumerate(values)]
                for row, values in enumerate(table)
            ]
        )

    def _next_round(self, position: Position) -> float:
        if position.pyramids[0][-1]:
            return _worth(
                position.claimed + self.rules.final_lead(position.pyramids, position.leader)
            )
        value = self._rounds.get(position)
        if value is None:
            value = self._rounds[position] = self._round(position)
        return value

    def _round(self, position: Position) -> float:
        uncovered = self._uncover(position, self._next_round)
        if uncovered is not None:
            return uncovered
        rules = self.rules
        rows, columns = self._plays(position, 0), self._plays(position, 1)
        last = bool(rows[0][1][-1])

        def cell(row: int, column: int) -> float:
            self._spend()
            one, first, first_hand, unseen = rows[row]
            other, second, second_hand, unseen_too = columns[column]
            leader, todo = rules.trick(one, other, position.leader, last)
            return self._choice(
                Position(
                    (first, second),
                    (first_hand, second_hand),
                    position.decks,
                    min(unseen, unseen_too, key=len),
                    position.unclaimed,
                    position.claimed,
                    leader,
                    todo,
                    None,
                    (),
                )
            )

        return self._duel(cell, len(rows), len(columns))

    def _plays(self, position: Position, player: int) -> list[Option]:
        """The likeliest to win come first, which ends most searches early."""
        found = [
            (card, slots, hand, unseen)
            for card, hand, unseen in _held(position.hands[player], position.unseen)
            for slots in placements(position.pyramids[player], card)
        ]
        points = self.rules.deck.points
        found.sort(key=lambda option: -points(option[1]))
        return found

    def _uncover(self, position: Position, then: Callable[[Position], float]) -> float | None:
        """The value over each card that a deck's unknown top may be, or None if both are known."""
        for index, deck in enumerate(position.decks):
            if deck and deck[0] == UNKNOWN:
                return self._luck(
                    then(
                        position._replace(
                            decks=put(position.decks, index, (card, *deck[1:])),
                            unseen=lean.without(position.unseen, card),
                        )
                    )
                    for card in position.unseen
                )
        return None

    def _choice(self, position: Position) -> float:
        """The value in the middle of a round, or at its end if nothing is left to do."""
        if not position.todo:
            return self._end_round(position)
        uncovered = self._uncover(position, self._choice)
        if uncovered is not None:
            return uncovered
        player = position.todo[0][1]
        best = float(player)
        for after in self._options(position):
            value = self._choice(after)
            best = min(best, value) if player else max(best, value)
            if best == 1 - player:
                break
        return best

    def _end_round(self, position: Position) -> float:
        pyramids, unclaimed = position.pyramids, position.unclaimed
        claimed = position.claimed
        if unclaimed:
            unclaimed, gain = self.rules.claim(pyramids, unclaimed, position.leader)
            claimed += gain
        if pyramids[0][-1]:
            return _worth(claimed + self.rules.final_lead(pyramids, position.leader))
        hands = tuple(sorted(position.hands[0])), tuple(sorted(position.hands[1]))
        return self._next_round(
            Position(
                pyramids,
                hands,
                position.decks,
                position.unseen,
                unclaimed,
                claimed,
                position.leader,
                (),
                None,
                (),
            )
        )

    def _options(self, position: Position) -> Iterator[Position]:
        """The position after each way of making the first choice. Declining comes last."""
        phase, player, played = position.todo[0]
        rules, pyramids = self.rules, position.pyramids
        done = Position(*position[:7], position.todo[1:], position.taken, position.just_burned)
        if phase is Phase.CAPTURE:
            captures = self._captures(done, player, played)
            yield from captures or [done]
            return
        if phase is Phase.BURN:
            for cards in rules.burns(pyramids[player], pyramids[1 - player]):
                after = put(pyramids, 1 - player, lean.burned(pyramids[1 - player], cards))
                yield Position(after, *done[1:-1], done.just_burned + cards)
        elif phase is Phase.RESTORE:
            for cards in rules.restores(pyramids[player], position.just_burned):
                yield Position(
                    put(pyramids, player, lean.restored(pyramids[player], cards)), *done[1:]
                )
        else:
            for changed in self._magic(done, player):
                self._spend()
                yield changed
        yield done

    def _captures(self, done: Position, player: int, played: int) -> list[Position]:
        decks = done.decks
        taken = None if player == done.leader else done.taken
        return [
            Position(
                done.pyramids,
                put(done.hands, player, (*done.hands[player], decks[index][0])),
                put(decks, index, decks[index][1:]),
                *done[3:8],
                index,
                (),
            )
            for index in self.rules.open_decks((len(decks[0]), len(decks[1])), taken, played)
        ]

    def _magic(self, done: Position, player: int) -> Iterator[Position]:
        house_rule = self.rules.options.magic
        if house_rule != "trade":
            owner = player if house_rule == "swap" else 1 - player
            swaps = lean.swaps(done.pyramids[owner])
            for slots in sorted(swaps, key=self.rules.deck.points, reverse=owner == player):
                yield done._replace(pyramids=put(done.pyramids, owner, slots))
            return
        for index, deck in enumerate(done.decks):
            for card, hand, unseen in _held(done.hands[player], done.unseen) if deck else ():
                yield done._replace(
                    hands=put(done.hands, player, (*hand, deck[0])),
                    decks=put(done.decks, index, (card, *deck[1:])),
                    unseen=unseen,
                )


class Prover(Solver):
    """What one player can be sure of while the rival's hand is hidden.

    The rival may hold any unseen card, and a deck uncovers the worst one. So the player's choices
    are the same in every deal, until a card that comes to light tells the deals apart.
    """

    def __init__(self, rules: LeanRules, spend: Callable[[], None], player: int) -> None:
        super().__init__(rules, spend)
        self._player = player

    def wins(self, state: State) -> bool:
        return self.of(state) == 1 - self._player

    def _luck(self, values: Iterator[float]) -> float:
        return self._verdict(all(value == 1 - self._player for value in values))

    def _duel(self, cell: Callable[[int, int], float], height: int, width: int) -> float:
        rows, columns = range(height), range(width)
        if self._player:
            return self._verdict(
                any(all(cell(row, column) == 0 for row in rows) for column in columns)
            )
        return self._verdict(any(all(cell(row, column) == 1 for column in columns) for row in rows))

    def _verdict(self, wins: bool) -> float:
        return 1 - self._player if wins else self._player


def _held(hand: Codes, unseen: Codes) -> Sequence[tuple[int, Codes, Codes]]:
    """Each card that may come out of a hand, with the hand and the unseen cards that it leaves."""
    found = [(card, lean.without(hand, card), unseen) for card in hand if card != UNKNOWN]
    if UNKNOWN in hand:
        rest = lean.without(hand, UNKNOWN)
        found += [(card, rest, lean.without(unseen, card)) for card in unseen]
    return found


def _worth(lead: int) -> float:
    return 1.0 if lead > 0 else 0.0 if lead else 0.5
