"""Where puzzles come from: a bank of ones that are already found, and then fresh games.

Finding a puzzle takes far longer than setting it up, so each game ships the codes of about a
thousand. `tests/course/puzzles/banking.py` chooses them. Assignments pick from a bank by
place, so a released bank must never change.
"""

import json
import re
from collections.abc import Collection, Iterator
from datetime import date
from functools import cache
from itertools import chain, count, islice, zip_longest
from random import Random

from tutor.course.exercise import Exercise
from tutor.course.puzzles import finding
from tutor.course.puzzles.finding import Found
from tutor.course.puzzles.puzzling import ANY_THEME, LEAD, LEVELS, Puzzling
from tutor.course.teaching import Question, Teaching
from tutor.errors import BadInput
from tutor.kit import AnyTimeline
from tutor.language import _, cached

FIRST_FRESH = 10**6
"""The games from this number on are in no bank."""
_REF = re.compile(r"[\w-]+/([\w-]+)/([1-5])/([0-9]{1,18}-[0-9]{1,3}-[0-3])")


def puzzling_of(teaching: Teaching) -> Puzzling:
    if teaching.puzzling is None:
        raise BadInput(_("This game has no puzzles."))
    return teaching.puzzling


@cache
def banked(puzzling: Puzzling, theme: str = ANY_THEME) -> tuple[Found, ...]:
    """From easy to hard."""
    if theme != ANY_THEME:
        return tuple(found for found in banked(puzzling) if found.theme == theme)
    themes = json.loads(puzzling.bank.read_text(encoding="utf-8"))
    every = (
        Found.read(name, int(level), code)
        for name, levels in themes.items()
        for level, codes in levels.items()
        for code in codes.split()
    )
    return tuple(sorted(every, key=lambda found: (found.level, found.game)))


def ref_of(teaching: Teaching, found: Found) -> str:
    return f"{teaching.kit.name}/{found.theme}/{found.level}/{found.code}"


def found_in(teaching: Teaching, ref: str) -> Found | None:
    """What a ref stands for, if it is a puzzle's."""
    parts = _REF.fullmatch(ref)
    if parts is None or parts[1] not in teaching.themes:
        return None
    return Found.read(parts[1], int(parts[2]), parts[3])


def played(puzzling: Puzzling, number: int, moves: int | None = None) -> AnyTimeline:
    """A numbered game, to its end or after so many moves."""
    lines = (line for line in puzzling.played(number) if line.plies)
    *_earlier, line = islice(lines, None if moves is None else max(moves, 1))
    return line


@cached(256)
def puzzle(teaching: Teaching, found: Found) -> Exercise:
    timeline = played(puzzling_of(teaching), found.game, found.moves)
    rule = teaching.themes[found.theme].rule
    if found.turns == LEAD:
        question = Question("lead", timeline, {"theme": found.theme}, rule)
    else:
        question = Question("win", timeline, {"turns": found.turns, "theme": found.theme}, rule)
    return Exercise(ref_of(teaching, found), teaching, question, (rule,))


def from_third(teaching: Teaching, theme: str, third: int, seed: int) -> Exercise:
    """For practice, which has three levels: one from the easy, middle or hard third of a theme."""
    every = banked(puzzling_of(teaching), theme)
    part = every[(third - 1) * len(every) // 3 : third * len(every) // 3]
    return puzzle(teaching, Random(f"{theme}/{third}/{seed}").choice(part))


def of_the_day(teaching: Teaching, day: date) -> Exercise:
    """The same for everyone. None comes twice until all of the middle levels have come."""
    middling = [found for found in banked(puzzling_of(teaching)) if 1 < found.level < LEVELS[-1]]
    Random(0).shuffle(middling)
    return puzzle(teaching, middling[day.toordinal() % len(middling)])


def unseen(teaching: Teaching, theme: str, level: int, seen: Collection[str]) -> list[Found]:
    """The bank's puzzles that are not among these refs, at the nearest level that has any."""
    every = banked(puzzling_of(teaching), theme)
    left = [found for found in every if ref_of(teaching, found) not in seen]
    nearest = min((found.level for found in left), key=lambda at: abs(at - level), default=0)
    return [found for found in left if found.level == nearest]


def fresh(puzzling: Puzzling, seed: int) -> Iterator[list[Found]]:
    """The puzzles of one new game after another, without end. Most games have none."""
    first = FIRST_FRESH * Random(seed).randrange(1, 10**6)
    return (list(finding.in_game(puzzling, number)) for number in count(first))


def series(puzzling: Puzzling, length: int, level: int | None, seed: int) -> list[Found]:
    """Different puzzles of one level, or else of each in turn, from easy to hard.

    Once the bank has no more, they are found in fresh games.
    """
    rng, wanted = Random(seed), LEVELS if level is None else (level,)
    shuffled = rng.sample(banked(puzzling), len(banked(puzzling)))
    rows = zip_longest(*([found for found in shuffled if found.level == at] for at in wanted))
    ready = filter(None, chain.from_iterable(rows))
    further = (
        found for puzzles in fresh(puzzling, seed) for found in puzzles[:1] if found.level in wanted
    )
    return sorted(islice(chain(ready, further), length), key=lambda found: found.level)
