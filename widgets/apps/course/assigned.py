"""A lesson that a teacher has set, to be shown inside another app."""

from collections.abc import Callable

from tutor.course.lesson import Lesson
from tutor.course.teaching import Teaching
from tutor.language import _
from widgets.apps.course.activities.lesson_run import LessonRun
from widgets.apps.course.cards.card_view import Card, CardView
from widgets.apps.course.cards.milestone import Action, Milestone
from widgets.apps.course.progress import Progress
from widgets.shared.person import Me
from widgets.ui.part import Part


class Assigned(Part):
    """Attempts are saved under `context`. No hint or lab is offered before a first answer."""

    def __init__(
        self,
        me: Me,
        teaching: Teaching,
        lesson: Lesson,
        context: str,
        leave: Callable[[], object] | None,
        way_back: str = "",
        ending: Callable[[LessonRun], Card] | None = None,
    ) -> None:
        """Outside a class, `way_back` says what `leave` does, and `ending` makes the last card."""
        self.way_back = way_back or _("My class")
        self.teaching, self.card_view = teaching, CardView(teaching.kit)
        self.progress = Progress(me, teaching.kit.name)
        self.activity = _AssignedRun(self, lesson, context, context)
        label = _("Back") if way_back else _("Back to my class")
        self.activity.ways_out = [Action(label, leave)] if leave else []
        self.activity.own_ending = ending
        self.activity.start()

    def close(self) -> None:
        self.activity.ways_out[0].act()


class _AssignedRun(LessonRun):
    is_marked = True
    ways_out: list[Action]
    own_ending: Callable[[LessonRun], Card] | None

    def ending(self) -> Card:
        if self.own_ending:
            return self.own_ending(self)
        return Milestone(_("All done!"), self.report, self.exits(), self.stars, self.answers)

    def exits(self) -> list[Action]:
        return self.ways_out
