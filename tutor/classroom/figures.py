"""The dashboard's figures, kept up to date from only the attempts that are new."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from tutor.classroom import assignments
from tutor.classroom.assignments import AssignmentProgress
from tutor.classroom.topics import teaching_of
from tutor.course import mastery, mix_ups
from tutor.course.teaching import Misreading
from tutor.store.classroom import hand_ins, members, typed_marks
from tutor.store.classroom.assigned_work import Assignment
from tutor.store.classroom.hand_ins import Received
from tutor.store.classroom.members import Member
from tutor.store.classroom.typed_marks import TypedMark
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
        self.marked: list[Member] = []
        """The pupils, and those who have moved on to another class."""
        self.hand_ins: set[Received] = set()
        self.changes = 0
        """Goes up whenever anyone's attempts, or the pupils, have changed."""
        self._counts: dict[str, tuple[str, int]] = {}
        self._attempts: dict[str, list[Attempt]] = {}
        self._standings: dict[str, dict[str, PupilStanding]] = {}
        self._progress: dict[str, dict[tuple[object, ...], AssignmentProgress]] = {}
        self._typed: dict[str, dict[str, TypedMark]] = {}

    def refresh(self, everyone: Sequence[Member] | None = None) -> None:
        """Catches up with all of the class. `everyone` saves reading its members again."""
        with self.store.reading():
            if everyone is None:
                everyone = members.of_class(self.store, self.class_id, removed=True)
            marked = [pupil for pupil in everyone if pupil.moved or not pupil.removed]
            if marked != self.marked:
                self.changes += 1
            self.marked = marked
            self.pupils = [pupil for pupil in marked if not pupil.removed]
            self.hand_ins = hand_ins.of_class(self.store, self.class_id)
            self._typed = {}
            self.take_new_attempts()

    def take_new_attempts(self) -> set[str]:
        """Reads only the attempts that are new, and returns whose they are."""
        with self.store.reading():
            news = members.attempt_counts(self.store, self.class_id).items() - self._counts.items()
            for person_id, (epoch, count) in news:
                seen_epoch, seen = self._counts.get(person_id, ("", 0))
                if epoch != seen_epoch:
                    seen = 0
                    self._attempts.pop(person_id, None)
                if count:
                    new = attempts.of_person(self.store, person_id, after=seen)
                    self._attempts.setdefault(person_id, []).extend(new)
                self._standings.pop(person_id, None)
                self._progress.pop(person_id, None)
                self._counts[person_id] = epoch, count
                self.changes += 1
        return {person_id for person_id, _count in news}

    def attempts_of(self, pupil: Member) -> Sequence[Attempt]:
        return self._attempts.get(pupil.person_id, ())

    def standing(self, pupil: Member, game: str) -> PupilStanding:
        known = self._standings.setdefault(pupil.person_id, {})
        if game not in known:
            made = (attempt for attempt in self.attempts_of(pupil) if attempt.game == game)
            known[game] = _standing(as_given(made))
        return known[game]

    def skill_titles(self, game: str) -> dict[str, str]:
        """Names every skill, and then each theme of puzzles that someone has tried."""
        teaching = teaching_of(game)
        shown = set(teaching.skills).union(
            *(self.standing(pupil, game).known for pupil in self.marked)
        )
        return {name: title for name, title in teaching.titles.items() if name in shown}

    def typed(self, work_id: str, on_paper: bool = False) -> dict[str, TypedMark]:
        """Returns the marks that the teacher has typed for one piece of work, by person."""
        if work_id not in self._typed:
            self._typed[work_id] = typed_marks.of_work(self.store, work_id, on_paper)
        return self._typed[work_id]

    def progress_in(self, assignment: Assignment) -> dict[str, AssignmentProgress]:
        """Returns how far each pupil has got, and their mark, by person."""
        typed, today = self.typed(assignment.id), assignments.day_in(assignment.zone)
        found = {}
        for pupil in self.marked:
            known = self._progress.setdefault(pupil.person_id, {})
            own = typed.get(pupil.person_id)
            key = assignment.id, assignment.due, assignment.zone, today, own
            if key not in known:
                known[key] = assignments.progress(assignment, self.attempts_of(pupil), own)
            found[pupil.person_id] = known[key]
        return found

    def is_from_home(self, pupil: Member, assignment: Assignment) -> bool:
        whose = pupil.person_id, assignment.id
        return any((code.person_id, code.work_id) == whose for code in self.hand_ins)

    def misreadings(self, game: str) -> list[HeldMisreading]:
        """Lists those that any pupil may hold, the most widely held first."""
        once = defaultdict[str, list[str]](list)
        twice = Counter[str]()
        for pupil in self.pupils:
            standing = self.standing(pupil, game)
            if standing.suspected:
                twice.update(standing.holds)
            for name in standing.suspected:
                once[name].append(pupil.name)
        found = [
            HeldMisreading(each, len(once[each.name]), twice[each.name], once[each.name])
            for each in teaching_of(game).misreadings
            if each.name in once
        ]
        return sorted(found, key=lambda held: (-held.pupils, -held.repeatedly))

    def hardest(self, game: str) -> list[Difficulty]:
        """Lists the questions that two have tried and one got wrong, the hardest first."""
        firsts = defaultdict[str, dict[str, Attempt]](dict)
        for pupil in self.pupils:
            for attempt in self._attempts.get(pupil.person_id, ()):
                if attempt.game == game:
                    firsts[attempt.exercise].setdefault(pupil.person_id, attempt)
        found = [
            Difficulty(tries[0], len(tries), sum(map(mastery.is_right_unaided, tries)))
            for tries in (list(by_pupil.values()) for by_pupil in firsts.values())
        ]
        hard = (each for each in found if each.tried > 1 and each.right < each.tried)
        return sorted(hard, key=lambda each: (each.right / each.tried, -each.tried))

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
