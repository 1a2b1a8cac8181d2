"""Keeps a pupil's unfinished marked work from being given away by another page."""

from tutor.errors import BadInput
from tutor.kit import AnyKit, AnyTimeline
from tutor.language import _
from widgets.shared.visit import Visit


def is_exam(visit: Visit, kit: AnyKit, timeline: AnyTimeline) -> bool:
    """Whether this visitor has yet to referee this game in an exam that their teacher has set."""
    if visit.who is None or visit.who.teaches:
        return False
    from tutor.classroom.withheld import withheld  # Late, as only a pupil needs the store here.
    from widgets.shared import person

    me = person.at(visit)
    return withheld(me.store, me.person.id, kit.name).game(timeline) is not None


def refuse_exam(visit: Visit, kit: AnyKit, timeline: AnyTimeline) -> None:
    if is_exam(visit, kit, timeline):
        raise BadInput(
            _("This game is an exam that your teacher has set. It opens here afterwards.")
        )
