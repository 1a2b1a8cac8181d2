"""Two positions side by side, with the difference in score itemised by cause."""

from collections import Counter
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from tutor.kit import AnyKit
from tutor.lab.editing import AnyEditor


class Difference(NamedTuple):
    cause: str
    first: int
    second: int

    @property
    def change(self) -> int:
        return self.second - self.first


class Account(NamedTuple):
    """One player's totals, and each cause that differs. The changes add up to the total's."""

    total: Difference
    rows: list[Difference]


@dataclass(frozen=True)
class Comparison:
    accounts: list[Account]

    def __repr__(self) -> str:
        lines = []
        for total, rows in self.accounts:
            lines.append(f"{total.cause}: {total.first} → {total.second} ({total.change:+})")
            lines += [f"  {row.change:+4}  {row.cause}: {row.first} → {row.second}" for row in rows]
        return "\n".join(lines)


def compare(kit: AnyKit, editor: AnyEditor, first: object, second: object) -> Comparison:
    points = Counter[tuple[int, str]](), Counter[tuple[int, str]]()
    for counter, state in zip(points, (first, second), strict=True):
        for item in editor.itemise(state):
            counter[item.player, item.cause] += item.points
    causes = dict.fromkeys([*points[0], *points[1]])
    names = max((kit.narrator.names(state) for state in (first, second)), key=len)
    totals = zip_longest(kit.game.scores(first), kit.game.scores(second), fillvalue=0)
    accounts = []
    for player, total in enumerate(totals):
        rows = (
            Difference(key[1], points[0][key], points[1][key]) for key in causes if key[0] == player
        )
        differing = sorted((row for row in rows if row.change), key=lambda row: -abs(row.change))
        accounts.append(Account(Difference(names[player], *total), differing))
    return Comparison(accounts)
