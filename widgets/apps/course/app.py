"""The course's apps. They are one page with different ways in, so going on never reloads it."""

from collections.abc import Callable, Sequence
from functools import partial

from tutor import games
from tutor.course import catalog, mastery, repair
from tutor.course.lesson import Lesson
from tutor.course.teaching import Misreading
from tutor.errors import BadInput
from widgets.apps.course.activities import check_up_run, course_lesson, practice_run
from widgets.apps.course.activities.activity import Activity
from widgets.apps.course.cards.card_view import CardView
from widgets.apps.course.cards.milestone import Action, Milestone
from widgets.apps.course.map.overview import Overview
from widgets.apps.course.progress import Progress
from widgets.shared import person, visit
from widgets.shared.page import Page

MAP = "map"


class CourseMap(Page):
    """A game's whole course, opened at its map, or wherever the address's `at` says.

    `at` is `map`, `lesson:ID`, `practice:SKILL`, `review`, `checkup` or `repair:MISREADING`.
    """

    mastered = mastery.MASTERED

    def __init__(self, game: str) -> None:
        self.teaching = games.described(game).teaching()
        super().__init__(self.teaching.kit.title, game, "course")
        self.card_view = CardView(self.teaching.kit)
        self.offered: set[str] = set()
        self.activity: Activity | None = None
        self.overview: Overview | None = None
        self.at = visit.query().get("at", "")
        self._remembered = ""
        try:
            self.begin()
        except BadInput as fault:
            self.problem = str(fault)

    def begin(self) -> None:
        """Fails only if nothing at all can be shown, as when the store is out of reach."""
        self.course = catalog.course(self.teaching)
        self.progress = Progress(person.current(), self.teaching.kit.name)
        try:
            self.open(self.at or self.entrance())
        except BadInput as fault:
            self.open(MAP)
            self.problem = str(fault)

    def entrance(self) -> str:
        return MAP

    def become(self, me: person.Me) -> None:
        self.progress, self.offered = Progress(me, self.teaching.kit.name), set()
        self.open(MAP)

    def open(self, at: str, back: str = "") -> None:
        """With `back`, a repair starts afresh and afterwards leads there."""
        self.progress.refresh()
        if at == MAP:
            self.activity, self.overview = None, Overview(self)
        else:
            activity = self._activity(at, back)
            activity.start()
            self.activity, self.overview = activity, None
        self.at, self.problem = at, ""

    def prepare(self) -> None:
        if self.at != self._remembered:
            self._remembered = self.at
            self.remember(at=self.at)

    def offer_repair(self, otherwise: Callable[[], object]) -> None:
        """Offer a repair that has come due, once a visit, or else go on."""
        misreading = next((found for found in self.repairs if found.name not in self.offered), None)
        if misreading is None:
            otherwise()
            return
        self.offered.add(misreading.name)
        lines = [
            f"Two of your answers fit this wrong rule: “{misreading.belief}”",
            f"The real rule: {misreading.truth}",
        ]
        choices = [self.repair_of(misreading, "Clear it up"), Action("Not now", otherwise)]
        self.card_view.put(Milestone("A common mix-up", lines, choices))

    @property
    def repairs(self) -> list[Misreading]:
        return list(filter(None, map(self.teaching.misreading, repair.due(self.progress.attempts))))

    def repair_of(self, misreading: Misreading, label: str) -> Action:
        return Action(label, partial(self.open, repair.PREFIX + misreading.name, self.at))

    @property
    def to_map(self) -> Action:
        return Action("Course map", partial(self.open, MAP))

    def next_of(self, lessons: Sequence[Lesson]) -> Lesson | None:
        """The first that is not done, from the one last worked on."""
        names = [course_lesson.PREFIX + lesson.id for lesson in lessons]
        last = self.progress.last_lesson
        start = names.index(last) if last in names else 0
        order = [*range(start, len(names)), *range(start)]
        waiting = (lessons[i] for i in order if not self.progress.place(names[i]).get("stars"))
        return next(waiting, None)

    def _activity(self, at: str, back: str) -> Activity:
        name = at.partition(":")[2]
        if at.startswith(course_lesson.PREFIX) and name in self.course.lessons:
            return course_lesson.CourseLesson(self, self.course.lessons[name])
        if at.startswith(repair.PREFIX) and self.teaching.misreading(name):
            if back:
                run = self.progress.place(at).get("run", 0) + 1
                self.progress.keep(at, run=run, step=0, hints={}, back=back)
            run = self.progress.place(at).get("run", 0)
            return course_lesson.CourseLesson(self, repair.repair(self.teaching, name, run))
        if at.startswith(practice_run.PREFIX) or at == practice_run.REVIEW:
            return practice_run.PracticeRun(self, name or None)
        if at == check_up_run.NAME:
            return check_up_run.CheckUpRun(self)
        raise BadInput("That part of the course is not here. Choose from the map.")


class Chapter(CourseMap):
    """Opens at the chapter's first lesson that is not done yet."""

    def __init__(self, game: str, chapter: str) -> None:
        self.chapter = chapter
        super().__init__(game)

    def entrance(self) -> str:
        for chapter in self.course.chapters:
            if chapter.id == self.chapter:
                return (
                    course_lesson.PREFIX + (self.next_of(chapter.lessons) or chapter.lessons[0]).id
                )
        raise BadInput(f'There is no chapter "{self.chapter[:40]}". Choose from the map.')


class Practice(CourseMap):
    """Opens at practice of a skill, named by its rule's id, or else at mixed review."""

    def __init__(self, game: str, skill: str | None = None) -> None:
        self.skill = skill
        super().__init__(game)

    def entrance(self) -> str:
        return practice_run.PREFIX + self.skill if self.skill else practice_run.REVIEW


class CheckUp(CourseMap):
    def entrance(self) -> str:
        return check_up_run.NAME
