"""A pupil's class page. It shows whatever the class wants of them now, or else their work."""

from contextlib import suppress

from tutor import games
from tutor.classroom import assignments, pairing, slides
from tutor.classroom.assignments import AssignmentProgress
from tutor.classroom.attention import Listener
from tutor.classroom.own_work import OwnWork
from tutor.classroom.topics import Topic
from tutor.errors import BadInput
from tutor.language import _
from tutor.store.classroom import members, paired_games
from tutor.store.classroom.assigned_work import Assignment
from tutor.store.classroom.rooms import Activity, Room
from tutor.store.classroom.status import PupilStatus
from tutor.store.errors import StoreError
from widgets.apps.classroom.learning.ballot import Ballot
from widgets.apps.classroom.learning.paired_game import PairedGame
from widgets.apps.classroom.learning.sent import Sent
from widgets.apps.classroom.slide_view import SlideView
from widgets.apps.classroom.store_watcher import StoreWatcher
from widgets.apps.classroom.tournaments.own_rounds import OwnRounds
from widgets.apps.course.activities.lesson_run import LessonRun
from widgets.apps.course.assigned import Assigned
from widgets.apps.course.cards.milestone import Milestone
from widgets.shared import person
from widgets.shared.page import Page
from widgets.shared.visit import Visit


class PupilPage(Page):
    title_of = staticmethod(assignments.title_of)

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, _("My class"))
        self.class_call = None  # This is the page that it calls pupils to.
        self.me = person.at(visit)
        self.name = ""
        self.games = {
            games.kit(name).title: (visit.address(f"{name}/course"), visit.address(f"{name}/play"))
            for name in games.NAMES
        }
        self.join = visit.route("join")
        self.work: list[tuple[Assignment, AssignmentProgress]] = []
        # The first of these that is set has the screen.
        self.ballot: Ballot | None = None
        self.slide: SlideView | None = None
        self.game: PairedGame | None = None
        self.sent: Sent | None = None
        self.assigned: Assigned | None = None
        self._opened = visit.query.get("work", "")
        self._versions: object = None
        self._own_work = OwnWork(self.me.store, self.me.person.id)
        self.has_paused_game = False
        self.fault = ""
        """Why the assignment that was asked for cannot be opened."""
        back = visit.query.get("back", "")
        self.way_back = back if back.startswith(visit.route("voila/render/")) else ""
        self.rounds = OwnRounds(self.me.store, self.me.person.id)
        self.listener = Listener(self.me.store, self.me.person.id)
        self.watcher = StoreWatcher(self.listener.listen, self._changed, is_status=True)
        self.watcher.check()

    def open(self, assignment_id: str = "") -> None:
        """Open one of this pupil's own assignments or, with any other id, none."""
        found = next((each for each, _progress in self.work if each.id == assignment_id), None)
        self.assigned = None
        self._opened = ""
        self.fault = ""
        self.remember(work=found.id if found else None)
        if found is None:
            return
        try:
            own = members.of_person(self.me.store, self.me.person.id)
            pupil = next((member for member in own if member.class_id == found.class_id), None)
            if pupil is None:
                return
            lesson = assignments.variant(found, pupil)
            teaching = Topic.read(found.topic).teaching
            self.assigned = Assigned(
                self.me, teaching, lesson, found.context, self._back, ending=self._ending
            )
            self._opened = found.id
        except StoreError:
            raise
        except BadInput:
            self.fault = _(
                "“{title}” cannot be opened just now. Tell your teacher.",
                title=self.title_of(found),
            )

    def left(self) -> bool:
        self.listener.leave()
        return False

    def _ending(self, run: LessonRun) -> Milestone:
        work = next(work for work, _progress in self.work if work.context == run.context)
        mark = assignments.progress_of(self.me.store, self.me.person.id, work).mark
        lines = run.report
        if mark.typed is not None:
            lines.append(_("Your teacher has changed your mark to: {mark}", mark=mark.in_full))
        return Milestone(_("All done!"), lines, run.exits(), run.stars, run.answers)

    def _back(self) -> None:
        self.open()
        self._versions = None
        self.watcher.again()

    def _changed(self, statuses: list[PupilStatus]) -> None:
        self.name = statuses[0].name if statuses else ""
        own = [each.room for each in statuses]
        if own != self._versions:
            self._show_poll([room for room in own if room.activity is Activity.POLL])
            self._show_slide([room for room in own if room.activity is Activity.SLIDES])
            self._load_work()
            self._show_sent([room for room in own if room.working])
            self._versions = own
        seated = [each for each in statuses if each.match_id]
        self._show_game([each for each in seated if each.room.activity is Activity.GAMES])
        if not self.game:
            self.rounds.load([each.class_id for each in statuses])
        self.has_paused_game = any(each.is_on and not each.playing for each in seated)

    def _show_poll(self, live: list[Room]) -> None:
        if not live:
            self.ballot = None
            return
        room = max(live, key=lambda room: room.touched)
        if self.ballot is None or self.ballot.room.poll != room.poll:
            self.ballot = Ballot(self.me, room)
        self.ballot.update(room)

    def _show_slide(self, live: list[Room]) -> None:
        view, self.slide = self.slide or SlideView(), None
        for room in live[:1]:
            topic = Topic.read(room.shown)
            with suppress(BadInput):  # An update of the tutor may have taken the lesson away.
                shown = slides.slides(topic)
                view.show(topic.game, shown[min(room.slide, len(shown) - 1)])
                self.slide = view

    def _show_sent(self, live: list[Room]) -> None:
        room = max(live, key=lambda room: room.touched, default=None)
        if room is None or (self.sent and self.sent.room.sending != room.sending):
            self.sent = None
        if room and not self.sent:
            self.sent = Sent(self.me, room)

    def _show_game(self, seats: list[PupilStatus]) -> None:
        seat = max(seats, key=lambda each: bool(each.playing), default=None)
        match = paired_games.get(self.me.store, seat.match_id) if seat and seat.match_id else None
        if not (seat and match and self.me.person.id in match.seats):
            self.game = None
        elif self.game and pairing.goes_on_from(match, self.game.table.match):
            self.game.update(match)
        else:
            self.game = PairedGame(self.me, seat.class_id, match, self.watcher.again)

    def _load_work(self) -> None:
        own, epoch = self._own_work, self._own_work.epoch
        own.refresh()
        self.title = ", ".join(each.name for each in own.classes) or _("My class")
        self.work = own.work
        if own.epoch != epoch:  # A restore, or a hand-in taken back, has changed the answers.
            self.assigned = self.sent = None
        is_still_set = any(work.id == self._opened for work, _progress in self.work)
        if self._opened and not (self.assigned and is_still_set):
            self.open(self._opened)
