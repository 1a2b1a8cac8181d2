"""The way from any position to Make a question."""

from tutor.kit import AnyKit, AnyTimeline
from tutor.lab import links
from widgets.shared.visit import Visit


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
