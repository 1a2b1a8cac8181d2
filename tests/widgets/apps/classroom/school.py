"""A class of two, whose pages can be opened without a browser."""

from datetime import date, timedelta

from tests.widgets.screens import Viewer, arriving
from tutor.classroom import assignments
from tutor.classroom.topics import Topic
from tutor.store.classroom import classes, members, rooms
from tutor.store.identity import Identity, Kind
from tutor.store.people import persons
from widgets.apps.classroom.learning.pupil_page import PupilPage
from widgets.apps.classroom.teaching.teacher_page import TeacherPage
from widgets.shared import person

REF = "prometheus/claim/2/2"
RISKY = '<img src=x> "Cy"'
TOMORROW = str(date.today() + timedelta(days=1))


class Tab(Viewer):
    @property
    def offers(self):
        return [name for shown in self.screen.shown.values() for name in shown.offers]

    def send(self, message, buffers=()):
        super().send(message, buffers)
        assert all(effect["kind"] != "fail" for effect in self.effects)

    def tick(self):
        self.send({"part": self.root.watcher.id, "do": "check:"})

    def go(self, tab):
        """Opens any of the teacher's tabs, also one of another group."""
        self.root.go(tab)
        self.send({"hello": True})

    def forge(self, *calls, **entered):
        for part in list(self.screen.shown):
            for call in calls:
                self.send({"part": part, "do": call, **entered})

    def type_answer(self, number):
        self.send({"part": self.card.id, "do": "check:", "form": {"number": number}})

    @property
    def card(self):
        return (self.root.ballot or self.root.assigned).card_view.card


class School:
    def __init__(self, monkeypatch):
        self.monkeypatch, self.store = monkeypatch, person.at(arriving()).store
        self.id = classes.create(self.store, persons.hub_user(self.store, "owl").id, RISKY).id
        self.pupils = [m.person_id for m in members.enrol(self.store, self.id, [RISKY, "Zoë"])]

    def open(self, app, who, query=""):
        for name, value in {**who.environment(), "QUERY_STRING": query}.items():
            self.monkeypatch.setenv(name, value)
        return Tab(app(arriving()))

    def teacher(self, query="", name="owl"):
        return self.open(
            TeacherPage, Identity(Kind.HUB, name, True, "https://school.test/join"), query
        )

    def pupil(self, number=0, app=PupilPage, query=""):
        return self.open(app, Identity(Kind.PUPIL, self.pupils[number], False), query)

    @property
    def room(self):
        return rooms.get(self.store, self.id)

    def assign(self, class_id=None):
        topic = Topic("prometheus", "skill", "claim")
        return assignments.assign(self.store, class_id or self.id, topic, 2, TOMORROW)
