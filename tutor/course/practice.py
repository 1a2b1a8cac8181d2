"""Endless exercises from a seed, chosen to expose misreadings and to vary their answers."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from random import Random

from tutor.course.exercise import Exercise
from tutor.course.lesson import Lesson, Step
from tutor.course.teaching import LEVELS, Misreading, Teaching
from tutor.errors import BadInput
from tutor.language import _, cached, listed

AIMED, CYCLE = 3, 4
"""Of every four seeds in a row, three aim at one of the skill's misreadings, each in turn."""

# A draw stops at this many candidates, or sooner once enough draws have found at least one.
CANDIDATES, ENOUGH_DRAWS, MAX_DRAWS = 5, 30, 200


@cached(1024)
def generate(teaching: Teaching, skill: str, level: int, seed: int) -> Exercise:
    """The same arguments always give the same exercise."""
    if skill not in teaching.skills:
        raise BadInput(
            _(
                'There is no skill "{name}". Try {skills}.',
                name=skill[:40],
                skills=listed(teaching.skills, "or"),
            )
        )
    rng = Random(f"{skill}/{level}/{seed}")
    ref = f"{teaching.kit.name}/{skill}/{level}/{seed}"
    own = _misreadings(teaching, skill)
    cycle, phase = divmod(seed, CYCLE)
    aim = own[(cycle * AIMED + phase) % len(own)].name if own and phase < AIMED else None
    wanted: list[Exercise] = []
    others: list[Exercise] = []
    for draws, exercise in _draws(teaching, skill, level, ref, rng):
        fits = phase >= AIMED or (aim in exercise.exposes if aim else bool(exercise.exposes))
        (wanted if fits else others).append(exercise)
        if len(wanted) >= CANDIDATES or (draws >= ENOUGH_DRAWS and (wanted or not aim)):
            break
    pool = wanted or [exercise for exercise in others if exercise.exposes] or others
    if not pool:
        raise BadInput(_('No exercise could be made for "{skill}".', skill=skill))
    # Each answer is as likely as any other, however rare it is in random play.
    return rng.choice(list({exercise.solutions: exercise for exercise in pool}.values()))


def series(teaching: Teaching, skill: str, length: int, seed: int) -> list[Exercise]:
    """Exercises that rise from the first level to the last, avoiding repeats."""
    seeds = count(Random(seed).randrange(10**6) * CYCLE)
    found: list[Exercise] = []
    seen = set()
    for index in range(length):
        level = LEVELS[index * len(LEVELS) // max(length, len(LEVELS))]
        for other in islice(count(next(seeds), CYCLE * 10**6), 5):
            exercise = generate(teaching, skill, level, other)
            if (exercise.prompt, exercise.view) not in seen:
                break
        seen.add((exercise.prompt, exercise.view))
        found.append(exercise)
    return found


def retake(exam: Lesson, seed: int) -> Lesson:
    """Another paper: a fresh exercise of the same skill in the place of each question."""

    def fresh(step: Step, number: int) -> Step:
        if not isinstance(step, Exercise) or step.skill not in step.teaching.skills:
            return step
        return generate(step.teaching, step.skill, LEVELS[1], seed * len(exam.steps) + number)

    return replace(exam, build=lambda: [fresh(step, n) for n, step in enumerate(exam.steps)])


def aimed_at(teaching: Teaching, misreading: Misreading, number: int) -> Exercise | None:
    """One of an endless row of exercises that the misreading's believer gets wrong."""
    skill = teaching.skill_of(misreading.rule)
    if skill is None:
        return None
    own = _misreadings(teaching, skill)
    cycle, phase = divmod(number * len(own) + own.index(misreading), AIMED)
    levels = (2, 3, 1)  # The first level often has too little on the board to go wrong with.
    tries = (generate(teaching, skill, level, cycle * CYCLE + phase) for level in levels)
    return next((exercise for exercise in tries if misreading.name in exercise.exposes), None)


def _misreadings(teaching: Teaching, skill: str) -> list[Misreading]:
    return [found for found in teaching.misreadings if teaching.skill_of(found.rule) == skill]


def _draws(
    teaching: Teaching, skill: str, level: int, ref: str, rng: Random
) -> Iterator[tuple[int, Exercise]]:
    for draws in range(1, MAX_DRAWS + 1):
        try:
            question = teaching.skills[skill].draw(rng, level)
            if question is None:
                continue
            exercise = Exercise(ref, teaching, question, (question.rule or skill,))
            # A goal that every move reaches asks nothing.
            if exercise.solutions and len(exercise.solutions) != len(exercise.lines):
                yield draws, exercise
        except BadInput:
            continue
