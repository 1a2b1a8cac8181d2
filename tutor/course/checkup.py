"""The check-up: adaptive questions that find which misreadings, if any, a learner holds.

It keeps a chance for each hypothesis (no misreading, any one, any two), and asks whichever
question is expected to tell the most.
"""

from collections import defaultdict
from copy import copy
from itertools import combinations
from math import log
from random import Random

from tutor.course import practice
from tutor.course.exercise import Exercise
from tutor.course.teaching import Teaching

MAX_QUESTIONS = 20
SLIP, PLAIN_SLIP = 0.1, 0.1
"""The chances of any stray answer, and of forgetting an item or being off by one."""
STEADY = 0.75
"""How often a believer applies the wrong rule, and not the right one."""
PRIOR = (0.4, 0.5, 0.1)
"""The chances of holding no misreading, one, and two."""
NAMED = 0.85
"""A misreading is named if it is at least this likely at the end."""
SETTLED = 0.03
"""It stops early once the expected number of wrong findings is below this."""
VARIANTS = 24
"""How many questions there are for each misreading."""

RIGHT, OTHER = "\0right", "\0other"
Held = frozenset[str]


class CheckUp:
    def __init__(self, teaching: Teaching, seed: int) -> None:
        self.teaching = teaching
        self.asked: list[Exercise] = []
        self._seed = seed
        self._ready: dict[Exercise, dict[Held, dict[str, float]]] = {}
        names = [misreading.name for misreading in teaching.misreadings]
        self._chances: dict[Held, float] = {}
        for size, prior in enumerate(PRIOR):
            groups = list(combinations(names, size))
            self._chances |= {frozenset(group): prior / len(groups) for group in groups}

    def observe(self, exercise: Exercise, answer: str) -> None:
        self.asked.append(exercise)
        outcomes = self._ready.pop(exercise, None) or self._outcomes(exercise)
        outcome = RIGHT if answer in exercise.solutions else answer
        weights = {
            held: chance * outcomes[held].get(outcome, outcomes[held][OTHER])
            for held, chance in self._chances.items()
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
        doubts = self._doubts()
        # Making a question takes time, so only the most doubtful misreadings get new ones.
        rng = Random(f"{self._seed}/{len(self.asked)}")
        misreadings = rng.sample(self.teaching.misreadings, len(doubts))
        misreadings.sort(key=lambda misreading: -doubts[misreading.name])
        seen = {(exercise.prompt, exercise.view) for exercise in self.asked}
        for rank, misreading in enumerate(misreadings):
            if rank >= 2 and self._ready:
                break
            for number in rng.sample(range(VARIANTS), VARIANTS):
                exercise = practice.aimed_at(self.teaching, misreading, number)
                if exercise and (exercise.prompt, exercise.view) not in seen:
                    self._ready[exercise] = self._outcomes(exercise)
                    break
        fresh = (found for found in self._ready if (found.prompt, found.view) not in seen)
        return max(fresh, key=self._information, default=None)

    def _outcomes(self, exercise: Exercise) -> dict[Held, dict[str, float]]:
        """Under each hypothesis, the chance of a right answer and of each wrong one."""
        given = {
            name: [RIGHT if answer in exercise.solutions else answer for answer in ways]
            for name, ways in exercise.beliefs.items()
        }
        believed = (answer for row in given.values() for answer in row)
        named = list(dict.fromkeys([RIGHT, *believed, *sorted(exercise.slips)]))
        others = max(_choices(exercise) - len(named), 0.1)
        plain = PLAIN_SLIP if exercise.slips else 0
        stray = SLIP / max(len(named) + others - 1, 1)
        slipped = {
            answer: stray + (plain / len(exercise.slips) if answer in exercise.slips else 0)
            for answer in named[1:]
        }
        table = {}
        for held in self._chances:
            rows = (given[name] for name in sorted(held) if set(given.get(name, ())) - {RIGHT})
            meant = [answer for row in rows for answer in row] or [RIGHT]
            chances = {RIGHT: 0.0, OTHER: stray * others, **slipped}
            careful = 1 - SLIP - plain
            chances[RIGHT] += careful * (1 - STEADY)
            for answer in meant:
                chances[answer] += careful * STEADY / len(meant)
            table[held] = chances
        return table

    def _information(self, exercise: Exercise) -> float:
        """The mutual information of the answer and the hypothesis."""
        overall: defaultdict[str, float] = defaultdict(float)
        within = 0.0
        for held, outcomes in self._ready[exercise].items():
            for outcome, chance in outcomes.items():
                overall[outcome] += self._chances[held] * chance
                within += self._chances[held] * chance * log(chance)
        return within - sum(chance * log(chance) for chance in overall.values())


def _choices(exercise: Exercise) -> int:
    """How many answers a slip might land on. People slip to a near answer, so never many."""
    count = exercise.task.count_answers(exercise)
    return 5 if count is None else min(count - len(exercise.solutions) + 1, 5)
