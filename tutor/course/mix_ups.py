"""Which misreadings a learner holds: the one rule for the map, repairs, check-up and dashboard."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from tutor.course.exercise import Exercise, Verdict
from tutor.course.mastery import Answered, is_right_unaided

REPAIR = "repair:"
"""With a misreading's name, this is a repair's id and the context of its attempts."""

ENOUGH = 2
"""So many answers that fit a misreading show it, and so many right in a row clear it."""
DOUBTED = 0.5
"""What an answer counts for if something else explains it too, until its pattern comes back."""

Evidence = dict[str, dict[str, float]]
"""For each misreading, the exercises whose answers fit it, with the weight of each."""


def shown_by(exercise: Exercise, verdict: Verdict) -> tuple[str | None, dict[str, object]]:
    """What an attempt keeps for this rule: the misreading to blame, if any, and its details."""
    named, doubted = list(verdict.misreadings), list[str]()
    if verdict.in_doubt:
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
    blamed = {
        attempt.misreading
        for attempt in made
        if attempt.misreading and attempt.exercise in evidence.get(attempt.misreading, ())
    }
    return {*held(made), *blamed}


def suspects(attempts: Iterable[Answered], ref: str) -> set[str]:
    """The misreadings to name if the answer to this exercise fits them, whatever else it fits.

    Those are the ones that fitted the first answer to the last exercise that tested them.
    """
    trail = _Trail()
    for attempt in attempts:
        if attempt.exercise != ref:
            trail.follow(attempt)
    return set(trail.last_fit)


def _evidence(attempts: Iterable[Answered]) -> Evidence:
    trail = _Trail()
    for attempt in attempts:
        trail.follow(attempt)
    return trail.evidence


class _Trail:
    """What one learner's attempts have shown so far."""

    def __init__(self) -> None:
        self.evidence: Evidence = {}
        self.last_fit: dict[str, str] = {}
        """Each misreading that fitted when it was last tested, with that exercise."""
        self._right_in_a_row: Counter[str] = Counter()
        self._tried: set[tuple[str, str]] = set()
        self._by_skill: defaultdict[str, set[str]] = defaultdict(set)

    def follow(self, attempt: Answered) -> None:
        details, ref = attempt.details, attempt.exercise
        named = details.get("misreadings", [attempt.misreading]) if attempt.misreading else ()
        weights = dict.fromkeys(details.get("doubted", ()), DOUBTED) | dict.fromkeys(named, 1)
        is_first_try = (attempt.context, ref) not in self._tried
        self._tried.add((attempt.context, ref))
        if is_first_try:
            self._test(attempt, weights.keys())
        for name, weight in weights.items():
            refs = self.evidence.setdefault(name, {})
            refs[ref] = max(weight, refs.get(ref, 0))
            if is_first_try:
                earlier = self.last_fit.get(name, ref)
                if earlier != ref and earlier in refs:
                    refs[earlier] = refs[ref] = 1
                self.last_fit[name] = ref
            self._by_skill[attempt.skill].add(name)
            del self._right_in_a_row[name]
        # A check-up has tested for every misreading, so its last answer has the last word.
        if "findings" in details:
            self.evidence = {name: {f"findings {name}": ENOUGH} for name in details["findings"]}
            self.last_fit = dict.fromkeys(details["findings"], "")
            self._right_in_a_row.clear()

    def _test(self, attempt: Answered, fitting: Collection[str]) -> None:
        """Counts a first try against each misreading that it tests."""
        for name in _tested_by(attempt, self._by_skill[attempt.skill]):
            if name not in fitting:
                self.last_fit.pop(name, None)
            self._right_in_a_row[name] += 1
            if not is_right_unaided(attempt):
                del self._right_in_a_row[name]
            elif self._right_in_a_row[name] == ENOUGH:
                del self._right_in_a_row[name]
                self.evidence = _cleared(self.evidence, name)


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
