"""A lesson, exam or repair inside the course: it earns stars, and leads on."""

from functools import partial

from tutor.course import mix_ups, practice
from tutor.course.lesson import Lesson, Show
from tutor.language import _
from tutor.store.people.course_places import LESSON
from widgets.apps.course.activities.activity import CourseHost
from widgets.apps.course.activities.lesson_run import LessonRun
from widgets.apps.course.cards.milestone import Action, Milestone
from widgets.apps.course.cards.set_card import SetCard
from widgets.apps.course.puzzles import puzzle_run


class CourseLesson(LessonRun):
    def __init__(self, app: CourseHost, lesson: Lesson) -> None:
        self.app, self.is_repair = app, lesson.id.startswith(mix_ups.REPAIR)
        if self.is_repair:
            super().__init__(app, lesson, lesson.id, lesson.id)
        else:
            super().__init__(app, lesson, LESSON + lesson.id, "exam" if lesson.exam else "lesson")
        self._paper = lesson
        self._take_paper()

    def _take_paper(self) -> None:
        if self._paper.exam and self.run:
            self.lesson = practice.retake(self._paper, self.seed + self.run)
            self.steps = self.lesson.steps

    def start(self) -> None:
        """A lesson that is set for marks is done there first, or it would give its answers away."""
        withheld = self.progress.withheld()
        work, others = withheld.lesson(self.lesson), [self.app.to_map]
        if work is None and not self.is_over:
            work = withheld.step(self.steps[self.index])
            others.insert(0, Action(_("Skip"), partial(self.go, self.index + 1)))
        if work is None:
            super().start()
        else:
            self.card_view.put(SetCard(self.progress.me.visit, work, others))

    def keep(self, index: int) -> None:
        # A last step that only shows something leaves nothing more to do.
        last = len(self.steps) - 1 if isinstance(self.steps[-1], Show) else len(self.steps)
        self._credit(index, index >= last)
        self.index = index

    def answered(self) -> None:
        self._credit(self.index, self.index >= len(self.steps) - 1)

    def _credit(self, index: int, is_finished: bool) -> None:
        stars = max(self.stars if is_finished else 0, self.place.get("stars", 0))
        self.progress.keep(self.name, is_lesson=not self.is_repair, step=index, stars=stars)

    def go_on(self, index: int) -> None:
        self.keep(index)
        if self.is_repair or self.lesson.exam:
            self.start()
        else:
            self.app.offer_repair(self.start)

    def exits(self) -> list[Action]:
        app = self.app
        if self.is_repair:
            return [Action(_("Go on"), partial(app.open, self.place.get("back", "map")))]
        lessons = list(app.course.lessons.values())
        later = lessons[lessons.index(self._paper) + 1 :]
        onward = (
            Action(_("Next: {lesson}", lesson=to.title), partial(app.open, LESSON + to.id))
            for to in later[:1]
        )
        if self.lesson.id in self.teaching.themes:
            more = partial(app.open, puzzle_run.PREFIX + self.lesson.id)
            return [Action(_("Puzzles like these"), more), *onward, app.to_map]
        return [*onward, app.to_map]

    def ending(self) -> Milestone:
        stars, again = self.stars, Action(_("Do it again"), self._again)
        if self.is_repair:
            name = self.name.removeprefix(mix_ups.REPAIR)
            is_held = name in mix_ups.held(self.progress.told)
            title = _("Getting there") if is_held or not stars else _("Cleared up!")
            back = self.place.get("back", "map")
            again = Action(_("Try three more"), partial(self.app.open, self.name, back))
        elif self.lesson.exam:
            title = _("You are a referee!") if stars == 3 else _("The exam is over")
        elif not stars:
            return Milestone(_("This one needs another go"), self.report, [again, *self.exits()])
        elif all(map(self.progress.stars, self.app.course.chapter_of(self.lesson).lessons)):
            title = _("Chapter done!")
        else:
            title = _("Lesson done!")
        return Milestone(title, self.report, [*self.exits(), again], stars, self.answers)

    def _again(self) -> None:
        self.progress.keep(self.name, run=self.run + 1, step=0, hints={}, games={})
        self.run, self.index = self.run + 1, 0
        self._take_paper()
        self.start()
