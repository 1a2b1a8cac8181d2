"""Endless exercises from a seed, chosen to expose misreadings and to vary their answers."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import count, islice
from random import Random

from tutor.course.exercise import Exercise
from tutor.course.lesson import Lesson, Step
from tutor.course.puzzles import bank
from tutor.course.puzzles.puzzling import ANY_THEME
from tutor.course.teaching import LEVELS, Misreading, Teaching
from tutor.errors import BadInput
from tutor.language import _, cached, listed

AIMED, CYCLE = 3, 4
"""Of every four seeds in a row, three aim at one of the skill's misreadings, each in turn."""

# A draw stops at this many candidates, or sooner once enough draws have found at least one.
CANDIDATES = 5
ENOUGH_DRAWS = 30
MAX_DRAWS = 200
_FEW_DRAWS = 8
_FEW_TRIES = 5
_VARIES = 0.8
"""How often practice looks for an exercise whose answer is not the last one's."""
UNAIMED = "any-"
"""Before the skill, in the ref of an exercise that `drawn` has made."""


@cached(1024)
def generate(teaching: Teaching, skill: str, level: int, seed: int) -> Exercise:
    """The same arguments always give the same exercise. In place of a skill, it takes a theme."""
    if skill in teaching.themes or skill == ANY_THEME:
        return bank.from_third(teaching, skill, level, seed)
    _check_skill(teaching, skill)
    rng = Random(f"{skill}/{level}/{seed}")
    ref = f"{teaching.kit.name}/{skill}/{level}/{seed}"
    own = _misreadings(teaching, skill)
    cycle, phase = divmod(seed, CYCLE)
    aim = own[(cycle * AIMED + phase) % len(own)] if own and phase < AIMED else None
    steering = [misreading for misreading in teaching.misreadings if misreading.steers_practice]

    def exposes_any(exercise: Exercise) -> bool:
        return any(map(exercise.is_exposed, steering))

    wanted: list[Exercise] = []
    others: list[Exercise] = []
    for draws, exercise in _draws(teaching, skill, level, ref, rng):
        fits = phase >= AIMED or (exercise.is_exposed(aim) if aim else exposes_any(exercise))
        (wanted if fits else others).append(exercise)
        if len(wanted) >= CANDIDATES or (draws >= ENOUGH_DRAWS and (wanted or not aim)):
            break
    pool = wanted or list(filter(exposes_any, others)) or others
    if not pool:
        raise BadInput(_('No exercise could be made for "{skill}".', skill=skill))
    # Each answer is as likely as any other, however rare it is in random play.
    return rng.choice(list({exercise.solutions: exercise for exercise in pool}.values()))


@cached(2048)
def drawn(teaching: Teaching, skill: str, level: int, seed: int) -> Exercise:
    """The first exercise that a seed gives, aimed at nothing. It is far quicker to make."""
    _check_skill(teaching, skill)
    ref = f"{teaching.kit.name}/{UNAIMED}{skill}/{level}/{seed}"
    for _count, exercise in _draws(teaching, skill, level, ref, Random(ref)):
        return exercise
    raise BadInput(_('No exercise could be made for "{skill}".', skill=skill))


def next_in_practice(
    teaching: Teaching, skill: str, level: int, seed: int, last: Collection[str] = ()
) -> Exercise:
    """An exercise that is aimed as `generate` aims, from the first few draws that will do.

    It usually has another answer than `last`, so that guessing the commonest does not pay.
    """
    rng = Random(f"{skill}/{level}/{seed}")
    own = [wrong for wrong in teaching.misreadings if teaching.skill_of(wrong.rule) == skill]
    cycle, phase = divmod(seed, CYCLE)
    aims = [own[(cycle * AIMED + phase) % len(own)]] if own else teaching.misreadings
    avoided = set(last) if rng.random() < _VARIES else set()

    def faults(exercise: Exercise) -> tuple[bool, bool]:
        is_aimless = phase < AIMED and not any(map(exercise.is_exposed, aims))
        return is_aimless, not avoided.isdisjoint(exercise.solutions)

    tried: list[Exercise] = []
    for number in range(seed * _FEW_DRAWS, (seed + 1) * _FEW_DRAWS):
        tried.append(drawn(teaching, skill, level, number))
        if not any(faults(tried[-1])):
            break
    return min(tried, key=faults)


def _check_skill(teaching: Teaching, skill: str) -> None:
    if skill not in teaching.skills:
        raise BadInput(
            _(
                'There is no skill "{name}". Try {skills}.',
                name=skill[:40],
                skills=listed(teaching.skills, "or"),
            )
        )


def series(teaching: Teaching, skill: str, length: int, seed: int) -> list[Exercise]:
    """Exercises that rise from the first level to the last, avoiding repeats.

    It tries far harder to avoid the same ref, as work that asks one twice cannot be finished.
    """
    seeds = count(Random(seed).randrange(10**6) * CYCLE)
    found: list[Exercise] = []
    seen, refs = set(), set()
    for index in range(length):
        level = LEVELS[index * len(LEVELS) // max(length, len(LEVELS))]
        for tries, other in enumerate(islice(count(next(seeds), CYCLE * 10**6), MAX_DRAWS), 1):
            exercise = generate(teaching, skill, level, other)
            is_new = (exercise.prompt, exercise.view) not in seen
            if is_new or (tries >= _FEW_TRIES and exercise.ref not in refs):
                break
        seen.add((exercise.prompt, exercise.view))
        refs.add(exercise.ref)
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
    if not misreading.steers_practice:
        seeds = range(number * MAX_DRAWS, (number + 1) * MAX_DRAWS)
        found = (drawn(teaching, skill, LEVELS[seed % 2], seed) for seed in seeds)
        return next((exercise for exercise in found if exercise.is_exposed(misreading)), None)
    own = _misreadings(teaching, skill)
    cycle, phase = divmod(number * len(own) + own.index(misreading), AIMED)
    levels = (2, 3, 1)  # The first level often has too little on the board to go wrong with.
    tries = (generate(teaching, skill, level, cycle * CYCLE + phase) for level in levels)
    return next((exercise for exercise in tries if exercise.is_exposed(misreading)), None)


def _misreadings(teaching: Teaching, skill: str) -> list[Misreading]:
    """Those that a skill's practice aims at."""
    return [
        misreading
        for misreading in teaching.misreadings
        if misreading.steers_practice and teaching.skill_of(misreading.rule) == skill
    ]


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
