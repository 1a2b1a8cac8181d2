"""The map itself: chapters, skills, and where to go on."""

from collections.abc import Callable

from markupsafe import Markup

from tutor.course.catalog import Course
from tutor.course.mastery import MASTERED
from tutor.pictures.scene import Scene
from widgets.apps.course.map.profiles import Profiles
from widgets.apps.course.progress import Progress
from widgets.shared.coach.rivals import Ladder
from widgets.ui.part import Part


class Overview(Part):
    mastered = MASTERED

    def __init__(
        self,
        course: Course,
        progress: Progress,
        open_at: Callable[..., object],
        profiles: Profiles | None,
    ) -> None:
        self.course = course
        self.teaching = course.teaching
        self.progress = progress
        self.open = open_at
        self.profiles = profiles
        self.ladder = Ladder(self.teaching.kit)
        self.cover = Markup(self.teaching.kit.cover(Scene(width=720, height=420)))
        self.next = progress.next_of(list(course.lessons.values()))
        self.done = sum(bool(progress.stars(lesson)) for lesson in course.lessons.values())
