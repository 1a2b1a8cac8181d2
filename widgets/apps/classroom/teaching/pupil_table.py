"""The dashboard's table. Each row is a part, so that one answer sends one row to the browser."""

from collections.abc import Callable, Iterable

from tutor.classroom.figures import PupilStanding
from tutor.classroom.whereabouts import Spot
from tutor.course.mastery import MASTERED
from tutor.store.classroom.members import Member
from widgets.apps.classroom.teaching.panel import TaughtClass
from widgets.ui.part import Part

SHOWN = 40
"""Rows on the screen at once."""


class PupilRow(Part):
    mastered = MASTERED

    def __init__(self, table: "PupilTable", pupil: Member, standing: PupilStanding) -> None:
        self.table = table
        self.pupil, self.standing = pupil, standing
        self.spot: Spot | None = None
        self.is_here = self.is_playing = self.has_finished = False

    def memo(self) -> object:
        flags = self.is_here, self.is_playing, self.has_finished
        return self.pupil, self.standing, self.spot, flags, self.table.skills


class PupilTable(Part):
    def __init__(
        self,
        taught: TaughtClass,
        on_look: Callable[[str], object],
        on_mistakes: Callable[[str, str], object],
    ) -> None:
        self.taught = taught
        self.on_look, self.on_mistakes = on_look, on_mistakes
        self.rows: dict[str, PupilRow] = {}
        self.stuck: dict[str, Member] = {}
        self.skills: dict[str, str] = {}
        self.first = 0
        self.shown: list[PupilRow] = []

    def refresh(self, playing: set[str]) -> None:
        taught = self.taught
        self.skills = taught.figures.skill_titles(taught.game)
        before = self.rows
        self.rows, self.stuck = {}, {}
        for pupil in taught.figures.pupils:
            standing = taught.figures.standing(pupil, taught.game)
            row = before.get(pupil.person_id) or PupilRow(self, pupil, standing)
            row.pupil = pupil
            row.is_here = pupil.person_id in taught.here
            row.is_playing = pupil.person_id in playing
            self.rows[pupil.person_id] = row
        self.update(self.rows)
        self.turn(0)

    def update(self, people: Iterable[str]) -> bool:
        """Brings these pupils' rows up to date. Says whether any one's mix-ups have changed."""
        taught, has_news = self.taught, False
        for person_id in people:
            row = self.rows[person_id]
            before, row.standing = row.standing, taught.figures.standing(row.pupil, taught.game)
            has_news |= before.suspected != row.standing.suspected
            has_news |= before.holds != row.standing.holds
            if row.standing.known.keys() - before.known.keys() - self.skills.keys():
                self.skills = taught.figures.skill_titles(taught.game)
            row.spot = taught.whereabouts.spots.get(person_id)
            row.has_finished = row.spot is not None and taught.whereabouts.has_finished(row.spot)
            if row.standing.stuck and row.is_here:
                self.stuck[person_id] = row.pupil
            else:
                self.stuck.pop(person_id, None)
        return has_news

    def memo(self) -> object:
        return self.shown, self.skills, len(self.rows)

    def turn(self, pages: int) -> None:
        last_page = max(len(self.rows) - 1, 0) // SHOWN * SHOWN
        self.first = max(min(self.first + pages * SHOWN, last_page), 0)
        self.shown = list(self.rows.values())[self.first : self.first + SHOWN]

    def look(self, person_id: str) -> None:
        self.on_look(person_id)

    def open(self, person_id: str, skill: str) -> None:
        self.on_mistakes(person_id, skill)
