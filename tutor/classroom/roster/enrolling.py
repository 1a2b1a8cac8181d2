"""A class list against a class: who is new, who is in already, and whom it updates.

A list changes only the pupils who are in it. Where it is not plain who a row is, the teacher says.
"""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from tutor.classroom.roster import check_limits, ids, told_apart
from tutor.classroom.roster.entries import Entry, entries
from tutor.classroom.roster.headings import is_id_heading
from tutor.classroom.roster.layout import Layout, Role
from tutor.errors import BadInput
from tutor.files.sheets import words
from tutor.language import _
from tutor.store.classroom import members, school_ids
from tutor.store.classroom.members import Member
from tutor.store.classroom.school_ids import SchoolId
from tutor.store.database import Store


class Candidate(NamedTuple):
    entry: Entry
    name: str
    known: Member | None = None
    """The pupil of the class that this seems to be."""
    known_id: str = ""
    """The ID that they have now."""
    new_id: str = ""
    """The ID that this row would give, if that is a change."""
    is_doubtful: bool = False
    """Whether it may as well be someone else, so that the teacher must say."""

    @property
    def updates(self) -> bool:
        """Whether it would give a pupil of the class another ID or name."""
        return self.known is not None and (bool(self.new_id) or self.name != self.known.name)

    @property
    def is_wanted(self) -> bool:
        return self.entry.is_pupil and (self.known is None or self.updates or self.is_doubtful)

    def as_newcomer(self) -> "Candidate":
        return Candidate(self.entry, self.entry.name, new_id=self.entry.school_id)


def with_kept_id(layout: Layout, kept: Mapping[str, SchoolId]) -> Layout:
    """Chooses again the column that the teacher chose before, if this list has it."""
    headings = {school_id.heading for school_id in kept.values()}
    values = {ids.loosely(school_id.value) for school_id in kept.values()}
    width = max((len(row.cells) for row in layout.rows), default=0)
    merits = {}
    for column in set(range(min(width, 100))) - set(layout.roles):
        heading = _heading(layout, column)
        shares_ids = any(ids.loosely(ids.read(row.cell(column))) in values for row in layout.rows)
        is_same = heading in headings and (shares_ids or bool(heading))
        if is_same or (shares_ids and is_id_heading(heading)):
            merits[column] = is_same, shares_ids, -column
    return layout.with_role(max(merits, key=merits.__getitem__), Role.ID) if merits else layout


def candidates(store: Store, class_id: str, layout: Layout) -> list[Candidate]:
    """Finds each row's pupil in the class: by the surest signs first, and each pupil once."""
    everyone = members.of_class(store, class_id, removed=True)
    kept = school_ids.of_class(store, class_id)
    heading = _id_heading(layout)
    named = entries(layout)
    apart = iter(told_apart(entry.name for entry in named if entry.is_pupil))
    found = [
        Candidate(entry, next(apart) if entry.is_pupil else entry.name, new_id=entry.school_id)
        for entry in named
    ]
    times_listed = Counter(entry.name.casefold() for entry in named if entry.is_pupil)
    unmatched = {pupil.person_id: pupil for pupil in everyone}
    ids_now = {person_id: school_id.value for person_id, school_id in kept.items()}
    for key_of in _SIGNS:
        by_key: dict[object, list[Member]] = {}
        for pupil in unmatched.values():
            by_key.setdefault(key_of(pupil.name, ids_now.get(pupil.person_id, "")), []).append(
                pupil
            )
        for index, row in enumerate(found):
            key = key_of(row.name, row.entry.school_id)
            if key and by_key.get(key) and not row.known and row.entry.is_pupil:
                pupil = unmatched.pop(by_key[key].pop(0).person_id)
                is_twice = times_listed[row.entry.name.casefold()] > 1
                own_id = kept.get(pupil.person_id)
                found[index] = _matched(row, heading, pupil, own_id, everyone, is_twice)
    return found


def enrol(store: Store, class_id: str, layout: Layout, ticked: Sequence[Candidate]) -> int:
    """Adds or updates all of them, or none. Returns how many are new."""
    check_limits(layout, [row.entry for row in ticked])
    _check_ids(layout, [row.entry for row in ticked if row.entry.school_id])
    new = [row for row in ticked if row.known is None]
    with store.writing():
        pupils = [(row, row.known) for row in ticked if row.known]
        for row, pupil in pupils:
            if row.name != pupil.name:
                members.rename(store, class_id, pupil.person_id, row.name)
        taken = (pupil.name for pupil in members.of_class(store, class_id, removed=True))
        added = members.enrol(store, class_id, told_apart((row.entry.name for row in new), taken))
        pupils += zip(new, added, strict=True)
        given = {pupil.person_id: row.new_id for row, pupil in pupils if row.new_id}
        for person_id, value in given.items():
            school_ids.keep(store, class_id, person_id, SchoolId(_id_heading(layout), value))
        ids.check_unshared(store, class_id, given)
    return len(new)


def _unnumbered(name: str) -> str:
    """Takes off the "(2)" that tells namesakes apart."""
    return re.sub(r" \(\d+\)$", "", name)


def _name_words(name: str) -> frozenset[str]:
    """A name's words, whatever their order, case and accents."""
    return frozenset(words(_unnumbered(name).casefold())) or frozenset([name])


_SIGNS: tuple[Callable[[str, str], object], ...] = (
    lambda name, value: value and (value.casefold(), _name_words(name)),
    lambda name, value: value and (ids.loosely(value), _name_words(name)),
    lambda name, value: name.casefold(),
    lambda name, value: value.casefold(),
    lambda name, value: _name_words(name),
    lambda name, value: ids.loosely(value),
)
"""What a row and a pupil may have in common, the surest first. Each makes a key, or nothing."""


def _matched(
    row: Candidate,
    heading: str,
    pupil: Member,
    kept: SchoolId | None,
    everyone: Sequence[Member],
    is_listed_twice: bool,
) -> Candidate:
    """Works out what a row would change of the pupil that it seems to be, and how sure that is."""
    listed_name, value = row.entry.name, row.entry.school_id
    old = kept.value if kept else ""
    is_same_id = bool(value and old) and ids.loosely(value) == ids.loosely(old)
    is_same_name = listed_name.casefold() == _unnumbered(pupil.name).casefold() or (
        row.name.casefold() == pupil.name.casefold()
    )
    others = [other.name for other in everyone if other is not pupil]
    if is_same_id:
        listed_words, own_words = _name_words(listed_name), _name_words(pupil.name)
        is_sure = listed_words == own_words or ("@" in value and bool(listed_words & own_words))
    else:
        is_other_id = kept and value and ids.kind_of(kept) is ids.kind_of(SchoolId(heading, value))
        has_namesake = is_listed_twice or _unnumbered(pupil.name) in map(_unnumbered, others)
        is_sure = is_same_name and not is_other_id and not (value and has_namesake)
    return row._replace(
        name=pupil.name if is_same_name else told_apart([listed_name], others)[0],
        known=pupil,
        known_id=old,
        new_id="" if is_same_id and not ids.is_fuller(value, old) else value,
        is_doubtful=not is_sure,
    )


def _id_heading(layout: Layout) -> str:
    return next((_heading(layout, column) for column in layout.columns(Role.ID)), "")


def _heading(layout: Layout, column: int) -> str:
    if layout.header is None:
        return ""
    heading, cells = layout.header.cell(column)[:100], layout.header.cells
    is_canvas = {"SIS User ID", "SIS Login ID"} & set(cells) or {"Student", "Section"} <= set(cells)
    return ids.CANVAS_ID if is_canvas and heading == "ID" else heading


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
