"""Swiss rounds, against a search of every seating there is."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.classroom.tournaments import standings, swiss
from tutor.store.classroom.members import Member
from tutor.store.classroom.tournaments import Table

QUICK = settings(max_examples=60, deadline=None, derandomize=True)
SEEDS = st.integers(0, 2**32)


def simulated(seed, pupils, size=2, absence=0.0, rounds=8):
    """Each round with the tables before it. Results are drawn at random."""
    rng, before = Random(seed), []
    for number in range(1, rounds + 1):
        present = [f"p{n}" for n in range(pupils) if n < 2 or rng.random() >= absence]
        seating = swiss.next_round(before, present, size, rng)
        assert sorted(person for table in seating for person in table) == sorted(present)
        assert all(1 + (size > 2) <= len(table) <= size for table in seating)
        yield before, present, seating
        for index, people in enumerate(seating, 1):
            won = rng.sample(range(len(people)), min(len(people), rng.choice([1, 1, 2])))
            before = [*before, Table(number, index, people, won)]


def every_seating(people, sizes):
    if not people:
        yield []
    for size in set(sizes):
        left = list(sizes)
        left.remove(size)
        for others in combinations(people[1:], size - 1):
            for rest in every_seating([p for p in people[1:] if p not in others], left):
                yield [[people[0], *others], *rest]


def pairs(tables):
    return [frozenset(pair) for table in tables for pair in combinations(table, 2)]


def byes(tables):
    return Counter(table.people[0] for table in tables if table.is_bye)


@pytest.mark.slow
@QUICK
@given(SEEDS, st.integers(2, 9), st.integers(2, 4), st.sampled_from([0, 0.25]))
def test_nobody_meets_twice_while_that_can_be_avoided(seed, pupils, size, absence):
    for before, present, seating in simulated(seed, pupils, size, absence):
        met, had = Counter(pairs(table.people for table in before)), byes(before)
        fewest = min(had[person] for person in present)
        possible = [
            sum(met[pair] for pair in pairs(other))
            for other in every_seating(present, [len(table) for table in seating])
            if all(len(table) > 1 or had[table[0]] == fewest for table in other)
        ]
        repeats = sum(met[pair] for pair in pairs(seating))
        assert repeats == min(possible) or (size > 2 and min(possible) > 0)


@QUICK
@given(SEEDS, st.integers(3, 11), st.sampled_from([0, 0.25]))
def test_nobody_has_two_byes_before_all_have_one(seed, pupils, absence):
    for before, present, seating in simulated(seed, pupils, absence=absence, rounds=13):
        had, alone = byes(before), [table[0] for table in seating if len(table) == 1]
        assert len(alone) == len(present) % 2
        assert all(had[person] <= had[other] for person in alone for other in present)


def test_seats_alternate():
    firsts = [seating[0][0] for _, _, seating in simulated(1, 2)]
    assert firsts == firsts[:2] * 4 and firsts[0] != firsts[1]
    for before, _, seating in simulated(2, 12, rounds=5):
        lead = Counter(table.people[0] for table in before)
        assert all(lead[first] <= lead[second] for first, second in seating)


def test_winners_meet_winners_and_the_last_has_the_bye():
    before = [Table(1, 1, "ab", [0]), Table(1, 2, "cd", [0]), Table(1, 3, "ef", [0, 1])]
    for seed in range(10):
        *tables, bye = swiss.next_round(before, "abcde", 2, Random(seed))
        assert {"a", "c"} in map(set, tables) and bye in (["b"], ["d"])


def test_a_class_of_thirty_at_tables_of_three_has_no_repeat_in_five_rounds():
    met = pairs(table for _, _, seating in simulated(3, 30, 3, rounds=5) for table in seating)
    assert len(set(met)) == len(met) == 150


def test_the_tie_break_and_shared_places():
    tables = [
        *(Table(1, 1, "ab", [0]), Table(1, 2, "cd", [0, 1]), Table(1, 3, "e", [0])),
        *(Table(2, 1, "ae", [1]), Table(2, 2, "bcd", [0]), Table(2, 3, "fg", [])),
    ]
    pupils = [Member("", name, name, "", False, None) for name in "abcdefz"]
    rows = standings.standings(tables, pupils)
    assert [(row.place, row.pupil.name, row.points, row.tie_break) for row in rows] == [
        (1, "e", 2, 3),
        (2, "a", 1, 3),
        (3, "b", 1, 1.5),
        (4, "c", 0.5, 1.25),
        (4, "d", 0.5, 1.25),
        (6, "f", 0, 0),
    ]
    assert [len(standings.leaders(rows, top)) for top in (0, 3, 4, 10)] == [6, 3, 5, 5]


@pytest.mark.parametrize("others", ["bc", "bcd", "bcdef"])
def test_a_bye_counts_as_a_game_against_ones_own_final_points(others):
    tables = [Table(1, 1, others, [0]), Table(1, 2, "a", [0]), Table(2, 1, "ax", [0])]
    [row] = standings.standings(tables, [Member("", "a", "a", "", False, None)])
    assert (row.points, row.tie_break) == (2, 2)
