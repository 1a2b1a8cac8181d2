"""Below the gradebook: the lessons that each pupil has finished, and the hardest questions."""

from contextlib import suppress

from tutor.classroom import assignments, topics
from tutor.classroom.figures import Difficulty
from tutor.course import catalog
from tutor.errors import BadInput
from tutor.store.people.course_places import finished_lessons
from widgets.apps.classroom.teaching.panel import Panel, TaughtClass

_HARDEST = 5


class Insights(Panel):
    def __init__(self, taught: TaughtClass) -> None:
        super().__init__(taught)
        self.finished: dict[str, list[str]] = {}
        """The titles of the course's lessons that each pupil has finished."""
        self.hardest: list[tuple[str, Difficulty]] = []
        self._made_from: object = None

    def memo(self) -> object:
        return self._made_from

    def refresh(self) -> None:
        taught = self.taught
        sources = taught.game, taught.figures.changes, taught.status.steps
        if sources == self._made_from:
            return
        lessons = catalog.built_in(topics.teaching_of(taught.game)).lessons
        with taught.store.reading():
            for pupil in taught.figures.pupils:
                done = finished_lessons(taught.store, pupil.person_id, taught.game)
                titles = [lesson.title for lesson in lessons.values() if lesson.id in done]
                self.finished[pupil.person_id] = titles
        self.hardest = []
        for question in taught.figures.hardest(taught.game)[:_HARDEST]:
            with suppress(BadInput):  # Its lesson may have been deleted.
                self.hardest.append((assignments.exercise_of(question.attempt).prompt, question))
        self._made_from = sources
