"""The end of homework: the code to send to the teacher."""

from tutor.classroom.at_home.codes import HandIn
from tutor.language import _
from tutor.store.classroom.assigned_work import Assignment
from widgets.apps.course.activities.lesson_run import LessonRun
from widgets.apps.course.cards.card_view import Card


class HandInCard(Card):
    has_own_layout = True

    def __init__(self, work: Assignment, number: int, run: LessonRun) -> None:
        first = run.first_tries
        given, at = (
            [attempt.answer for attempt in first],
            max((attempt.at for attempt in first), default=0),
        )
        self.code = HandIn.of(work, number, run.lesson, given, at).code
        self.work = work
        self.number = number
        self.report = run.report
        self.say = _("Now send this code to your teacher")

    def save(self) -> None:
        self.download(f"homework-{self.work.due}-number-{self.number}.txt", f"{self.code}\n")
