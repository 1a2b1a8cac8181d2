"""The check-up, for someone who believes that they know the rules."""

from contextlib import suppress

from tutor.course import checkup, repair
from tutor.course.exercise import Exercise, Verdict
from tutor.errors import BadInput
from tutor.files import Json
from tutor.language import _, ngettext
from widgets.apps.course.activities.activity import Activity, CourseHost
from widgets.apps.course.cards.ask import Ask, AskStage
from widgets.apps.course.cards.milestone import Action, Milestone

NAME = "checkup"


class CheckUpRun(Activity):
    most = checkup.MAX_QUESTIONS

    def __init__(self, app: CourseHost) -> None:
        super().__init__(app, NAME, NAME, _("Check-up"))
        self.app = app
        self.test = checkup.CheckUp(self.teaching, self.seed + self.run)

    @property
    def is_asking(self) -> bool:
        card = self.card_view.card
        return isinstance(card, Ask) and card.stage is AskStage.HELD

    def start(self) -> None:
        if self.run:
            self._next()
            return
        lines = [
            _("Answer up to {most} questions, with no hints.", most=self.most),
            _("At the end you will see any rule that you have mixed up."),
        ]
        self.card_view.put(
            Milestone(_("Do you know the rules?"), lines, [Action(_("Start"), self._again)])
        )

    def conclusion(self, exercise: Exercise, verdict: Verdict) -> Json:
        after = self.test.after(exercise, verdict.answer)
        return {"findings": after.findings()} if after.is_over else {}

    def _again(self) -> None:
        self.progress.keep(self.name, run=self.run + 1, ref="")
        self.run += 1
        self.test = checkup.CheckUp(self.teaching, self.seed + self.run)
        self._next()

    def _next(self) -> None:
        self.progress.refresh()
        course, asked = self.app.course, {exercise.ref for exercise in self.test.asked}
        for attempt in self.progress.attempts:
            is_ours = attempt.context == self.context and attempt.details.get("run") == self.run
            if is_ours and attempt.exercise not in asked:
                asked.add(attempt.exercise)
                with suppress(BadInput):  # A later version may no longer have this skill.
                    self.test.observe(course.exercise(attempt.exercise), attempt.answer)
        waiting = self.place.get("ref")
        exercise = (
            course.exercise(waiting) if waiting and waiting not in asked else self.test.next()
        )
        if exercise is None:
            self.reveal()
            self.card_view.put(self._ending())
        else:
            self.progress.keep(self.name, ref=exercise.ref)
            self.card_view.put(self.ask(exercise, self._next, AskStage.HELD))

    def _ending(self) -> Milestone:
        found = self.progress.repairs(self.teaching)
        answers = [self.look_back(exercise, self.start) for exercise in self.test.asked]
        right = sum(bool(answer.right) for answer in answers)
        lines = [
            _("{right} of {asked} right. Pick one to see why.", right=right, asked=len(answers))
        ]
        choices = [self.app.to_map, Action(_("Do it again"), self._again)]
        if found:
            repairs = [
                self.app.repair_of(misreading, repair.title(self.teaching, misreading))
                for misreading in found
            ]
            told = [
                _(
                    "Your answers fit this wrong rule: “{belief}” The real rule: {truth}",
                    belief=misreading.belief,
                    truth=misreading.truth,
                )
                for misreading in found
            ]
            title = ngettext("We found a mix-up", "We found some mix-ups", len(found))
            return Milestone(title, [*told, *lines], [*repairs, *choices], answers=answers)
        if right >= 0.8 * len(answers):
            return Milestone(_("No mix-ups found!"), lines, choices, 3, answers)
        lines.insert(0, _("No one wrong rule explains your answers. The lessons will help."))
        return Milestone(_("Some rules need another look"), lines, choices, answers=answers)
