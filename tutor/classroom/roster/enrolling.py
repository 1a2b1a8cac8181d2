"""A class list against a class: who is new, who is in already, and whom it updates."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tutor.classroom.roster import check_limits, told_apart
from tutor.classroom.roster.entries import Entry, entries
from tutor.classroom.roster.layout import Layout, Role
from tutor.errors import BadInput
from tutor.language import _
from tutor.store.classroom import members, school_ids
from tutor.store.classroom.members import Member
from tutor.store.classroom.school_ids import SchoolId
from tutor.store.database import Store

CANVAS_ID = "Canvas ID"
"""Stands for the heading "ID" in a list from Canvas, where it is Canvas's own number."""


class Candidate(NamedTuple):
    entry: Entry
    name: str
    known: Member | None
    """The pupil of the class that this seems to be."""
    updates: bool
    """Whether it would give that pupil an ID, or another name."""

    @property
    def is_wanted(self) -> bool:
        return self.entry.is_pupil and (self.known is None or self.updates)


def with_kept_id(layout: Layout, kept: Mapping[str, SchoolId]) -> Layout:
    """Choose again the column that the teacher chose before, if this list has it."""
    values = set(kept.values())
    for row in layout.rows:
        for column, cell in enumerate(row.cells):
            if column not in layout.roles and (_heading(layout, column), cell) in values:
                return layout.with_role(column, Role.ID)
    return layout


def candidates(store: Store, class_id: str, layout: Layout) -> list[Candidate]:
    """A pupil is known by their ID or else, unless their IDs differ, by their name."""
    everyone = members.of_class(store, class_id, removed=True)
    named = entries(layout)
    kept = _comparable(layout, named, school_ids.of_class(store, class_id))
    by_id = {kept[it.person_id]: it for it in everyone if it.person_id in kept}
    by_name = {it.name.casefold(): it for it in everyone}
    listed = {entry.school_id.casefold() for entry in named}
    apart = iter(told_apart(entry.name for entry in named if entry.is_pupil))
    found = []
    for entry in named:
        name = next(apart) if entry.is_pupil else entry.name
        if known := by_id.get(entry.school_id.casefold()):
            others = (it.name for it in everyone if it is not known)
            name = entry.name if known.name == entry.name else told_apart([entry.name], others)[0]
            found.append(Candidate(entry, name, known, name != known.name))
            continue
        known = by_name.get(name.casefold())
        if (
            known
            and known.person_id in kept
            and (entry.school_id or kept[known.person_id] in listed)
        ):
            known = None
        found.append(Candidate(entry, name, known, bool(known and entry.school_id)))
    return found


def enrol(store: Store, class_id: str, layout: Layout, ticked: Sequence[Candidate]) -> int:
    """Add or update all of them, or none. Returns how many are new."""
    check_limits(layout, [each.entry for each in ticked])
    _check_ids(layout, [each.entry for each in ticked if each.entry.school_id])
    new = [each for each in ticked if not (each.known and each.entry.school_id)]
    with store.writing():
        if any(each.entry.school_id for each in ticked):
            kept = school_ids.of_class(store, class_id)
            if not _comparable(layout, entries(layout), kept):
                school_ids.forget(store, class_id)  # A class keeps one column.
        pupils = [(it, it.known) for it in ticked if it.known and it.entry.school_id]
        for each, pupil in pupils:
            if each.name != pupil.name:
                members.rename(store, class_id, pupil.person_id, each.name)
        taken = (it.name for it in members.of_class(store, class_id, removed=True))
        added = members.enrol(store, class_id, told_apart((it.entry.name for it in new), taken))
        for each, pupil in (*pupils, *zip(new, added, strict=True)):
            if value := each.entry.school_id:
                heading = _heading(layout, layout.columns(Role.ID)[0])
                school_ids.keep(store, class_id, pupil.person_id, SchoolId(heading, value))
    return len(new)


def _heading(layout: Layout, column: int) -> str:
    if layout.header is None:
        return ""
    heading = layout.header.cell(column)[:100]
    is_canvas = layout.header.cells[:2] == ("Student", "ID") and "Section" in layout.header.cells
    return CANVAS_ID if is_canvas and heading == "ID" else heading


def _comparable(
    layout: Layout, named: Sequence[Entry], kept: Mapping[str, SchoolId]
) -> dict[str, str]:
    """The class's IDs by person, if they are of the kind that this list's chosen column holds."""
    values = {person: it.value.casefold() for person, it in kept.items()}
    headings = {_heading(layout, column) for column in layout.columns(Role.ID)}
    overlap = set(values.values()) & {entry.school_id.casefold() for entry in named}
    return values if overlap or any(it.heading in headings for it in kept.values()) else {}


def _check_ids(layout: Layout, named: Sequence[Entry]) -> None:
    rows: dict[str, int] = {}
    for entry in named:
        place = layout.sheet.place(entry.row, layout.columns(Role.ID)[0])
        if len(entry.school_id) > school_ids.MAX_LENGTH:
            raise BadInput(_("A cell is far too long."), place=place)
        first = rows.setdefault(entry.school_id.casefold(), entry.row.number)
        if first != entry.row.number:
            cause = _("Row {row} has the same ID. Untick one, or choose another column.", row=first)
            raise BadInput(cause, place=place)
