"""The course's apps. They are one page with different ways in, so going on never reloads it."""

from collections.abc import Callable, Sequence
from functools import partial
from urllib.parse import parse_qsl

from tutor import games
from tutor.course import catalog, mix_ups, repair
from tutor.course.lesson import Lesson
from tutor.course.teaching import Misreading
from tutor.errors import BadInput
from tutor.language import _
from tutor.store.identity import LEARNER
from tutor.store.people.course_places import LESSON
from widgets.apps.course.activities import check_up_run, course_lesson, practice_run
from widgets.apps.course.activities.activity import Activity
from widgets.apps.course.cards.card_view import CardView
from widgets.apps.course.cards.milestone import Action, Milestone
from widgets.apps.course.map.overview import Overview
from widgets.apps.course.map.profiles import Profiles
from widgets.apps.course.progress import Progress
from widgets.apps.course.puzzles import puzzle_run
from widgets.apps.course.puzzles.front import Front
from widgets.shared import person
from widgets.shared.page import Link, Page
from widgets.shared.visit import Visit

MAP, NEXT = "map", "next"


class CoursePage(Page):
    """A game's whole course, opened at its map, or wherever the address's `at` says.

    `at` is `map`, `next`, `lesson:ID`, `practice:SKILL`, `review`, `checkup`,
    `repair:MISREADING`, `puzzles`, or `puzzle:` and a theme, `puzzles`, `daily` or `own`.
    """

    page_name = "course"

    def __init__(self, visit: Visit, game: str) -> None:
        self.teaching = games.described(game).teaching()
        super().__init__(visit, self.teaching.kit.title, game, self.page_name)
        self.card_view = CardView(self.teaching.kit)
        self.offered: set[str] = set()
        self.activity: Activity | None = None
        self.overview: Overview | Front | None = None
        self.at = visit.query.get("at", "")
        self._remembered: dict[str, str | None] = {}
        self.profiles: Profiles | None = None
        try:
            self.begin()
        except BadInput as fault:
            self.problem = str(fault)

    def begin(self) -> None:
        """Fails only if nothing at all can be shown, as when the store is out of reach."""
        self.course = catalog.course(self.teaching)
        self.progress = Progress(person.at(self.visit), self.teaching.kit.name)
        self.profiles = Profiles(self.progress.me, self.become)
        try:
            self.open(self.at or self.entrance())
        except BadInput as fault:
            self.open(MAP)
            self.problem = str(fault)

    def entrance(self) -> str:
        return MAP

    def become(self, me: person.Me) -> None:
        self.progress, self.offered = Progress(me, self.teaching.kit.name), set()
        self.open(self.start_place)

    @property
    def start_place(self) -> str:
        """Where the button at the left of the strip leads."""
        is_puzzle = self.at.startswith(puzzle_run.PREFIX) or self.page_name == "puzzles"
        return puzzle_run.FRONT if is_puzzle else MAP

    def open(self, at: str, back: str = "") -> None:
        """With `back`, a repair starts afresh and afterwards leads there."""
        self.progress.refresh()
        if at == NEXT:
            lesson = self.progress.next_of(list(self.course.lessons.values()))
            at = LESSON + lesson.id if lesson else MAP
        if at in (MAP, puzzle_run.FRONT):
            kind = Overview if at == MAP else Front
            self.overview = kind(self.course, self.progress, self.open, self.profiles)
            self.activity = None
        else:
            activity = self._activity(at, back)
            activity.start()
            self.activity, self.overview = activity, None
        self.at, self.problem = at, ""
        self.card_view.is_first_lessons = self._chapter() == self.course.chapters[0].id

    @property
    def links(self) -> list[Link]:
        return [*super().links, *(self._notebook() if self.activity else ())]

    def _chapter(self) -> str:
        """The id of the open lesson's chapter. Whatever has none counts as the teacher's own."""
        lesson = self.course.lessons.get(self.at.removeprefix(LESSON))
        return self.course.chapter_of(lesson).id if lesson else catalog.OWN

    def _notebook(self) -> list[Link]:
        """The lesson's whole chapter as a notebook, which only our server can tell from its app."""
        chapter, visit = self._chapter(), self.visit
        if chapter == catalog.OWN or self.card_view.is_first_lessons:
            return []
        if not visit.offers_languages or visit.on_static_site:
            return []
        address = visit.address(f"{self.teaching.kit.name}/{chapter}", view="notebook")
        return [Link(_("Notebook"), address, False)]

    def prepare(self) -> None:
        place = {"at": self.at, LEARNER: self.visit.learner}
        if place != self._remembered:
            # Back leads to the place before, but never to the learner before.
            is_onward = self._remembered and place | {"at": ""} == self._remembered | {"at": ""}
            (self.move_on if is_onward else self.remember)(**place)
            self._remembered = place

    def travel(self, value: str) -> None:
        """The browser has gone back or forward to this query."""
        at = dict(parse_qsl(value)).get("at", MAP)
        self._remembered = {}
        self.open(at)

    def offer_repair(self, otherwise: Callable[[], object]) -> None:
        """Offer a repair that has come due, once a visit, or else go on."""
        due = self.progress.repairs(self.teaching)
        misreading = next((found for found in due if found.name not in self.offered), None)
        if misreading is None:
            otherwise()
            return
        self.offered.add(misreading.name)
        lines = [
            _("Two of your answers fit this wrong rule: “{belief}”", belief=misreading.belief),
            _("The real rule: {truth}", truth=misreading.truth),
        ]
        choices = [self.repair_of(misreading, _("Clear it up")), Action(_("Not now"), otherwise)]
        self.card_view.put(Milestone(_("A common mix-up"), lines, choices))

    def repair_of(self, misreading: Misreading, label: str) -> Action:
        return Action(label, partial(self.open, mix_ups.REPAIR + misreading.name, self.at))

    @property
    def to_map(self) -> Action:
        return Action(_("Course map"), partial(self.open, MAP))

    def _activity(self, at: str, back: str) -> Activity:
        name = at.partition(":")[2]
        if at.startswith(LESSON) and name in self.course.lessons:
            return course_lesson.CourseLesson(self, self.course.lessons[name])
        if at.startswith(mix_ups.REPAIR) and self.teaching.misreading(name):
            if back:
                run = self.progress.place(at).get("run", 0) + 1
                self.progress.keep(at, run=run, step=0, hints={}, back=back)
            run = self.progress.place(at).get("run", 0)
            return course_lesson.CourseLesson(self, repair.repair(self.teaching, name, run))
        if at.startswith(practice_run.PREFIX) or at == practice_run.REVIEW:
            return practice_run.PracticeRun(self, name or None)
        if at.startswith(puzzle_run.PREFIX):
            return puzzle_run.run_at(self, name)
        if at == check_up_run.NAME:
            return check_up_run.CheckUpRun(self)
        raise BadInput(_("That part of the course is not here. Choose from the map."))


