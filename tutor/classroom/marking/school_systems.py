"""One column of the gradebook as a file that Moodle or Canvas imports as it is.

Both write an empty cell over a mark that is there, and Moodle refuses a whole file for one row that
it cannot match. So a file has one piece of work, and only the pupils with an ID and a mark.
"""

import re
from collections import Counter
from enum import StrEnum
from typing import NamedTuple, assert_never

from tutor.classroom.marking.gradebook import Column, Gradebook
from tutor.classroom.marking.reports import Table
from tutor.classroom.roster.ids import IdKind, kind_of
from tutor.files import sheets
from tutor.store.classroom import school_ids
from tutor.store.classroom.school_ids import SchoolId

MOODLE_FULL = 100
"""Moodle makes each new item out of this, whatever its marks."""
_MOODLE_FIELDS = {
    IdKind.NUMBER: "ID number",
    IdKind.EMAIL: "Email address",
    IdKind.USER_NAME: "Username",
}
_CANVAS_HEADINGS = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")
_CANVAS_FIELDS = {
    IdKind.CANVAS: "ID",
    IdKind.NUMBER: "SIS User ID",
    IdKind.EMAIL: "SIS Login ID",
    IdKind.USER_NAME: "SIS Login ID",
}


class System(StrEnum):
    MOODLE = "Moodle"
    CANVAS = "Canvas"


class MarksFile(NamedTuple):
    table: Table
    pupils: int
    """How many are in it."""
    without_id: list[str]
    """The names of those left out as they have no ID that the system can use."""
    without_mark: list[str]
    """Of those left out as they are absent, or have not finished."""
    id_field: str = ""
    """What Moodle is to match the first column with."""

    @property
    def data(self) -> bytes:
        return sheets.write_csv(self.table, for_excel=False)


def marks_file(book: Gradebook, column: Column, system: System) -> MarksFile:
    kept = school_ids.of_class(book.store, book.class_id)
    match system:
        case System.MOODLE:
            return _for_moodle(book, column, kept)
        case System.CANVAS:
            return _for_canvas(book, column, kept)
        case _:
            assert_never(system)


def _for_moodle(book: Gradebook, column: Column, kept: dict[str, SchoolId]) -> MarksFile:
    """Makes Moodle's file. Its import matches all rows by one kind of ID."""
    kinds = Counter(kind_of(school_id) for school_id in kept.values())
    kind = max(_MOODLE_FIELDS, key=kinds.__getitem__)
    usable = {person: school_id for person, school_id in kept.items() if kind_of(school_id) is kind}
    rows, file = _sorted_out(book, column, usable, MOODLE_FULL)
    table: Table = [[_MOODLE_FIELDS[kind], "Full name", book.titles[column.id]]]
    table += [[school_id.value, name, mark] for name, school_id, mark in rows]
    return file._replace(table=table, id_field=_MOODLE_FIELDS[kind])


def _for_canvas(book: Gradebook, column: Column, kept: dict[str, SchoolId]) -> MarksFile:
    """Makes Canvas's file: its five columns first, and the full mark in a second row."""
    full = book.full(column)
    rows, file = _sorted_out(book, column, kept, full)
    # Canvas would read the 2 of "Quiz (2)" as an assignment's id.
    title = re.sub(r"\((\d+)\)", r"[\1]", book.titles[column.id])
    table: Table = [[*_CANVAS_HEADINGS, title], ["Points Possible", None, None, None, None, full]]
    for name, school_id, mark in rows:
        cells = {"Student": name, _CANVAS_FIELDS[kind_of(school_id)]: school_id.value}
        table.append([*map(cells.get, _CANVAS_HEADINGS), mark])
    return file._replace(table=table)


def _sorted_out(
    book: Gradebook, column: Column, usable: dict[str, SchoolId], full: int
) -> tuple[list[tuple[str, SchoolId, float]], MarksFile]:
    """Parts the pupils who can be in a file from those who must be left out."""
    rows, marks = [], book.marks(column)
    without_id, without_mark = [], []
    for pupil in book.figures.marked:
        mark = marks[pupil.person_id].out_of(full)
        if mark is None:
            without_mark.append(pupil.name)
        elif pupil.person_id in usable:
            rows.append((pupil.name, usable[pupil.person_id], mark))
        else:
            without_id.append(pupil.name)
    return rows, MarksFile([], len(rows), without_id, without_mark)
