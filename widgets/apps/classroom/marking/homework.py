"""Assignments: setting them, sending them home, who has done them, and the export."""

from datetime import timedelta

from tutor.classroom import assignments, topics
from tutor.classroom.assignments import AssignmentProgress
from tutor.classroom.at_home import address, receiving
from tutor.classroom.marking import reports
from tutor.classroom.topics import Topic
from tutor.language import _
from tutor.store.classroom import assigned_work
from tutor.store.classroom.assigned_work import Assignment
from tutor.store.classroom.members import Member
from widgets.apps.classroom.marking.home_link import HomeLink
from widgets.apps.classroom.marking.inbox import Inbox
from widgets.apps.classroom.teaching.panel import Panel, TaughtClass


class Homework(Panel):
    title_of = staticmethod(assignments.title_of)
    most = assignments.MOST_EXERCISES

    def __init__(self, taught: TaughtClass) -> None:
        super().__init__(taught)
        self.assigned: list[Assignment] = []
        self._progress: dict[str, list[tuple[Member, AssignmentProgress]]] = {}
        self.menu: dict[str, dict[Topic, str]] = {}
        self.faults = topics.file_faults()
        self.is_lesson = False
        self.opened = self.deleting = ""
        self.home_link: HomeLink | None = None
        self.inbox: Inbox | None = None
        self.taking_back: Member | None = None
        self.today = assignments.day_in(taught.school_class.zone)
        self.next_week = self.today + timedelta(days=7)

    def refresh(self) -> None:
        figures = self.taught.figures
        self.assigned = assigned_work.of_class(self.taught.store, self.taught.class_id)
        self._progress = {}
        for work in self.assigned:
            progress = figures.progress_in(work)
            self._progress[work.id] = [(each, progress[each.person_id]) for each in figures.marked]
        self.menu = topics.menu(self.taught.game, self.taught.me.teacher())

    def choose_game(self, game: str) -> None:
        self.is_lesson = False
        super().choose_game(game)

    def progress(self, assignment: Assignment) -> list[tuple[Member, AssignmentProgress]]:
        return self._progress[assignment.id]

    def pick(self, value: str) -> None:
        self.is_lesson = Topic.read(value).kind == "lesson"

    def assign(self, form: dict[str, str]) -> None:
        topic, size = Topic.read(form.get("topic", "")), form.get("size", "")[:9]
        count = int(size) if size.isdecimal() else 0
        taught = self.taught
        topic.check_owner(taught.store, taught.me.teacher())
        due, extras = form.get("due", ""), bool(form.get("extras"))
        made = assignments.assign(taught.store, taught.class_id, topic, count, due, extras=extras)
        self.opened = made.id
        self.announce(_("Assigned: {title}.", title=self.title_of(made)))
        self.reload()

    def open(self, assignment_id: str) -> None:
        self.opened = "" if self.opened == assignment_id else assignment_id

    def show_link(self, assignment_id: str = "") -> None:
        found = (HomeLink(self.taught, work) for work in self.assigned if work.id == assignment_id)
        self.home_link = next(found, None)

    def show_inbox(self, is_open: bool) -> None:
        self.inbox = Inbox(self.taught, self.reload) if is_open else None

    def ask_to_take_back(self, number: int = 0) -> None:
        self.taking_back = next(
            (pupil for pupil in self.taught.figures.marked if pupil.number == number), None
        )

    def take_back(self) -> None:
        for work in self.assigned:
            if work.id == self.opened and self.taking_back:
                receiving.take_back(self.taught.store, work, self.taking_back.person_id)
        self.taking_back = None
        self.reload()

    def move(self, assignment_id: str, form: dict[str, str]) -> None:
        due = assignments.read_due(form.get("due", ""), self.taught.school_class.zone)
        assigned_work.set_due(self.taught.store, self.taught.class_id, assignment_id, due)
        if address.of_teacher(self.taught.store, self.taught.me.teacher()):
            self.notify(_("Changed. A link that you have sent still shows the old day."))
        self.reload()

    def ask_to_delete(self, assignment_id: str = "") -> None:
        self.deleting = assignment_id

    def delete(self) -> None:
        assigned_work.delete(self.taught.store, self.taught.class_id, self.deleting)
        self.deleting = ""
        self.reload()

    def save(self, kind: str) -> None:
        self.reload()
        figures = self.taught.figures
        results = reports.results(figures, self.assigned[::-1])
        self.export(kind, {"Results": results, "Skills": reports.skills(figures)})
