"""What a learner's attempts say: mastery of each skill, and what to practise next."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from tutor.course.teaching import LEVELS, Teaching
from tutor.files import Json

# Bayesian knowledge tracing. With these, four right answers in a row master a new skill.
KNOWN_AT_FIRST = 0.1
LEARN = 0.1
SLIP = 0.1
GUESS = 0.25
MASTERED = 0.95
CEILING = 0.995
"""Short of certainty, so that two wrong answers can still take a mastery away."""

HALF_LIFE = 7 * 24 * 3600
"""After this many seconds, a mastered skill is as due for review as a half-known one."""


class Answered(Protocol):
    """An attempt, as the store keeps it."""

    @property
    def exercise(self) -> str: ...
    @property
    def skill(self) -> str: ...
    @property
    def right(self) -> bool: ...
    @property
    def hints(self) -> int: ...
    @property
    def misreading(self) -> str | None: ...
    @property
    def context(self) -> str: ...
    @property
    def details(self) -> Json: ...
    @property
    def at(self) -> float: ...


def is_right_unaided(attempt: Answered) -> bool:
    return attempt.right and not attempt.hints


def traced(known: float, right: bool) -> float:
    """The chance that a skill is known, after one more answer."""
    if_known, if_not = (1 - SLIP, GUESS) if right else (SLIP, 1 - GUESS)
    known = known * if_known / (known * if_known + (1 - known) * if_not)
    return min(known + (1 - known) * LEARN, CEILING)


def mastery(attempts: Iterable[Answered]) -> dict[str, float]:
    """For each skill tried, given one person's attempts, oldest first.

    Only the first attempt at an exercise counts, and it is right only without a hint.
    """
    known: dict[str, float] = {}
    seen = set()
    for attempt in attempts:
        if attempt.exercise not in seen:
            seen.add(attempt.exercise)
            before = known.get(attempt.skill, KNOWN_AT_FIRST)
            known[attempt.skill] = traced(before, is_right_unaided(attempt))
    return known


def level_for(known: float) -> int:
    return LEVELS[(known >= 0.5) + (known >= 0.85)]


def to_review(teaching: Teaching, attempts: Sequence[Answered], now: float) -> str:
    """The skill that is weakest or longest unseen, of those met, and not the last two again."""
    known = mastery(attempts)
    last_seen = {attempt.skill: attempt.at for attempt in attempts}
    met = [skill for skill in teaching.skills if skill in known]
    # A mix needs three skills, so a beginner's is filled up from the start of the course.
    skills = list(dict.fromkeys([*met, *teaching.skills]))[: max(len(met), 3)]
    recent = sorted(last_seen, key=last_seen.__getitem__)[-2:]

    def need(skill: str) -> tuple[bool, float]:
        fresh = 0.5 ** (max(now - last_seen.get(skill, now), 0) / HALF_LIFE)
        return skill not in recent, 1 - known.get(skill, KNOWN_AT_FIRST) * fresh

    return max(skills, key=need)
