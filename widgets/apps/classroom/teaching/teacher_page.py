"""The teacher's app: a class, and four groups of tabs for what a teacher does with it."""

from tutor.classroom import activities
from tutor.classroom.plans import running
from tutor.language import Words, _, phrase
from tutor.store.classroom import classes, plan_runs, status
from tutor.store.classroom.rooms import Activity
from tutor.store.classroom.status import ClassStatus
from widgets.apps.classroom.marking.homework import Homework
from widgets.apps.classroom.marking.marks import Marks
from widgets.apps.classroom.planning.plan_runner import PlanRunner
from widgets.apps.classroom.planning.plan_tab import PlanTab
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
from widgets.apps.classroom.teaching.sending import Sending
from widgets.apps.classroom.tournaments.tournament_tab import TournamentTab
from widgets.shared import person
from widgets.shared.page import Page
from widgets.shared.visit import Visit

TABS: dict[str, tuple[Words, type[Panel]]] = {
    "join": (phrase("Join"), Joining),
    "pupils": (phrase("Pupils"), ClassList),
    "print": (phrase("Print"), PrintKit),
    "plan": (phrase("Plan"), PlanTab),
    "present": (phrase("Present"), Presenting),
    "ask": (phrase("Ask the class"), Asking),
    "dashboard": (phrase("Dashboard"), Dashboard),
    "pairs": (phrase("Pair up"), Pairs),
    "tournament": (phrase("Tournament"), TournamentTab),
    "assignments": (phrase("Assignments"), Homework),
    "gradebook": (phrase("Gradebook"), Marks),
    "projector": ("", Projector),
}
GROUPS = (
    (phrase("Class"), ("join", "pupils", "print")),
    (phrase("Lesson"), ("plan", "present", "ask", "dashboard")),
    (phrase("Games"), ("pairs", "tournament")),
    (phrase("Marks"), ("assignments", "gradebook")),
)


class TeacherPage(Page):
    tabs = TABS
    groups = GROUPS

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, _("Teach"))
        self.me = person.signed_in(visit)
        self.classes = classes.taught_by(self.me.store, self.me.teacher())
        self.taught: TaughtClass | None = None
        self.panel: Panel | None = None
        self.plan_bar: PlanRunner | None = None
        self.tab = ""
        self.adding = False
        self.sending: Sending | None = None
        self.waiting: set[str] = set()
        """The tabs that stay out of sight until the class has something for them."""
        self.has_plan = self.has_round = False
        self._loaded: Panel | None = None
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
        if tab not in TABS:
            tab = "plan" if plan_runs.get(self.me.store, self.taught.class_id) else "join"
        self.tab, self.plan_bar = tab, None
        self.panel = TABS[self.tab][1](self.taught)
        self.remember(**{"class": self.taught.class_id, "tab": self.tab})
        self.watcher.again()

    @property
    def activity(self) -> Activity:
        """What has the pupils' screens. Games that are all over have none."""
        assert self.taught is not None
        room = self.taught.room
        if room.activity is Activity.GAMES and not self.taught.games_on:
            return Activity.WORK if room.working else Activity.NONE
        return room.activity

    @property
    def live(self) -> str:
        """The tab on which that is led."""
        if self.has_plan and not self.has_round:
            return "plan"
        return {
            Activity.POLL: "ask",
            Activity.SLIDES: "present",
            Activity.WORK: "dashboard",
            Activity.GAMES: "tournament" if self.has_round else "pairs",
        }.get(self.activity, "")

    @property
    def shuts_pupils_out(self) -> bool:
        """Whether to offer to let them in: a tutor that is started again is closed to them."""
        assert self.taught is not None
        who, panel = self.visit.who, self.panel
        is_closed = bool(who and who.hosts) and not self.me.join_url
        is_teaching = bool(self.activity or self.taught.room.shown or self.has_plan)
        runner = panel.runner if isinstance(panel, PlanTab) else None
        is_offered = isinstance(runner.panel if runner else panel, Joining)
        return is_closed and is_teaching and bool(self.taught.pupils) and not is_offered

    def send(self, is_open: bool = True) -> None:
        assert self.taught is not None
        self.sending = Sending(self.taught, self._sent) if is_open else None

    def _sent(self) -> None:
        self.sending = None
        self.go("plan" if self.tab == "plan" and self.has_plan else "dashboard")

    def bring_back(self) -> None:
        assert self.taught is not None
        classes.set_put_away(self.me.store, self.taught.class_id, False)
        self.watcher.again()

    def set_free(self) -> None:
        assert self.taught is not None
        activities.set_free(self.me.store, self.taught.class_id)
        self.watcher.again()

    def _open(self, class_id: str, tab: str = "", game: str = "") -> None:
        self.taught = taught = TaughtClass(self.me, class_id, self.go)
        taught.open_sending = self.send
        self.sending = None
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
        taught, panel = self.taught, self.panel
        if found and taught and panel:
            if panel is self._loaded and found.has_only_new_work(taught.status):
                taught.take_new_work(found)
                panel.refresh_work()
            else:
                self._reload(taught, panel)
            return
        self.classes = classes.taught_by(self.me.store, self.me.teacher())
        if self.classes:
            chosen = classes.chosen(self.me.store, self.me.teacher())
            self._open(chosen or self.classes[0].id, "projector" if self.tab == "projector" else "")
        else:
            self.taught = self.panel = None

    def _reload(self, taught: TaughtClass, panel: Panel) -> None:
        self._loaded = None
        panel.reload()
        self._note_tabs(taught)
        self._note_plan(taught)
        self._loaded = panel

    def _note_plan(self, taught: TaughtClass) -> None:
        is_wanted = self.tab == "dashboard" and self.has_plan
        position = running.position(self.me.store, taught.class_id) if is_wanted else None
        if position and position.step:
            self.plan_bar = self.plan_bar or PlanRunner(taught, position, is_bar_only=True)
            self.plan_bar.show(position)
        else:
            self.plan_bar = None

    def _note_tabs(self, taught: TaughtClass) -> None:
        store, class_id = self.me.store, taught.class_id
        with store.reading():
            self.classes = classes.taught_by(store, self.me.teacher())
            has = status.contents(store, class_id)
        self.has_plan, self.has_round = has.plan, has.round_on
        wanted = {"tournament": has.tournament, "gradebook": has.assignment or has.paper}
        self.waiting = {tab for tab, is_wanted in wanted.items() if not is_wanted}
