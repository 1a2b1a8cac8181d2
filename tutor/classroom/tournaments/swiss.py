"""Who sits with whom in the next round, and in which seat."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from random import Random

from tutor.classroom.tournaments import standings
from tutor.store.classroom.tournaments import Table

_BYE = ""
_MOST_TRIES = 100_000
"""Seats tried in the search for larger tables at which nobody has met."""


class _History:
    def __init__(self, tables: Sequence[Table]) -> None:
        self.points = standings.points(tables)
        self.byes = Counter(table.people[0] for table in tables if table.is_bye)
        self.met: Counter[tuple[str, ...]] = Counter()
        self.seats: defaultdict[str, list[float]] = defaultdict(list)
        """Each seat that a player has had, from -1 for the first to 1 for the last."""
        for table in tables:
            if table.winners and not table.is_bye:
                self.met.update(permutations(table.people, 2))
                for seat, person in enumerate(table.people):
                    self.seats[person].append(2 * seat / (len(table.people) - 1) - 1)

    def claim(self, person: str) -> float:
        """To the first seat. Of two who have had it as often, it goes to who sat later last."""
        seats = self.seats[person]
        return sum(seats) + seats[-1] / 10 if seats else 0

    def repeats(self, *tables: Sequence[str]) -> int:
        return sum(self.met[pair] for table in tables for pair in combinations(table, 2))


def next_round(
    before: Sequence[Table], present: Sequence[str], size: int, rng: Random
) -> list[list[str]]:
    """Tables of at most `size`, each in the order of its seats. A bye is a last table of one."""
    history = _History(before)
    ranked = sorted(rng.sample(present, len(present)), key=lambda each: -history.points[each])
    tables = _pairs(history, ranked) if size == 2 else _groups(history, ranked, size)
    rng.shuffle(tables)  # A table's number does not tell the room who is last.
    seated = [
        sorted(rng.sample(table, len(table)), key=history.claim, reverse=True) for table in tables
    ]
    return sorted(seated, key=lambda table: len(table) == 1)


def _pairs(history: _History, ranked: Sequence[str]) -> list[list[str]]:
    """The cheapest perfect matching: fewest repeats, then closest points, then fairest seats."""
    import networkx  # Late, as only the teacher's kernel needs it, once in a round.

    halves = {person: round(2 * history.points[person]) for person in ranked}
    lowest, count = min(halves.values()), len(ranked)
    # Each cost outweighs all the lesser costs of a whole round.
    gap = count
    repeat = gap * count * ((max(halves.values()) - lowest) ** 2 + 1)
    graph = networkx.Graph()
    for one, other in combinations(ranked, 2):
        clash = history.claim(one) * history.claim(other) > 0
        cost = repeat * history.met[one, other] + gap * (halves[one] - halves[other]) ** 2 + clash
        graph.add_edge(one, other, weight=cost)
    if count % 2:
        fewest = min(history.byes[person] for person in ranked)
        for person in ranked:
            if history.byes[person] == fewest:
                graph.add_edge(person, _BYE, weight=gap * (halves[person] - lowest) ** 2)
    pairs = networkx.min_weight_matching(graph)
    return sorted(sorted(person for person in pair if person != _BYE) for pair in pairs)


def _groups(history: _History, ranked: Sequence[str], size: int) -> list[list[str]]:
    """Tables as even as can be, with no bye. No matching algorithm covers more than pairs."""
    count = -(-len(ranked) // size)
    sizes = [len(ranked[first::count]) for first in range(count)]
    return _strangers(history, ranked, sizes) or _fewer_repeats(history, ranked, sizes)


def _strangers(history: _History, ranked: Sequence[str], sizes: list[int]) -> list[list[str]]:
    """Finds the first seating, from the top down, in which nobody has met. It may be empty."""
    tries = iter(range(_MOST_TRIES))

    def filled(table: list[str], free: Sequence[str], size: int) -> Iterator[list[str]]:
        if len(table) == size:
            yield table
            return
        free = [person for person in free if not history.met[table[-1], person]]
        for index, person in enumerate(free):
            if next(tries, None) is None:
                return
            yield from filled([*table, person], free[index + 1 :], size)

    def seatings(free: Sequence[str], left: Counter[int]) -> Iterator[list[list[str]]]:
        if not free:
            yield []
        for size in left:
            for table in filled([free[0]], free[1:], size):
                rest = [person for person in free if person not in table]
                for others in seatings(rest, left - Counter([size])):
                    yield [table, *others]

    return next(seatings(ranked, Counter(sizes)), [])


def _fewer_repeats(history: _History, ranked: Sequence[str], sizes: list[int]) -> list[list[str]]:
    """Seat by rank, then swap two players for as long as that saves a repeat."""
    waiting = iter(ranked)
    tables = [[next(waiting) for _seat in range(size)] for size in sizes]
    seats = [(table, seat) for table in tables for seat in range(len(table))]
    improved = True
    while improved:
        improved = False
        for (one, seat), (other, other_seat) in combinations(seats, 2):
            before = history.repeats(one, other)
            one[seat], other[other_seat] = other[other_seat], one[seat]
            if history.repeats(one, other) < before:
                improved = True
            else:
                one[seat], other[other_seat] = other[other_seat], one[seat]
    return tables
