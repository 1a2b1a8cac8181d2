"""Homework from a link: the pupil's number, their variant, and the code to hand in."""

import re
import unicodedata
from dataclasses import replace

from tutor.classroom import assignments
from tutor.classroom.at_home import codes, link
from tutor.classroom.topics import Topic
from tutor.classroom.withheld import unfinished
from tutor.errors import BadInput
from tutor.language import _
from tutor.store.classroom.assigned_work import Assignment
from widgets.apps.course.assigned import Assigned
from widgets.apps.course.cards.set_card import SetCard
from widgets.apps.course.homework.hand_in_card import HandInCard
from widgets.apps.course.progress import Progress
from widgets.shared import person
from widgets.shared.page import Page
from widgets.shared.person import Me
from widgets.shared.visit import Visit


class HomeworkPage(Page):
    """Work is kept by assignment and number, so that brothers and sisters can share a device."""

    title_of = staticmethod(assignments.title_of)

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, _("Homework"))
        self.work: Assignment | None = None
        self.assigned: Assigned | None = None
        self.set_in_class: SetCard | None = None
        self.begun: dict[int, Me] = {}
        """The numbers that have been used for this work here, each with its profile."""
        query = visit.query
        try:
            if "work" in query:
                self.me = person.at(visit)
                self.work = link.unpack(query["work"])
                self.set_in_class = self._set_in_class(self.work)
                if self.set_in_class:
                    return
                self.ask_number()
                if query.get("number", "") in map(str, self.begun):
                    self.open(int(query["number"]))
        except BadInput as fault:
            self.problem = str(fault)

    def ask_number(self) -> None:
        self.assigned, self.begun = None, {}
        self.remember(number=None)
        for profile in reversed(self.me.profiles() or [self.me.person]):
            me = replace(self.me, person=profile)
            for name in Progress(me, self._topic.game).activities:
                if name.startswith(self._context):
                    self.begun[int(name.removeprefix(self._context))] = me

    def enter(self, form: dict[str, str]) -> None:
        typed = re.findall("[0-9]+", unicodedata.normalize("NFKC", form.get("number", "")[:20]))
        if len(typed) != 1 or not 1 <= int(typed[0]) <= codes.MAX_NUMBER:
            raise BadInput(_("Type your number on the class list, such as 7."))
        self.open(int(typed[0]))

    def open(self, number: int) -> None:
        work = self.work
        assert work
        self.assigned = Assigned(
            self.begun.get(number, self.me),
            self._topic.teaching,
            assignments.variant_at_home(work, number),
            f"{self._context}{number}",
            self.ask_number,
            way_back=_("No. {number}", number=number),
            ending=lambda run: HandInCard(work, number, run),
        )
        self.assigned.activity.keep(self.assigned.activity.index)
        self.remember(number=number)

    def _set_in_class(self, work: Assignment) -> SetCard | None:
        """A pupil who is signed in does the work in class: here, any number would show answers."""
        me = self.me
        for own in [] if me.local else unfinished(me.store, me.person.id):
            if own.topic == work.topic:
                return SetCard(me.visit, own)
        return None

    @property
    def _topic(self) -> Topic:
        assert self.work
        return Topic.read(self.work.topic)

    @property
    def _context(self) -> str:
        assert self.work
        return f"homework:{link.tag_of(self.work)}/"
