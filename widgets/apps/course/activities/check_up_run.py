"""The check-up, for someone who believes that they know the rules."""

from contextlib import suppress
from typing import TYPE_CHECKING

from tutor.course import checkup
from tutor.errors import BadInput
from widgets.apps.course.activities.activity import Activity
from widgets.apps.course.cards.ask import AskStage
from widgets.apps.course.cards.milestone import Action, Milestone

if TYPE_CHECKING:
    from widgets.apps.course.app import CourseMap

NAME = "checkup"


class CheckUpRun(Activity):
    most = checkup.MAX_QUESTIONS

    def __init__(self, app: "CourseMap") -> None:
        super().__init__(app, NAME, NAME, "Check-up")
        self.app = app
        self.test = checkup.CheckUp(self.teaching, self.seed + self.run)

    def start(self) -> None:
        if self.run:
            self._next()
            return
        lines = [
            f"Answer up to {self.most} questions, with no hints.",
            "At the end you will see any rule that you have mixed up.",
        ]
        self.card_view.put(
            Milestone("Do you know the rules?", lines, [Action("Start", self._again)])
        )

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
            self.card_view.put(self._ending())
        else:
            self.progress.keep(self.name, ref=exercise.ref)
            self.card_view.put(self.ask(exercise, self._next, AskStage.HELD))

    def _ending(self) -> Milestone:
        found = list(filter(None, map(self.teaching.misreading, self.test.findings())))
        answers = [self.look_back(exercise, self.start) for exercise in self.test.asked]
        right = sum(bool(answer.right) for answer in answers)
        lines = [f"{right} of {len(answers)} right. Pick one to see why."]
        choices = [self.app.to_map, Action("Do it again", self._again)]
        if found:
            rules = self.teaching.kit.rules
            repairs = [
                self.app.repair_of(each, f"Clear it up: {rules[each.rule].title}") for each in found
            ]
            told = [
                f"Your answers fit this wrong rule: “{each.belief}” The real rule: {each.truth}"
                for each in found
            ]
            title = "We found a mix-up" if len(found) == 1 else "We found some mix-ups"
            return Milestone(title, [*told, *lines], [*repairs, *choices], answers=answers)
        if right >= 0.8 * len(answers):
            return Milestone("No mix-ups found!", lines, choices, 3, answers)
        lines.insert(0, "No one wrong rule explains your answers. The lessons will help.")
        return Milestone("Some rules need another look", lines, choices, answers=answers)
