"""The work that the class was sent to, one item after another, with more for whoever finishes."""

from functools import partial
from itertools import count

from tutor.classroom import sent_work
from tutor.course.lesson import Lesson
from tutor.language import _
from tutor.store.classroom.rooms import Room
from tutor.store.people.course_places import LESSON
from widgets.apps.course.activities.lesson_run import LessonRun
from widgets.apps.course.cards.card_view import Card, CardView
from widgets.apps.course.cards.milestone import Action, Milestone
from widgets.apps.course.progress import Progress
from widgets.shared.person import Me
from widgets.ui.part import Part


class Sent(Part):
    def __init__(self, me: Me, room: Room) -> None:
        self.me, self.room = me, room
        self.topics = sent_work.topics_of(room)
        self.teaching = self.topics[0].teaching
        self.progress = Progress(me, self.teaching.kit.name)
        self.card_view = CardView(self.teaching.kit)
        self.card_view.offers_lab = False
        self.open(next(number for number in count() if not self._is_done(number)))

    def open(self, number: int) -> None:
        name = f"{sent_work.PLACE}{number}"
        lesson = sent_work.lesson_at(self.room, number, self.me.person.id)
        self.progress.refresh()
        if self.progress.place(name).get("run") == self.room.sending:
            self.progress.keep(name)  # The teacher's dashboard then finds them here.
        else:
            self.progress.keep(name, run=self.room.sending, step=0, stars=0, hints={}, games={})
        self.number = number
        self.activity = _SentRun(self, lesson, name)
        self.activity.start()

    @property
    def is_extra(self) -> bool:
        return self.number >= len(self.topics)

    def _is_done(self, number: int) -> bool:
        place = self.progress.place(f"{sent_work.PLACE}{number}")
        return place.get("run") == self.room.sending and bool(place.get("stars"))


class _SentRun(LessonRun):
    def __init__(self, host: Sent, lesson: Lesson, name: str) -> None:
        super().__init__(host, lesson, name, sent_work.CONTEXT)
        self.host = host
        self.withheld = self.progress.withheld()

    def start(self) -> None:
        """Shows the pupil's step, unless it would give away work that is set for marks."""
        is_set = not self.is_over and self.withheld.step(self.steps[self.index])
        if is_set or self.withheld.lesson(self.lesson):
            line = _("It is in your homework, so it waits until you have done that.")
            self.card_view.put(Milestone(_("Your teacher has set this one"), [line], self.exits()))
        else:
            super().start()

    def ending(self) -> Card:
        with self.progress.me.store.writing():
            is_lesson = self.lesson.id != self.name
            if is_lesson:  # It counts in the pupil's own course too.
                own = LESSON + self.lesson.id
                self.progress.keep(own, stars=max(self.stars, self.progress.stars(self.lesson)))
            self.progress.keep(self.name, stars=max(self.stars, 1))
        is_last = self.host.number + 1 == len(self.host.topics)
        title = _("All done!") if is_last else _("Well done!")
        return Milestone(title, self.report, self.exits(), self.stars, self.answers)

    def exits(self) -> list[Action]:
        host, number = self.host, self.host.number + 1
        title = sent_work.topic_at(host.room, number).title
        if number < len(host.topics):
            label = _("Next: {lesson}", lesson=title)
        else:
            label = _("More to do: {lesson}", lesson=title)
        return [Action(label, partial(host.open, number))]
