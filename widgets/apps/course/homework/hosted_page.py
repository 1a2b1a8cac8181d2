"""A lesson inside a school's platform, which keeps the work and the mark. See scorm.js."""

from tutor import games
from tutor.classroom.assignments import percent
from tutor.classroom.at_home.link import checksum
from tutor.course import catalog
from tutor.errors import BadInput
from tutor.lab import links
from tutor.language import _
from tutor.site import scorm_data
from tutor.site.scorm_data import Suspended
from widgets.apps.course.activities.lesson_run import LessonRun
from widgets.apps.course.assigned import Assigned
from widgets.apps.course.cards.milestone import Milestone
from widgets.apps.course.progress import Progress
from widgets.shared import person
from widgets.shared.page import Page
from widgets.shared.visit import Visit

_NAME = "hosted"


class HostedPage(Page):
    """Its store starts empty at each launch, and is filled from what the platform has kept."""

    def __init__(self, visit: Visit, game: str, lesson_id: str) -> None:
        teaching, me = games.described(game).teaching(), person.at(visit)
        self.lesson = catalog.course(teaching).lessons[lesson_id]
        super().__init__(visit, teaching.kit.title)
        self.asks = checksum(self.lesson)
        self.is_afresh = self.was_done = False
        try:
            text = visit.query.get("suspended")
            if text:
                self._resume(Progress(me, game), scorm_data.read(text))
        except BadInput:
            self.is_afresh = True
        self.assigned = Assigned(me, teaching, self.lesson, _NAME, None, ending=_ending)
        self.assigned.card_view.offers_lab = False

    @property
    def home(self) -> None:
        """The lesson is all that the package holds."""

    @property
    def report(self) -> dict[str, str]:
        """The values for the platform, by their names in SCORM."""
        run, asked = self.assigned.activity, self.lesson.exercises
        answers = []
        for exercise in asked:
            tries = run.progress.tries(_NAME, 0, exercise)
            solved = [attempt for attempt in tries[1:] if attempt.right]
            answers.append([attempt.answer for attempt in (*tries[:1], *solved[:1])])
        played = {step: list(moves) for step, moves in run.place.get("games", {}).items()}
        # With no question to answer, it is done by reaching its end.
        is_done = self.was_done = all(answers) and (bool(asked) or run.is_over or self.was_done)
        work = Suspended(
            asks=self.asks, step=run.index, answers=answers, games=played, done=is_done
        )
        values = {"cmi.suspend_data": scorm_data.write(work)}
        # A mark that grew with each answer would give an exam's verdicts away.
        if any(answers) and (is_done or not self.lesson.exam):
            mark = percent(sum(attempt.right for attempt in run.first_tries), len(asked))
            score = {"min": 0, "max": 100, "raw": mark}
            values |= {f"cmi.core.score.{name}": str(item) for name, item in score.items()}
        return values | {"cmi.core.lesson_status": "completed" if is_done else "incomplete"}

    def _resume(self, progress: Progress, work: Suspended) -> None:
        exercises = self.lesson.exercises
        if work.asks != self.asks or len(work.answers) != len(exercises):
            raise BadInput(links.DAMAGED())
        with progress.me.store.writing():
            for exercise, given in zip(exercises, work.answers, strict=True):
                for tries, answer in enumerate(given):
                    progress.record(_NAME, 0, tries, exercise, exercise.judge(answer), 0, {})
            progress.keep(_NAME, step=work.step, games=dict(work.games))
        self.was_done = work.done


def _ending(run: LessonRun) -> Milestone:
    lines = [*run.report, _("You can close this lesson now.")]
    return Milestone(_("All done!"), lines, [], run.stars, run.answers)
