"""The card that stands in for whatever would give away a pupil's marked work."""

from collections.abc import Sequence

from tutor.language import _
from tutor.store.classroom.assigned_work import Assignment
from widgets.apps.course.cards.milestone import Action, Milestone
from widgets.shared.visit import Visit


class SetCard(Milestone):
    def __init__(self, visit: Visit, work: Assignment, others: Sequence[Action] = ()) -> None:
        there = Action(_("Start it"), lambda: self.go_to(visit.address("class", work=work.id)))
        line = _(
            "It is due on {day}. Afterwards you can do it here as often as you like.", day=work.day
        )
        super().__init__(_("Your teacher has set this one"), [line], [there, *others])