class ChapterPage(CoursePage):
    """Opens at the chapter's first lesson that is not done yet, or else at the map."""

    def __init__(self, visit: Visit, game: str, chapter: str) -> None:
        self.chapter = str(chapter)
        super().__init__(visit, game)

    def entrance(self) -> str:
        for chapter in self.course.chapters:
            if chapter.id == self.chapter:
                lesson = self.progress.next_of(chapter.lessons) or self._redoing(chapter.lessons)
                return LESSON + lesson.id if lesson else MAP
        raise BadInput(
            _('There is no chapter "{name}". Choose from the map.', name=self.chapter[:40])
        )

    def _redoing(self, lessons: Sequence[Lesson]) -> Lesson | None:
        """The first that was started again and left before its end."""
        for lesson in lessons:
            if self.progress.place(LESSON + lesson.id).get("step", 0) < len(lesson.steps):
                return lesson
        return None


class PracticePage(CoursePage):
    """Opens at practice of a skill, named by its rule's id, or else at mixed review."""

    def __init__(self, visit: Visit, game: str, skill: str | None = None) -> None:
        self.skill = None if skill is None else str(skill)
        super().__init__(visit, game)

    def entrance(self) -> str:
        return practice_run.PREFIX + self.skill if self.skill else practice_run.REVIEW


class CheckUpPage(CoursePage):
    def entrance(self) -> str:
        return check_up_run.NAME


class PuzzlesPage(CoursePage):
    page_name = "puzzles"

    def entrance(self) -> str:
        return puzzle_run.FRONT
