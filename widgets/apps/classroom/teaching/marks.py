"""The gradebook's tab: marks to type and export, lessons finished, and the hardest questions."""

from contextlib import suppress

from tutor.classroom import assignments, gradebook, topics
from tutor.classroom.figures import Difficulty
from tutor.classroom.gradebook import Gradebook
from tutor.course import catalog
from tutor.errors import BadInput
from tutor.store.classroom import typed_marks
from tutor.store.people.course_places import finished_lessons
from widgets.apps.classroom.teaching.panel import Panel, TaughtClass

_HARDEST = 5


class Marks(Panel):
    scales, most = gradebook.SCALES, gradebook.MOST_POINTS

    def __init__(self, taught: TaughtClass) -> None:
        super().__init__(taught)
        self.book = Gradebook(taught.figures, gradebook.POINTS)
        self.finished: dict[str, list[str]] = {}
        """The titles of the course's lessons that each pupil has finished."""
        self.hardest: list[tuple[str, Difficulty]] = []
        self.deleting = ""

    def refresh(self) -> None:
        taught = self.taught
        self.book = Gradebook(taught.figures, self.book.scale)
        lessons = catalog.built_in(topics.teaching_of(taught.game)).lessons
        with taught.store.reading():
            for pupil in taught.figures.pupils:
                done = finished_lessons(taught.store, pupil.person_id, taught.game)
                self.finished[pupil.person_id] = [lessons[n].title for n in lessons if n in done]
        self.hardest = []
        for question in taught.figures.hardest(taught.game)[:_HARDEST]:
            with suppress(BadInput):  # Its lesson may have been deleted.
                self.hardest.append((assignments.exercise_of(question.attempt).prompt, question))

    def rescale(self, scale: int) -> None:
        self.book.scale = scale

    def enter(self, person_id: str, work_id: str, value: str) -> None:
        pupil = next(it for it in self.taught.figures.pupils if it.person_id == person_id)
        self.book.enter(pupil, next(it for it in self.book.columns if it.id == work_id), value)
        self.reload()

    def add_paper(self, form: dict[str, str]) -> None:
        self.book.add_paper(form.get("title", ""), form.get("size", ""))
        self.reload()

    def ask_to_delete(self, paper_id: str = "") -> None:
        self.deleting = paper_id

    def delete(self) -> None:
        typed_marks.delete_paper(self.taught.store, self.taught.class_id, self.deleting)
        self.deleting = ""
        self.reload()

    def save(self, kind: str) -> None:
        self.reload()
        shapes = {"Moodle": self.book.for_moodle, "Canvas": self.book.for_canvas}
        if kind in shapes:
            self.export("csv", {kind: shapes[kind]()})
        else:
            self.export(kind, {"Marks": self.book.plain()})
