"""The teacher's app: a class, and a tab for each thing to do with it."""

from tutor.classroom import activities
from tutor.language import Words, _, phrase
from tutor.store.classroom import classes, status
from tutor.store.classroom.rooms import Activity
from tutor.store.classroom.status import ClassStatus
from widgets.apps.classroom.marking.homework import Homework
from widgets.apps.classroom.marking.marks import Marks
from widgets.apps.classroom.store_watcher import StoreWatcher
from widgets.apps.classroom.teaching.asking import Asking
from widgets.apps.classroom.teaching.class_list import ClassList
from widgets.apps.classroom.teaching.dashboard import Dashboard
from widgets.apps.classroom.teaching.joining import Joining
from widgets.apps.classroom.teaching.pairs import Pairs
from widgets.apps.classroom.teaching.panel import Panel, TaughtClass
from widgets.apps.classroom.teaching.presenting import Presenting
from widgets.apps.classroom.teaching.print_kit import PrintKit
from widgets.apps.classroom.teaching.projector import Projector
from widgets.apps.classroom.tournaments.tournament_tab import TournamentTab
from widgets.shared import person
from widgets.shared.page import Page
from widgets.shared.visit import Visit

TABS: dict[str, tuple[Words, type[Panel]]] = {
    "join": (phrase("Join"), Joining),
    "pupils": (phrase("Pupils"), ClassList),
    "present": (phrase("Present"), Presenting),
    "ask": (phrase("Ask the class"), Asking),
    "dashboard": (phrase("Dashboard"), Dashboard),
    "pairs": (phrase("Pair up"), Pairs),
    "tournament": (phrase("Tournament"), TournamentTab),
    "assignments": (phrase("Assignments"), Homework),
    "gradebook": (phrase("Gradebook"), Marks),
    "print": (phrase("Print"), PrintKit),
    "projector": ("", Projector),
}


class TeacherPage(Page):
    tabs = TABS

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, _("Teach"))
        self.me = person.signed_in(visit)
        self.classes = classes.taught_by(self.me.store, self.me.teacher())
        self.taught: TaughtClass | None = None
        self.panel: Panel | None = None
        self.tab = ""
        self.adding = False
        self.lessons = visit.address("lessons")
        self.watcher = StoreWatcher(self._read, self._changed)
        query = visit.query
        if self.classes:
            asked = [found for found in self.classes if found.id == query.get("class")]
            self._open((asked or self.classes)[0].id, query.get("tab", ""), query.get("game", ""))

    @property
    def projector(self) -> str:
        query = {"class": self.taught and self.taught.class_id, "tab": "projector"}
        return self.visit.address("teacher", **query)

    def add(self, adding: bool) -> None:
        self.adding = adding

    def create(self, form: dict[str, str]) -> None:
        made = self.me.make_class(form.get("name", ""), form.get("zone", ""))
        self._open(made.id)
        self.adding = False

    def switch(self, value: str) -> None:
        self._open(value, self.tab)

    def go(self, tab: str) -> None:
        assert self.taught is not None
        self.tab = tab if tab in TABS else "join"
        self.panel = TABS[self.tab][1](self.taught)
        self.remember(**{"class": self.taught.class_id, "tab": self.tab})
        self.watcher.again()

    @property
    def live(self) -> str:
        """The tab of whatever has the pupils' screens."""
        assert self.taught is not None
        activity = self.taught.room.activity
        if activity is Activity.GAMES:
            games = "tournament" if self.tab == "tournament" else "pairs"
            return games if self.taught.games_on else ""
        return {Activity.POLL: "ask", Activity.SLIDES: "present"}.get(activity, "")

    def set_free(self) -> None:
        assert self.taught is not None
        activities.set_free(self.me.store, self.taught.class_id)
        self.watcher.again()

    def _open(self, class_id: str, tab: str = "", game: str = "") -> None:
        self.taught = taught = TaughtClass(self.me, class_id, self.go)
        taught.game = game if game in taught.games else taught.game
        if tab != "projector":
            classes.choose(self.me.store, self.me.teacher(), class_id)
        self.go(tab)

    def _read(self) -> ClassStatus | None:
        # The projector turns to whichever class the teacher's own window has turned to.
        if self.tab == "projector" and self.taught:
            chosen = classes.chosen(self.me.store, self.me.teacher())
            if chosen not in (None, self.taught.class_id):
                return None
        return status.of_class(self.me.store, self.taught.class_id) if self.taught else None

    def _changed(self, found: ClassStatus | None) -> None:
        self.classes = classes.taught_by(self.me.store, self.me.teacher())
        if found and self.panel:
            self.panel.reload()
        elif self.classes:
            chosen = classes.chosen(self.me.store, self.me.teacher())
            self._open(chosen or self.classes[0].id, "projector" if self.tab == "projector" else "")
        else:
            self.taught = self.panel = None
