"""A lesson, exam or repair inside the course: it earns stars, and leads on."""

from functools import partial
from typing import TYPE_CHECKING

from tutor.course import repair
from tutor.course.lesson import Lesson
from widgets.course.lesson_run import LessonRun
from widgets.course.milestone import Choice, Milestone

if TYPE_CHECKING:
    from widgets.course.app import CourseMap

PREFIX = "lesson:"


class CourseLesson(LessonRun):
    def __init__(self, app: "CourseMap", lesson: Lesson) -> None:
        self.app, self.is_repair = app, lesson.id.startswith(repair.PREFIX)
        if self.is_repair:
            super().__init__(app, lesson, lesson.id, lesson.id)
        else:
            super().__init__(app, lesson, PREFIX + lesson.id, "exam" if lesson.exam else "lesson")

    def keep(self, index: int) -> None:
        stars = max(self.stars if index == len(self.steps) else 0, self.place.get("stars", 0))
        self.progress.keep(self.name, is_lesson=not self.is_repair, step=index, stars=stars)
        self.index = index

    def go_on(self, index: int) -> None:
        self.keep(index)
        if self.is_repair or self.lesson.exam:
            self.start()
        else:
            self.app.offer_repair(self.start)

    def ending(self) -> Milestone:
        app, stars = self.app, self.stars
        if self.is_repair:
            back = self.place.get("back", "map")
            choices = [Choice("Go on", partial(app.open, back))]
            if stars < 3:
                choices.append(Choice("Try three more", partial(app.open, self.name, back)))
            title = "Cleared up!" if stars == 3 else "Getting there"
            return Milestone(title, self.report, choices, stars)
        lessons = list(app.course.lessons.values())
        choices = [
            Choice(f"Next: {lesson.title}", partial(app.open, PREFIX + lesson.id))
            for lesson in lessons[lessons.index(self.lesson) + 1 :][:1]
        ]
        choices += [app.to_map, Choice("Do it again", self._again)]
        if self.lesson.exam:
            title = "You are a referee!" if stars == 3 else "The exam is over"
        elif self.lesson is app.course.chapter_of(self.lesson).lessons[-1]:
            title = "Chapter done!"
        else:
            title = "Lesson done!"
        return Milestone(title, self.report, choices, stars, self.answers)

    def _again(self) -> None:
        self.progress.keep(self.name, run=self.run + 1, step=0, hints={}, games={})
        self.run, self.index = self.run + 1, 0
        self.start()
