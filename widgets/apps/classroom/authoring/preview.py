"""A step as a pupil sees it, with nothing saved."""

from functools import partial

from tutor.course.lesson import Lesson
from tutor.kit import AnyKit
from widgets.apps.course.cards.card_view import CardView, OnNext
from widgets.apps.course.cards.steps import card_for


class Preview(CardView):
    """Plays a lesson as a pupil would. One written step can be many on screen."""

    def __init__(self, kit: AnyKit, lesson: Lesson, on_end: OnNext) -> None:
        super().__init__(kit)
        self.kit = kit
        self.lesson = lesson
        self.on_end = on_end
        self._show(0)

    def _show(self, index: int) -> None:
        steps = self.lesson.steps
        on_next = partial(self._show, index + 1) if index + 1 < len(steps) else self.on_end
        self.put(card_for(self.kit, self.lesson, steps[index], on_next))
