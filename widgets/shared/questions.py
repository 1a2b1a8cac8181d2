"""A teacher's questions as other pages meet them: making one, and not giving an exam away."""

from tutor.errors import BadInput
from tutor.kit import AnyKit, AnyTimeline
from tutor.lab import links
from tutor.language import _
from widgets.board.stepper import Stepper
from widgets.shared.visit import Visit, visit_of
from widgets.ui.part import Part


class QuestionSource(Part):
    """A part that offers to make a question of the position that its stepper shows."""

    stepper: Stepper

    def make_question(self) -> None:
        stepper = self.stepper
        self.go_to(question_link(visit_of(self), stepper.kit, stepper.timeline, stepper.index))


def question_link(
    visit: Visit,
    kit: AnyKit,
    timeline: AnyTimeline,
    index: int | None = None,
    lesson_id: str | None = None,
) -> str:
    """For the position after this event's move, or at the game's end. It gives away every hand."""
    moves = None if index is None else timeline.plies_at(index)
    return visit.address(
        "lessons", position=links.pack(kit.records.write(timeline)), moves=moves, lesson=lesson_id
    )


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
