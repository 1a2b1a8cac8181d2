"""`python -m tests.course.puzzles.banking GAME COUNT`: writes a new game's bank of puzzles.

It looks through the game's first COUNT numbered games, and keeps at most one puzzle from each.
"""

import json
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from tutor import games
from tutor.course.puzzles import finding
from tutor.course.puzzles.finding import Found
from tutor.course.puzzles.puzzling import Puzzling

MOST_ALIKE = 130
"""Of one theme and level, so that the common ideas do not crowd out the rare ones."""


def chosen(by_game: Iterable[Sequence[Found]]) -> list[Found]:
    """From each game's puzzles, the one whose theme and level are the rarest so far."""
    kept: list[Found] = []
    alike: Counter[tuple[str, int]] = Counter()
    for puzzles in by_game:
        rarest = min(puzzles, key=lambda found: alike[found.theme, found.level], default=None)
        if rarest and alike[rarest.theme, rarest.level] < MOST_ALIKE:
            alike[rarest.theme, rarest.level] += 1
            kept.append(rarest)
    return kept


def write(puzzling: Puzzling, kept: Iterable[Found]) -> None:
    codes: defaultdict[str, defaultdict[int, str]] = defaultdict(lambda: defaultdict(str))
    for found in kept:
        levels = codes[found.theme]
        levels[found.level] = f"{levels[found.level]} {found.code}".strip()
    puzzling.bank.write_text(json.dumps(codes, indent=1, sort_keys=True) + "\n", encoding="utf-8")


if __name__ == "__main__":
    PUZZLING = games.described(sys.argv[1]).teaching().puzzling
    NUMBERS = range(int(sys.argv[2]))
    write(PUZZLING, chosen(list(finding.in_game(PUZZLING, number)) for number in NUMBERS))
