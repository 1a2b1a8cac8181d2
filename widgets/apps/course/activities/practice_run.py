"""Endless practice of one skill, or a mixed review of the weak and the old ones."""

import time
from contextlib import suppress

from tutor.course import mastery, practice
from tutor.course.exercise import Exercise
from tutor.errors import BadInput
from tutor.language import _
from widgets.apps.course.activities.activity import Activity, CourseHost
from widgets.apps.course.cards.milestone import Action, Milestone

PREFIX, REVIEW = "practice:", "review"


class PracticeRun(Activity):
    """Each exercise is a run of its own."""

    mastered = mastery.MASTERED

    def __init__(self, app: CourseHost, skill: str | None) -> None:
        self.app, self.skill = app, skill
        if skill is None:
            super().__init__(app, REVIEW, "review", _("Mixed review"))
        elif skill in app.teaching.skills:
            super().__init__(app, PREFIX + skill, "practice", _("Practice"))
        else:
            raise BadInput(_('There is no skill "{name}".', name=skill[:40]))

    def start(self) -> None:
        self.run = self.place.get("run", 0)
        try:
            self.exercise = self.app.course.exercise(self.place.get("ref", ""))
        except BadInput:
            self.exercise = self._draw()
        self._was_mastered = self.known >= mastery.MASTERED
        self.card_view.put(self.ask(self.exercise, self._next))

    @property
    def known(self) -> float:
        return self.progress.mastery.get(self.exercise.skill, 0.0)

    @property
    def tries(self) -> int:
        return self.progress.next_try(self.context, self.run, self.exercise)

    @property
    def skill_title(self) -> str:
        return str(self.teaching.skills[self.exercise.skill].title)

    def make_ahead(self) -> bool:
        """While the learner reads their verdict. What has been drawn is kept for the next step."""
        with suppress(BadInput):
            self._upcoming()
        return False

    def _upcoming(self) -> Exercise:
        attempts = self.progress.told
        skill = self.skill or mastery.to_review(self.teaching, attempts, time.time())
        level = mastery.level_for(self.progress.mastery.get(skill, 0))
        seed = self.seed * practice.CYCLE + self.run + 1
        last = next((attempt for attempt in reversed(attempts) if attempt.right), None)
        answers = [str(last.answer)] if last else []
        return practice.next_in_practice(self.teaching, skill, level, seed, answers)

    def _draw(self) -> Exercise:
        exercise = self._upcoming()
        self.progress.keep(self.name, run=self.run + 1, ref=exercise.ref, hints={})
        self.run += 1
        return exercise

    def _next(self) -> None:
        self.progress.refresh()
        if self.place["run"] == self.run:  # Otherwise another tab has drawn the next one already.
            self._draw()
        if self._was_mastered or self.known < mastery.MASTERED:
            self.app.offer_repair(self.start)
            return
        choices = [Action(_("Keep going"), self.start), self.app.to_map]
        self.card_view.put(Milestone(_("Skill mastered!"), [self.skill_title], choices, stars=3))
