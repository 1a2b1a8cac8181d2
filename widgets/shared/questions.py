"""The way from any position to Make a question."""

from tutor.kit import AnyKit, AnyTimeline
from tutor.lab import links
from tutor.store import identity
from widgets.shared import visit


def may_make_questions() -> bool:
    """Only whether to offer it: the server and the page itself turn a pupil away."""
    who = identity.from_environment()
    return who is None or who.teaches


def question_link(
    kit: AnyKit, timeline: AnyTimeline, index: int | None = None, lesson_id: str | None = None
) -> str:
    """For the position after this event's move, or at the game's end. It gives away every hand."""
    moves = None if index is None else timeline.plies_at(index)
    return visit.address(
        "lessons", position=links.pack(kit.records.write(timeline)), moves=moves, lesson=lesson_id
    )
