"""Points, the tie-break, and places."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from tutor.store.classroom.members import Member
from tutor.store.classroom.tournaments import Table


class Standing(NamedTuple):
    place: int
    """Shared by those whom the tie-break does not part."""
    pupil: Member
    points: float
    tie_break: float


def points(tables: Sequence[Table]) -> defaultdict[str, float]:
    """Of everyone who has had a seat or a bye."""
    total: defaultdict[str, float] = defaultdict(float)
    for table in tables:
        for seat, person in enumerate(table.people):
            total[person] += table.points(seat)
    return total


def standings(tables: Sequence[Table], pupils: Sequence[Member]) -> list[Standing]:
    """Ranks the pupils by points, and then by Buchholz's tie-break.

    That is the sum of the opponents' points, to which each table adds its mean. A bye counts as a
    game against someone with the pupil's own points.
    """
    scored = points(tables)
    faced: defaultdict[str, Fraction] = defaultdict(Fraction)
    for table in tables:
        if table.winners:
            for person in table.people:
                others = [scored[other] for other in table.people if other != person]
                others = others or [scored[person]]
                faced[person] += Fraction(sum(others)) / len(others)
    merits = {
        pupil: (scored[pupil.person_id], float(faced[pupil.person_id]))
        for pupil in pupils
        if pupil.person_id in scored
    }
    rows = [
        Standing(1 + sum(other > merit for other in merits.values()), pupil, *merit)
        for pupil, merit in merits.items()
    ]
    return sorted(rows, key=lambda row: row.place)


def leaders(rows: Sequence[Standing], top: int) -> list[Standing]:
    """Keeps the first `top` places, without anyone who has yet to score. 0 keeps everyone."""
    return [row for row in rows if not top or (row.place <= top and row.points)]
