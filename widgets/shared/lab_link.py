"""The way from any app into the lab."""

from tutor.kit import AnyKit, AnyTimeline
from tutor.lab import links
from widgets.shared.visit import Visit, visit_of
from widgets.ui.part import Part


def lab_address(visit: Visit, kit: AnyKit, timeline: AnyTimeline, index: int | None = None) -> str:
    """A link to this game at this event, or at its end. It gives away every hand."""
    position = links.pack(kit.records.write(timeline))
    return visit.address(f"{kit.name}/lab", position=position, event=index)


def open_lab(part: Part, kit: AnyKit, timeline: AnyTimeline, index: int | None = None) -> None:
    """Take whoever is looking at this part to the lab."""
    part.go_to(lab_address(visit_of(part), kit, timeline, index))
