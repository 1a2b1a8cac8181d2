"""A pupil's class page. It shows whatever the class wants of them now, or else their work."""

from contextlib import suppress

from tutor import games
from tutor.classroom import assignments, slides
from tutor.classroom.assignments import AssignmentProgress
from tutor.classroom.attention import Listener
from tutor.classroom.topics import Topic
from tutor.errors import BadInput
from tutor.language import _
from tutor.store.classroom import assigned_work, classes, paired_games, rooms
from tutor.store.classroom.assigned_work import Assignment
from tutor.store.classroom.rooms import Room
from tutor.store.classroom.status import PupilStatus
from widgets.apps.classroom.learning.ballot import Ballot
from widgets.apps.classroom.learning.paired_game import PairedGame
from widgets.apps.classroom.slide_view import SlideView
from widgets.apps.classroom.store_watcher import StoreWatcher
from widgets.apps.course.assigned import Assigned
from widgets.shared import person, visit
from widgets.shared.page import Page


class PupilPage(Page):
    title_of = staticmethod(assignments.title_of)

    def __init__(self) -> None:
        super().__init__(_("My class"))
        self.class_call = None  # This is the page that it calls pupils to.
        self.me = person.current()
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
        self.assigned: Assigned | None = None
        self._opened = visit.query().get("work", "")
        self._versions: object = None
        self.watcher = StoreWatcher(
            Listener(self.me.store, self.me.person.id).listen, self._changed
        )
        self.watcher.check()

    def open(self, assignment_id: str = "") -> None:
        """Open one of this pupil's own assignments or, with any other id, none."""
        found = next((each for each, _progress in self.work if each.id == assignment_id), None)
        self.assigned, self._opened = None, ""
        self.remember(work=found.id if found else None)
        if found:
            lesson = assignments.variant(found, self.me.person.id)
            teaching = Topic.read(found.topic).teaching
            self.assigned = Assigned(self.me, teaching, lesson, found.context, self._back)
            self._opened = found.id

    def _back(self) -> None:
        self.open()
        self._versions = None
        self.watcher.again()

    def _changed(self, statuses: list[PupilStatus]) -> None:
        versions = [(each.class_id, each.version, each.stage, each.following) for each in statuses]
        if versions != self._versions:
            own = [rooms.get(self.me.store, each.class_id) for each in statuses]
            self._show_poll([room for room in own if room.stage])
            self._show_slide([room for room in own if room.follow])
            self._load_work()
            self._versions = versions
        self.name = statuses[0].name if statuses else ""
        self._show_game([each for each in statuses if each.match_id])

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
            with suppress(BadInput, IndexError):  # A teacher's own lesson may have been changed.
                view.show(topic.game, slides.slides(topic)[room.slide])
                self.slide = view

    def _show_game(self, seats: list[PupilStatus]) -> None:
        seat = max(seats, key=lambda each: bool(each.playing), default=None)
        match = paired_games.get(self.me.store, seat.match_id) if seat and seat.match_id else None
        if not (seat and match and self.me.person.id in match.seats):
            self.game = None
        elif self.game and self.game.table.match.id == match.id:
            self.game.update(match)
        else:
            self.game = PairedGame(self.me, seat.class_id, match, self.watcher.again)

    def _load_work(self) -> None:
        store, person_id = self.me.store, self.me.person.id
        with store.reading():
            joined = classes.joined(store, person_id)
            assigned = [a for found in joined for a in assigned_work.of_class(store, found.id)]
            work = [(a, assignments.progress_of(store, person_id, a)) for a in assigned]
        self.title = ", ".join(found.name for found in joined) or _("My class")
        self.work = sorted(work, key=lambda pair: (bool(pair[1].finished), pair[0].due))
        if self._opened and not (self.assigned and any(a.id == self._opened for a in assigned)):
            self.open(self._opened)
