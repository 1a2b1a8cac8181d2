"""One pupil's assignments, and how far they have got in each."""

from collections import defaultdict

from tutor.classroom import assignments
from tutor.classroom.assignments import AssignmentProgress
from tutor.store.classroom import assigned_work, classes, typed_marks
from tutor.store.classroom.assigned_work import Assignment
from tutor.store.classroom.classes import SchoolClass
from tutor.store.database import Store
from tutor.store.people import attempts
from tutor.store.people.attempts import Attempt


class OwnWork:
    """Each refresh reads only the attempts that are new."""

    def __init__(self, store: Store, person_id: str) -> None:
        self.store, self.person_id = store, person_id
        self.classes: list[SchoolClass] = []
        """Those that are not put away."""
        self.work: list[tuple[Assignment, AssignmentProgress]] = []
        """What is still to do comes first, by its due day."""
        self.epoch = ""
        self._last = 0
        self._by_context = defaultdict[str, list[Attempt]](list)

    def refresh(self) -> None:
        store = self.store
        with store.reading():
            self._take_new_attempts()
            joined = classes.joined(store, self.person_id)
            self.classes = [each for each in joined if not each.put_away]
            typed = typed_marks.of_pupil(store, self.person_id)
            found = [
                (
                    work,
                    assignments.progress(work, self._by_context[work.context], typed.get(work.id)),
                )
                for school_class in self.classes
                for work in assigned_work.of_class(store, school_class.id)
            ]
        self.work = sorted(found, key=lambda pair: (pair[1].is_settled, pair[0].due))

    def _take_new_attempts(self) -> None:
        epoch = attempts.epoch_of(self.store, self.person_id)
        if epoch != self.epoch:
            self.epoch, self._last = epoch, 0
            self._by_context.clear()
        new = attempts.of_person(self.store, self.person_id, after=self._last, assigned=True)
        for attempt in new:
            self._by_context[attempt.context].append(attempt)
            self._last = attempt.number
