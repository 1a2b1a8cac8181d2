"""The live dashboard: pupils by skills, who is stuck, the class's mix-ups, and any wrong answer."""

from typing import NamedTuple

from tutor.classroom import reports, slides, topics
from tutor.classroom.figures import HeldMisreading, PupilStanding
from tutor.classroom.topics import Topic
from tutor.course.mastery import MASTERED
from tutor.store.classroom.members import Member
from tutor.store.people.attempts import Attempt
from widgets.apps.classroom.slide_view import SlideView
from widgets.apps.classroom.teaching.panel import Panel, TaughtClass
from widgets.apps.classroom.teaching.presenting import present
from widgets.ui.part import Part


class Mistakes(NamedTuple):
    pupil: Member
    attempts: list[Attempt]


class PupilRow(Part):
    """A part of its own, so that one pupil's answer sends one row to the browser."""

    mastered = MASTERED

    def __init__(self, dashboard: "Dashboard", pupil: Member, standing: PupilStanding) -> None:
        self.dashboard = dashboard
        self.pupil = pupil
        self.standing = standing

    def memo(self) -> object:
        return self.pupil, self.standing, self.pupil.person_id in self.dashboard.taught.here


class Dashboard(Panel):
    def __init__(self, taught: TaughtClass) -> None:
        super().__init__(taught)
        self.rows: dict[str, PupilRow] = {}
        self.skills: dict[str, str] = {}
        self.held: list[HeldMisreading] = []
        self.mistakes: Mistakes | None = None
        self.index = 0
        self.view = SlideView()
        self._game = ""

    def refresh(self) -> None:
        taught, figures = self.taught, self.taught.figures
        if not self._game:
            taught.game = figures.busiest_game() or taught.game
        before = self.rows if taught.game == self._game else {}
        self._game, self.rows = taught.game, {}
        for pupil in figures.pupils:
            standing = figures.standing(pupil, taught.game)
            row = before.get(pupil.person_id) or PupilRow(self, pupil, standing)
            row.pupil = pupil
            row.standing = standing
            self.rows[pupil.person_id] = row
        self.skills = {
            name: str(skill.title) for name, skill in topics.teaching_of(taught.game).skills.items()
        }
        self.held = figures.misreadings(taught.game)

    def repair(self, name: str) -> None:
        present(self.taught, Topic(self.taught.game, "repair", name))
        self.taught.go("present")

    def open(self, person_id: str, skill: str = "") -> None:
        row = self.rows[person_id]
        wrong = [attempt for attempt in row.standing.wrong if skill in ("", attempt.skill)]
        self.mistakes = Mistakes(row.pupil, wrong)
        self.turn_to(0)

    def turn_to(self, index: int) -> None:
        assert self.mistakes is not None
        self.index, attempt = index, self.mistakes.attempts[index]
        self.view.slide = None  # If its lesson has since been changed, no other answer stands in.
        self.view.show(attempt.game, slides.mistake_slide(attempt))

    def close(self) -> None:
        self.mistakes = None

    def save(self, kind: str) -> None:
        self.export(kind, {"Skills": reports.skills(self.taught.figures)})
