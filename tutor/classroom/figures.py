"""The dashboard's figures, kept up to date from only the attempts that are new."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from tutor.classroom import assignments
from tutor.classroom.assignments import AssignmentProgress
from tutor.classroom.topics import teaching_of
from tutor.course import mastery, mix_ups
from tutor.course.teaching import Misreading
from tutor.store.classroom import hand_ins, members
from tutor.store.classroom.assigned_work import Assignment
from tutor.store.classroom.hand_ins import Received
from tutor.store.classroom.members import Member
from tutor.store.database import Store
from tutor.store.people import attempts
from tutor.store.people.attempts import Attempt, as_given

STUCK, OF_LAST = 3, 4
"""A pupil is stuck when this many of their last few answers, and the very last, were wrong."""


class PupilStanding(NamedTuple):
    """One pupil in one game."""

    known: dict[str, float]
    stuck: bool
    holds: frozenset[str]
    """The misreadings that explain two of their answers."""
    suspected: frozenset[str]
    """Those, and the ones that explain a single answer."""
    wrong: Sequence[Attempt]
    """Newest first."""


class HeldMisreading(NamedTuple):
    misreading: Misreading
    pupils: int
    repeatedly: int
    names: Sequence[str]


class Difficulty(NamedTuple):
    """How the class did at one question, at each pupil's first try."""

    attempt: Attempt
    """One of them, which says what the question was."""
    tried: int
    right: int


class Figures:
    def __init__(self, store: Store, class_id: str) -> None:
        self.store, self.class_id = store, class_id
        self.pupils: list[Member] = []
        self.hand_ins: set[Received] = set()
        self._attempts: dict[str, list[Attempt]] = {}
        self._counts: dict[str, tuple[str, int]] = {}
        self._standings: dict[str, dict[str, PupilStanding]] = {}

    def refresh(self) -> None:
        with self.store.reading():
            self.hand_ins = hand_ins.of_class(self.store, self.class_id)
            self.pupils = members.of_class(self.store, self.class_id)
            counts = members.attempt_counts(self.store, self.class_id)
            for person_id, (epoch, count) in counts.items() - self._counts.items():
                seen_epoch, seen = self._counts.get(person_id, ("", 0))
                if epoch != seen_epoch:
                    seen = 0
                    self._attempts.pop(person_id, None)
                if count:
                    new = attempts.of_person(self.store, person_id, after=seen)
                    self._attempts.setdefault(person_id, []).extend(new)
                self._standings.pop(person_id, None)
                self._counts[person_id] = epoch, count

    def standing(self, pupil: Member, game: str) -> PupilStanding:
        known = self._standings.setdefault(pupil.person_id, {})
        if game not in known:
            made = self._attempts.get(pupil.person_id, ())
            known[game] = _standing(as_given(it for it in made if it.game == game))
        return known[game]

    def progress(self, pupil: Member, assignment: Assignment) -> AssignmentProgress:
        return assignments.progress(assignment, self._attempts.get(pupil.person_id, ()))

    def is_from_home(self, pupil: Member, assignment: Assignment) -> bool:
        whose = pupil.person_id, assignment.id
        return any((it.person_id, it.work_id) == whose for it in self.hand_ins)

    def misreadings(self, game: str) -> list[HeldMisreading]:
        """The most widely held first."""
        standings = [self.standing(pupil, game) for pupil in self.pupils]
        once = defaultdict[str, list[str]](list)
        for pupil, standing in zip(self.pupils, standings, strict=True):
            for name in standing.suspected:
                once[name].append(pupil.name)
        twice = Counter(name for standing in standings for name in standing.holds)
        found = (
            HeldMisreading(m, len(once[m.name]), twice[m.name], once[m.name])
            for m in teaching_of(game).misreadings
        )
        held = (it for it in found if it.pupils)
        return sorted(held, key=lambda it: (-it.pupils, -it.repeatedly))

    def hardest(self, game: str) -> list[Difficulty]:
        """Those that two or more have tried and someone got wrong, the least often right first."""
        firsts = defaultdict[str, dict[str, Attempt]](dict)
        for pupil in self.pupils:
            for attempt in self._attempts.get(pupil.person_id, ()):
                if attempt.game == game:
                    firsts[attempt.exercise].setdefault(pupil.person_id, attempt)
        found = [
            Difficulty(tries[0], len(tries), sum(map(mastery.is_right_unaided, tries)))
            for tries in (list(by_pupil.values()) for by_pupil in firsts.values())
        ]
        hard = (it for it in found if it.right < it.tried > 1)
        return sorted(hard, key=lambda it: (it.right / it.tried, -it.tried))

    def busiest_game(self) -> str | None:
        """The game of the latest answer that anyone gave."""
        latest = [made[-1] for made in self._attempts.values() if made]
        return max(latest, key=lambda attempt: attempt.at).game if latest else None


def _standing(made: Sequence[Attempt]) -> PupilStanding:
    known = mastery.mastery(made)
    holds, suspected = frozenset(mix_ups.held(made)), frozenset(mix_ups.suspected(made))
    stuck = sum(not attempt.right for attempt in made[-OF_LAST:]) >= STUCK and not made[-1].right
    wrong = [attempt for attempt in reversed(made) if not attempt.right]
    return PupilStanding(known, stuck, holds, suspected, wrong)
