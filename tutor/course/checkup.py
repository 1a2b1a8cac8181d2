"""The check-up: adaptive questions that find which misreadings, if any, a learner holds.

It keeps a chance for each hypothesis (no misreading, any one, any two), and asks whichever
question is expected to tell the most.
"""

from collections import defaultdict
from collections.abc import Iterator
from copy import copy
from itertools import combinations
from math import log
from random import Random

from tutor.course import practice
from tutor.course.exercise import Exercise
from tutor.course.teaching import LEVELS, Teaching
from tutor.course.two_part import two_part

MAX_QUESTIONS = 20
SLIP, PLAIN_SLIP = 0.1, 0.15
"""The chances of any stray answer, and of dropping or doubling one item of the working."""
STEADY = 0.75
"""How often a believer applies the wrong rule, and not the right one."""
PRIOR = (0.4, 0.5, 0.1)
"""The chances of holding no misreading, one, and two."""
NAMED = 0.85
"""A misreading is named if it is at least this likely at the end."""
SETTLED = 0.03
"""It stops early once the expected number of wrong findings is below this."""
VARIANTS = 24
"""How many questions are aimed at each misreading."""
UNAIMED_VARIANTS = 120
"""How many more there are for each skill."""
IN_FOCUS, UNAIMED_EACH = 2, 6
"""Each step makes questions for this many misreadings, and so many more for as many skills."""

RIGHT, OTHER = "\0right", "\0other"
Held = frozenset[str]


class CheckUp:
    def __init__(self, teaching: Teaching, seed: int) -> None:
        self.teaching = teaching
        self.asked: list[Exercise] = []
        self._seed = seed
        self._ready: dict[Exercise, _Outcomes] = {}
        names = [misreading.name for misreading in teaching.misreadings]
        self._chances: dict[Held, float] = {}
        for size, prior in enumerate(PRIOR):
            groups = list(combinations(names, size))
            self._chances |= {frozenset(group): prior / len(groups) for group in groups}

    def observe(self, exercise: Exercise, answer: str) -> None:
        self.asked.append(exercise)
        outcomes = self._ready.pop(exercise, None) or _Outcomes(exercise)
        outcome = RIGHT if answer in exercise.solutions else answer
        weights = {
            held: chance * outcomes.chance(held, outcome) for held, chance in self._chances.items()
        }
        total = sum(weights.values())
        self._chances = {held: weight / total for held, weight in weights.items()}

    def chances(self) -> dict[str, float]:
        """How likely each misreading is."""
        found = {misreading.name: 0.0 for misreading in self.teaching.misreadings}
        for held, chance in self._chances.items():
            for name in held:
                found[name] += chance
        return found

    def findings(self) -> list[str]:
        return [name for name, chance in self.chances().items() if chance >= NAMED]

    def after(self, exercise: Exercise, answer: str) -> "CheckUp":
        """How the check-up would stand with one more answer."""
        later = copy(self)
        later.asked, later._ready = list(self.asked), dict(self._ready)
        later.observe(exercise, answer)
        return later

    @property
    def is_over(self) -> bool:
        return len(self.asked) >= MAX_QUESTIONS or sum(self._doubts().values()) < SETTLED

    def _doubts(self) -> dict[str, float]:
        return {name: min(chance, 1 - chance) for name, chance in self.chances().items()}

    def next(self) -> Exercise | None:
        """The question to ask now, or None when the check-up is over."""
        if self.is_over:
            return None
        seen = {(exercise.prompt, exercise.view) for exercise in self.asked}
        for exercise in self._candidates():
            if exercise not in self._ready and exercise.exposes:
                self._ready[exercise] = _Outcomes(exercise)
        fresh = (found for found in self._ready if (found.prompt, found.view) not in seen)
        return max(fresh, key=self._information, default=None)

    def _candidates(self) -> Iterator[Exercise]:
        """New questions for the most doubtful misreadings only, as making them takes time.

        One is aimed at each. The rest are any of its skill's, of which some test several at once,
        and the game's questions in two parts.
        """
        teaching, doubts = self.teaching, self._doubts()
        rng = Random(f"{self._seed}/{len(self.asked)}")
        misreadings = rng.sample(teaching.misreadings, len(doubts))
        misreadings.sort(key=lambda misreading: -doubts[misreading.name])
        for misreading in misreadings[:IN_FOCUS]:
            aimed = practice.aimed_at(teaching, misreading, rng.randrange(VARIANTS))
            if aimed:
                yield aimed
        for pair in range(1, len(teaching.pairs) + 1):
            yield two_part(teaching, pair, rng.randrange(VARIANTS))
        skills = [teaching.skill_of(misreading.rule) for misreading in misreadings]
        for skill in list(dict.fromkeys(filter(None, skills)))[:IN_FOCUS]:
            for seed in rng.sample(range(UNAIMED_VARIANTS), UNAIMED_EACH):
                yield practice.drawn(teaching, skill, LEVELS[1 + seed % 2], seed)

    def _information(self, exercise: Exercise) -> float:
        """The mutual information of the answer and the hypothesis."""
        outcomes = self._ready[exercise]
        alike: defaultdict[Held, float] = defaultdict(float)
        for held, chance in self._chances.items():
            alike[held & outcomes.tested] += chance
        overall: defaultdict[str, float] = defaultdict(float)
        within = 0.0
        for held, weight in alike.items():
            for outcome, chance in outcomes.given(held).items():
                overall[outcome] += weight * chance
                within += weight * chance * log(chance)
        return within - sum(chance * log(chance) for chance in overall.values())


class _Outcomes:
    """The chance of each answer to one question, from someone who holds some misreadings."""

    def __init__(self, exercise: Exercise) -> None:
        solutions, slips = exercise.solutions, exercise.slips
        self._believed = {
            name: [RIGHT if answer in solutions else answer for answer in ways]
            for name, ways in exercise.beliefs.items()
            if not ways.keys() <= set(solutions)
        }
        self.tested = frozenset(self._believed)
        telling = {answer for answers in self._believed.values() for answer in answers} - {RIGHT}
        others = max(_choices(exercise) - 1 - len(telling), 0.1)
        stray = SLIP / max(len(telling) + others, 1)
        self._careless = dict.fromkeys(sorted(telling), stray) | {OTHER: stray * others}
        for slip in sorted(slips):
            self._careless[slip if slip in telling else OTHER] += PLAIN_SLIP / len(slips)
        self._careful = 1 - sum(self._careless.values())
        self._known: dict[Held, dict[str, float]] = {}

    def given(self, held: Held) -> dict[str, float]:
        held &= self.tested
        if held not in self._known:
            meant = [answer for name in sorted(held) for answer in self._believed[name]] or [RIGHT]
            chances = {RIGHT: self._careful * (1 - STEADY), **self._careless}
            for answer in meant:
                chances[answer] += self._careful * STEADY / len(meant)
            self._known[held] = chances
        return self._known[held]

    def chance(self, held: Held, outcome: str) -> float:
        chances = self.given(held)
        return chances.get(outcome, chances[OTHER])


def _choices(exercise: Exercise) -> int:
    """How many answers a slip might land on. People slip to a near answer, so never many."""
    count = exercise.task.count_answers(exercise)
    return 5 if count is None else min(count - len(exercise.solutions) + 1, 5)
