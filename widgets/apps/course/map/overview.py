"""The map itself: chapters, skills, and where to go on."""

from typing import TYPE_CHECKING

from markupsafe import Markup

from tutor.course.lesson import Lesson
from tutor.pictures.scene import Scene
from widgets.apps.course.activities.course_lesson import PREFIX
from widgets.apps.course.map.profiles import Profiles
from widgets.ui.part import Part

if TYPE_CHECKING:
    from widgets.apps.course.app import CourseMap


class Overview(Part):
    def __init__(self, app: "CourseMap") -> None:
        self.app, self.course, self.progress = app, app.course, app.progress
        self.profiles = Profiles(app.progress.me, app.become)
        self.cover = Markup(app.teaching.kit.cover(Scene(width=720, height=420)))
        self.next = app.next_of(list(self.course.lessons.values()))

    def stars(self, lesson: Lesson) -> int:
        return int(self.progress.place(PREFIX + lesson.id).get("stars", 0))

    @property
    def done(self) -> int:
        return sum(bool(self.stars(lesson)) for lesson in self.course.lessons.values())
