"""Asks who is here, when a tab's address names someone who can no longer use it."""

from urllib.parse import urlencode

from tutor.language import _
from tutor.store.identity import LEARNER
from widgets.shared.page import Link, Page
from widgets.shared.visit import SomeoneElsesTab, Visit


class WhoseTab(Page):
    def __init__(self, visit: Visit, fault: SomeoneElsesTab) -> None:
        super().__init__(visit, _("Who is here?"))
        # What the address says was the other learner's, such as the name of their saved game.
        shared = {key: value for key, value in visit.query.items() if key != "saved"}
        self.choices = [
            Link(name, "?" + urlencode(shared | {LEARNER: person_id}), False)
            for person_id, name in fault.names.items()
        ]
        self.join = visit.route("join") if visit.who else None
