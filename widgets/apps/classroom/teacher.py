"""The teacher's app: a class, and a tab for each thing to do with it."""

from tutor.store import class_pulse, classes
from tutor.store.class_pulse import ClassPulse
from widgets.apps.classroom.asking import Asking
from widgets.apps.classroom.class_list import ClassList
from widgets.apps.classroom.dashboard import Dashboard
from widgets.apps.classroom.desk import Desk, Panel
from widgets.apps.classroom.homework import Homework
from widgets.apps.classroom.joining import Joining
from widgets.apps.classroom.pairs import Pairs
from widgets.apps.classroom.presenting import Presenting
from widgets.apps.classroom.print_kit import PrintKit
from widgets.apps.classroom.projector import Projector
from widgets.apps.classroom.pulse import Pulse
from widgets.shared import person, visit
from widgets.shared.page import Page

TABS: dict[str, tuple[str, type[Panel]]] = {
    "join": ("Join", Joining),
    "pupils": ("Pupils", ClassList),
    "present": ("Present", Presenting),
    "ask": ("Ask the class", Asking),
    "dashboard": ("Dashboard", Dashboard),
    "pairs": ("Pair up", Pairs),
    "assignments": ("Assignments", Homework),
    "print": ("Print", PrintKit),
    "projector": ("", Projector),
}


class Teacher(Page):
    tabs = TABS

    def __init__(self) -> None:
        super().__init__("Teach")
        self.me = person.current()
        self.classes = classes.taught_by(self.me.store, self.me.teacher())
        self.desk: Desk | None = None
        self.panel: Panel | None = None
        self.tab = ""
        self.adding = False
        self.pulse = Pulse(self._read, self._changed)
        query = visit.query()
        if self.classes:
            asked = [found for found in self.classes if found.id == query.get("class")]
            self._open((asked or self.classes)[0].id, query.get("tab", ""), query.get("game", ""))

    @property
    def projector(self) -> str:
        query = {"class": self.desk and self.desk.class_id, "tab": "projector"}
        return visit.address("teacher", **query)

    def add(self, adding: bool) -> None:
        self.adding = adding

    def create(self, form: dict[str, str]) -> None:
        self._open(classes.create(self.me.store, self.me.teacher(), form.get("name", "")).id)
        self.adding = False

    def switch(self, value: str) -> None:
        self._open(value, self.tab)

    def go(self, tab: str) -> None:
        assert self.desk is not None
        self.tab = tab if tab in TABS else "join"
        self.panel = TABS[self.tab][1](self.desk)
        self.remember(**{"class": self.desk.class_id, "tab": self.tab})
        self.pulse.again()

    def stop_following(self) -> None:
        assert self.panel is not None
        self.panel.change(follow=False)

    def _open(self, class_id: str, tab: str = "", game: str = "") -> None:
        self.desk = desk = Desk(self.me, class_id, self.go)
        desk.game = game if game in desk.games else desk.game
        self.go(tab)

    def _read(self) -> ClassPulse | None:
        return class_pulse.of_class(self.me.store, self.desk.class_id) if self.desk else None

    def _changed(self, pulse: ClassPulse | None) -> None:
        self.classes = classes.taught_by(self.me.store, self.me.teacher())
        if pulse and self.panel:
            self.panel.reload()
        elif self.classes:
            self._open(self.classes[0].id)
        else:
            self.desk = self.panel = None
