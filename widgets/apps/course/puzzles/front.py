"""The puzzles' front page: one's level, the puzzle of the day, one's own, and the themes."""

from collections import Counter
from collections.abc import Callable
from datetime import date

from markupsafe import Markup

from tutor.course.catalog import Course
from tutor.course.puzzles import bank, standing
from tutor.course.puzzles.puzzling import LEVELS
from tutor.store.people.course_places import LESSON
from widgets.apps.course.map.profiles import Profiles
from widgets.apps.course.progress import Progress
from widgets.apps.course.puzzles.own_games import OwnGames
from widgets.apps.course.puzzles.puzzle_run import DAILY, PREFIX
from widgets.ui.part import Part


class Front(Part):
    top_level, steps_a_level = LEVELS[-1], standing.STEPS_A_LEVEL

    def __init__(
        self,
        course: Course,
        progress: Progress,
        open_at: Callable[..., object],
        profiles: Profiles | None,
    ) -> None:
        self.course, self.teaching = course, course.teaching
        self.progress, self.profiles = progress, profiles
        self.open = open_at
        self.level = standing.level(progress.attempts)
        self.steps = standing.steps(progress.attempts)
        self.steps_to_go = self.level * self.steps_a_level - self.steps
        results = standing.results(progress.attempts)
        solved = {ref for (ref, _context, _run), is_solved in results.items() if is_solved}
        self.solved = len(solved)
        found = filter(None, (bank.found_in(self.teaching, ref) for ref in solved))
        self.solved_by_theme = Counter(puzzle.theme for puzzle in found)
        today, daily = date.today(), progress.place(PREFIX + DAILY)
        self.is_daily_done = daily.get("run") == today.toordinal() and bool(daily.get("stars"))
        self.cover = Markup(bank.of_the_day(self.teaching, today).svg(720, 420))
        self.own_waiting = len(OwnGames(progress.me, self.teaching).waiting)

    def is_new(self, theme: str) -> bool:
        """Whether its lesson is still to be done."""
        lesson = self.course.lessons.get(theme)
        return lesson is not None and not self.progress.stars(lesson)

    def place_of(self, theme: str) -> str:
        return LESSON + theme if self.is_new(theme) else PREFIX + theme
