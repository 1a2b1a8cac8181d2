"""Which misreadings a learner holds: the one rule for the map, repairs, check-up and dashboard."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from tutor.course.exercise import Exercise, Verdict
from tutor.course.mastery import Answered, is_right_unaided

REPAIR = "repair:"
"""With a misreading's name, this is a repair's id and the context of its attempts."""

ENOUGH = 2
"""So many answers that fit a misreading show it, and so many right in a row clear it."""
DOUBTED = 0.5
"""What an answer counts for if a plain slip gives it too."""

Evidence = dict[str, dict[str, float]]
"""For each misreading, the exercises whose answers fit it, with the weight of each."""


def shown_by(exercise: Exercise, verdict: Verdict) -> tuple[str | None, dict[str, object]]:
    """What an attempt keeps for this rule: the misreading to blame, if any, and its details."""
    named, doubted = list(verdict.misreadings), list[str]()
    if verdict.may_be_slip:
        named, doubted = doubted, named
    return next(iter(named), None), {
        "misreadings": named,
        "doubted": doubted,
        "exposes": exercise.exposes,
    }


def held(attempts: Iterable[Answered]) -> list[str]:
    """The likeliest comes first. One that only explains the same answers as another is left out."""
    evidence = _evidence(attempts)
    found: list[str] = []
    covered: set[str] = set()
    for name in sorted(evidence, key=lambda name: -sum(evidence[name].values())):
        if sum(weight for ref, weight in evidence[name].items() if ref not in covered) >= ENOUGH:
            found.append(name)
            covered |= evidence[name].keys()
    return found


def suspected(attempts: Iterable[Answered]) -> set[str]:
    """Those that are held, and those that explain a wrong answer better than any other does."""
    made = list(attempts)
    evidence = _evidence(made)
    blamed = {it.misreading for it in made if it.exercise in evidence.get(it.misreading or "", ())}
    return {*held(made), *filter(None, blamed)}


def _evidence(attempts: Iterable[Answered]) -> Evidence:
    evidence: Evidence = {}
    streaks: Counter[str] = Counter()
    tried = set()
    by_skill: defaultdict[str, set[str]] = defaultdict(set)
    for attempt in attempts:
        details, ref = attempt.details, attempt.exercise
        if (attempt.context, ref) not in tried:
            tried.add((attempt.context, ref))
            for name in _tested_by(attempt, by_skill[attempt.skill]):
                streaks[name] = streaks[name] + 1 if is_right_unaided(attempt) else 0
                if streaks[name] == ENOUGH:
                    del streaks[name]
                    evidence = _cleared(evidence, name)
        named = details.get("misreadings", [attempt.misreading]) if attempt.misreading else ()
        for name, weight in (
            dict.fromkeys(details.get("doubted", ()), DOUBTED) | dict.fromkeys(named, 1)
        ).items():
            evidence.setdefault(name, {})[ref] = weight
            by_skill[attempt.skill].add(name)
            del streaks[name]
        # A check-up has tested for every misreading, so its last answer has the last word.
        if "findings" in details:
            evidence = {name: {f"findings {name}": ENOUGH} for name in details["findings"]}
            streaks.clear()
    return evidence


def _tested_by(attempt: Answered, of_its_skill: set[str]) -> set[str]:
    """The misreadings whose believer could not have got this exercise right.

    An attempt stored without that tests those that have shown in its skill.
    """
    if attempt.context.startswith(REPAIR):
        return {attempt.context.removeprefix(REPAIR), *attempt.details.get("exposes", ())}
    return set(attempt.details.get("exposes", of_its_skill))


def _cleared(evidence: Evidence, name: str) -> Evidence:
    """Its answers are accounted for, so they no longer count toward any other."""
    mended = evidence.get(name, {})
    return {
        other: {ref: weight for ref, weight in refs.items() if ref not in mended}
        for other, refs in evidence.items()
    }
