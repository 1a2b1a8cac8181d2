"""How well the check-up finds what simulated learners believe.

python -m tests.benchmarks.checkup [RUNS]    RUNS learners for each misreading
"""

import sys
from collections import Counter
from itertools import combinations
from random import Random
from statistics import mean

from tutor import games
from tutor.coach.estimates import rate
from tutor.course.checkup import CheckUp
from tutor.course.tasks import MakeMoves, Number, Pick, PickAll

SLIPS, FORGETS, WAVERS = 0.1, 0.25, 0.7


def meant(exercise, held, rng):
    """The answer of a learner who holds these misreadings and makes no slip."""
    wrong = [
        answer
        for name in held
        if set(ways := exercise.beliefs.get(name, ())) - set(exercise.solutions)
        for answer in ways
    ]
    return rng.choice(wrong or exercise.solutions)


def slipped(exercise, answer, rng):
    """Another answer, which may by chance be the right one or some misreading's."""
    match task := exercise.task:
        case Number():
            others = [str(int(answer) + by) for by in (-2, -1, 1, 2) if int(answer) + by >= 0]
        case Pick():
            others = [*task.regions, *task.buttons]
        case PickAll():
            others = [exercise.write(exercise.read(answer) ^ {name}) for name in task.regions]
        case MakeMoves():
            others = list(exercise.lines)
    return rng.choice(sorted(set(others) - {answer}) or [answer])


def sit(teaching, held, seed, slips=SLIPS, steady=1.0, forgets=0.0):
    """The findings for one simulated learner, and the number of questions that it took.

    It applies its wrong rules with the chance `steady`. Where it can forget an item or be off by
    one, it does so with the chance `forgets`.
    """
    rng, checkup = Random(f"{held}/{seed}"), CheckUp(teaching, seed)
    while exercise := checkup.next():
        answer = meant(exercise, held if rng.random() < steady else [], rng)
        if exercise.slips and rng.random() < forgets:
            answer = rng.choice(sorted(exercise.slips))
        checkup.observe(
            exercise, slipped(exercise, answer, rng) if rng.random() < slips else answer
        )
    return set(checkup.findings()), len(checkup.asked)


def share(hits):
    """A share with its 95% Wilson interval."""
    found = rate(hits)
    return f"{found.mean:.1%} ({found.low:.1%} to {found.high:.1%}) of {found.samples}"


def report(game, runs):
    teaching = games.described(game).teaching()
    names = [misreading.name for misreading in teaching.misreadings]
    print(teaching.kit.title)
    named, lengths = [], []
    for index, name in enumerate(names):
        sat = [sit(teaching, [name], index * runs + run) for run in range(runs)]
        hits = [found == {name} for found, _ in sat]
        confused = Counter(other for found, _ in sat for other in found - {name})
        print(f"  {name:24} {mean(hits):4.0%}  named wrongly: {dict(confused) or 'none'}")
        named += hits
        lengths += [length for _, length in sat]
    clear = [sit(teaching, [], seed) for seed in range(10 * runs)]
    pairs = [
        sit(teaching, pair, n)[0] == set(pair) for n, pair in enumerate(combinations(names, 2))
    ]
    forgetful = [sit(teaching, [], seed, 0, forgets=FORGETS)[0] for seed in range(10 * runs)]
    wavering = [
        name in sit(teaching, [name], index * runs + run, steady=WAVERS)[0]
        for index, name in enumerate(names)
        for run in range(runs)
    ]
    print(f"  forgetful, and is accused:        {share([bool(found) for found in forgetful])}")
    print(f"  holds one 70% of the time, found: {share(wavering)}")
    print(f"  holds one, and it alone is named: {share(named)}")
    print(f"  holds none, and is accused:       {share([bool(found) for found, _ in clear])}")
    print(f"  holds two, and both are named:    {share(pairs)}")
    print(f"  questions: {mean(lengths):.1f} with one, {mean(n for _, n in clear):.1f} with none")


if __name__ == "__main__":
    for game in games.NAMES:
        report(game, int(sys.argv[1]) if sys.argv[1:] else 100)
