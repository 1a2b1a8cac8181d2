"""The live dashboard: where each pupil is, what they know, and what to do next."""

from collections.abc import Iterable
from typing import NamedTuple

from tutor.classroom import slides, suggestions
from tutor.classroom.figures import HeldMisreading
from tutor.classroom.marking import reports
from tutor.classroom.suggestions import Act, Suggestion
from tutor.classroom.topics import Topic
from tutor.store.classroom import paired_games
from tutor.store.classroom.members import Member
from tutor.store.classroom.rooms import Activity
from tutor.store.people.attempts import Attempt
from widgets.apps.classroom.slide_view import SlideView
from widgets.apps.classroom.teaching.panel import Panel, TaughtClass
from widgets.apps.classroom.teaching.presenting import present
from widgets.apps.classroom.teaching.pupil_table import PupilTable
from widgets.apps.classroom.teaching.sent_summary import SentSummary
from widgets.apps.classroom.teaching.watching import Watching


class Mistakes(NamedTuple):
    pupil: Member
    attempts: list[Attempt]


class Dashboard(Panel):
    def __init__(self, taught: TaughtClass) -> None:
        super().__init__(taught)
        self.shows_names = True
        self.table = PupilTable(taught, self.look, self.open)
        self.summary = SentSummary(taught)
        self.held: list[HeldMisreading] = []
        self.suggestion = Suggestion(Act.WAIT)
        self.mistakes: Mistakes | None = None
        self.index = 0
        self.looking_at: Member | None = None
        self.watching: Watching | None = None
        self.view = SlideView()
        self._games: dict[str, str] = {}
        """The paired game that each pupil is playing, by person."""
        self._is_new = True

    def refresh(self) -> None:
        taught = self.taught
        if self._is_new:
            sent = Topic.read(taught.room.sent).game if taught.room.working else ""
            taught.game = sent or taught.figures.busiest_game() or taught.game
            self._is_new = False
        self.summary.refresh()
        is_playing = taught.room.activity is Activity.GAMES
        matches = paired_games.of_class(taught.store, taught.class_id) if is_playing else ()
        self._games = {person: match.id for match in matches if match.on for person in match.seats}
        self.table.refresh(set(self._games))
        self.held = taught.figures.misreadings(taught.game)
        self._follow(self.table.rows)

    def refresh_work(self) -> None:
        taught = self.taught
        changed = taught.news | taught.whereabouts.take_new_places()
        changed &= self.table.rows.keys()
        self.summary.note(changed)
        if self.table.update(changed):
            self.held = taught.figures.misreadings(taught.game)
        self._follow(changed)

    def _follow(self, changed: Iterable[str]) -> None:
        taught = self.taught
        taught.news = set()
        self.suggestion = suggestions.suggest(
            self.held,
            taught.repaired,
            stuck=len(self.table.stuck),
            finished=self.summary.finished if taught.room.activity is Activity.WORK else 0,
            here=len(taught.here),
            is_busy=taught.games_on > 0
            or taught.room.activity not in (Activity.NONE, Activity.GAMES),
        )
        if self.watching:
            self.watching.refresh()
        if self.looking_at and self.looking_at.person_id in changed:
            self._show_board(self.looking_at)

    def show_names(self, shown: bool) -> None:
        self.shows_names = shown

    def send(self) -> None:
        self.taught.open_sending()

    def repair(self, name: str) -> None:
        present(self.taught, Topic(self.taught.game, "repair", name), follow=True)
        self.taught.go("plan" if self.in_plan else "present")

    def look(self, person_id: str) -> None:
        """Shows a pupil's board as it is now, and keeps up with it."""
        if person_id in self._games:
            self.watching = Watching(self.taught, self._games[person_id], self.close)
        else:
            self.looking_at = self.table.rows[person_id].pupil
            self._show_board(self.looking_at)

    def _show_board(self, pupil: Member) -> None:
        self.view.slide = None
        found = self.taught.whereabouts.board(pupil, self.taught.figures.attempts_of(pupil))
        if found:
            self.view.show(*found)

    def open(self, person_id: str, skill: str = "") -> None:
        """Shows a pupil's wrong answers, in one skill or in all."""
        row = self.table.rows[person_id]
        wrong = [attempt for attempt in row.standing.wrong if skill in ("", attempt.skill)]
        self.looking_at, self.mistakes = None, Mistakes(row.pupil, wrong)
        self.turn_to(0)

    def turn_to(self, index: int) -> None:
        assert self.mistakes is not None
        self.index, attempt = index, self.mistakes.attempts[index]
        self.view.slide = None  # If its lesson has since been changed, no other answer stands in.
        self.view.show(attempt.game, slides.answered_slide(attempt))

    def close(self) -> None:
        self.mistakes = self.looking_at = self.watching = None

    def save(self, kind: str) -> None:
        self.reload()
        self.export(kind, {"Skills": reports.skills(self.taught.figures)})
