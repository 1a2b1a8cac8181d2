"""A first guess at which columns of a sheet hold the pupils' names."""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from tutor.classroom.roster.cells import SUFFIX, is_namelike
from tutor.classroom.roster.headings import Heading, read_headings
from tutor.files import sheets
from tutor.files.sheets import Row, Sheet

_TITLE = re.compile(
    r"(?i)\b(class|list|roster|register|report|period|grade|year|school|klasse\w*|classe|clase"
    r"|liste|lista|turma|klas)\b|:( |$)|^#"
)
_CATEGORY = re.compile(r"(?i)[a-z]|(fe)?male|boy|girl|yes|true|false|(in)?active|present|absent")


class Role(StrEnum):
    WHOLE = auto()
    FIRST = auto()
    LAST = auto()
    ID = auto()


class Layout(NamedTuple):
    sheet: Sheet
    roles: Mapping[int, Role]
    """By column. Those of one role are in the order in which they are said."""
    rows: Sequence[Row]
    """Those below any title and headings."""
    header: Row | None = None

    def columns(self, role: Role) -> list[int]:
        return [column for column, its_role in self.roles.items() if its_role is role]

    @property
    def groups(self) -> list[list[int]]:
        """The columns of each name. There are several where lists stand side by side."""
        first, last = self.columns(Role.FIRST), self.columns(Role.LAST)
        if len(first) == len(last) > 1:
            parts = [list(pair) for pair in zip(sorted(first), sorted(last), strict=True)]
        else:
            parts = [first + last] if first or last else []
        return sorted([[column] for column in self.columns(Role.WHOLE)] + parts)

    def with_role(self, column: int, role: Role | None) -> "Layout":
        """Gives a column a role, or none. Only one column can be the ID."""
        roles = {
            at: its_role
            for at, its_role in self.roles.items()
            if at != column and not (its_role is role is Role.ID)
        }
        return self._replace(roles=roles | ({column: role} if role else {}))


def guess(found: Sequence[Sheet]) -> Layout:
    headed = list(filter(None, map(_by_headings, found)))
    layouts = [layout for layout in headed if layout.rows] or headed
    return (
        layouts[0] if layouts else max(map(_by_content, found), key=lambda layout: len(layout.rows))
    )


def name_columns(rows: Sequence[Row]) -> list[int]:
    """Finds the columns that hold names in most rows, whatever their headings."""
    width = max((len(row.cells) for row in rows[:50]), default=0)
    return [column for column in range(width) if _holds_names(rows[:50], column)]


def _by_headings(sheet: Sheet) -> Layout | None:
    best: tuple[tuple[bool, int, int], Layout] | None = None
    for index, header in enumerate(sheet.rows[: sheets.TITLE_ROWS]):
        rows = sheet.rows[index + 1 :]
        kinds = read_headings(header.cells)
        if roles := _headed_roles(kinds, rows[:50]):
            # "Students: 28" above the table looks like a header too, but like a poorer one.
            rank = set(kinds) != {Heading.PUPIL}, len(roles), len(header.cells)
            if best is None or rank > best[0]:
                shown = sheet
                if len(header.cells) == 1 and sheet.delimiter not in {"", "\t"}:
                    # Under a single heading, a comma is part of the name.
                    rows = tuple(
                        Row(row.number, (sheet.delimiter.join(row.cells),)) for row in rows
                    )
                    shown = sheet._replace(rows=sheet.rows[: index + 1] + rows)
                best = rank, Layout(shown, _with_repeats(roles, header, rows), rows, header)
    return best[1] if best else None


def _with_repeats(roles: dict[int, Role], header: Row, rows: Sequence[Row]) -> dict[int, Role]:
    """Adds the second half of a list that is printed side by side, under the same headings."""
    repeats = {
        column: [
            other
            for other, cell in enumerate(header.cells)
            if cell == header.cell(column)
            and other not in roles
            and any(row.cell(other) not in ("", row.cell(column)) for row in rows)
        ]
        for column in roles
    }
    if len(roles) > 2 or len({len(others) for others in repeats.values()}) > 1:
        return roles
    return roles | {other: roles[column] for column in roles for other in repeats[column]}


def _headed_roles(kinds: dict[Heading, list[int]], rows: Sequence[Row]) -> dict[int, Role]:
    def holding(kind: Heading) -> list[int]:
        """A "Student" column may hold numbers, and any column may be empty."""
        columns = kinds.get(kind, [])
        if kind is Heading.PUPIL:
            return [
                column
                for column in columns
                if not rows or any(is_namelike(row.cell(column)) for row in rows)
            ]
        return [column for column in columns if not rows or any(row.cell(column) for row in rows)]

    full, first, particle, last, name, pupil, nickname = map(holding, Heading)
    if (
        len(last) > 1
        and sum(row.cell(last[0]) == row.cell(last[1]) for row in rows) > len(rows) / 2
    ):
        last = last[:1]  # The same name twice, not the two of a Spanish name.
    if len(first) > 1 and len(last) > 1 and max(first[0], last[0]) < min(first[1], last[1]):
        last = last[:1]  # The second belongs to another name.
    if not (first and last) and full:
        return {full[0]: Role.WHOLE}
    if name and bool(first) != bool(last):
        part = (first or last)[0]
        if all(row.cell(part) in row.cell(name[0]) for row in rows):
            return {name[0]: Role.WHOLE}
        first, last = first or name, last or name
    if (first and last) or ((first or last) and not pupil):
        given = dict.fromkeys((first or nickname)[:1], Role.FIRST)
        return given | dict.fromkeys(particle[:1] + last[:2], Role.LAST)
    return dict.fromkeys((name or pupil or nickname)[:1], Role.WHOLE)


def _by_content(sheet: Sheet) -> Layout:
    """Takes the first column or two that look like names, as no heading is known."""
    rows = list(sheet.rows)
    while len(rows) > 1 and rows[0] in sheet.rows[: sheets.TITLE_ROWS] and _is_title(rows):
        del rows[0]
    width = max((len(row.cells) for row in rows), default=0)
    if _is_a_name_in_each_cell(sheet, rows):
        return Layout(sheet, dict.fromkeys(range(width), Role.WHOLE), rows)
    columns = name_columns(rows)
    if not columns:
        single = width == 1 and any(re.search(r"[^\W\d]", row.cells[0]) for row in rows)
        return Layout(sheet, {0: Role.WHOLE} if single else {}, rows)
    first = columns[0]
    if first == 0 and _is_last_name_first(sheet, rows):
        return Layout(sheet, {1: Role.FIRST, 0: Role.LAST}, rows)
    whole = sum(" " in row.cell(first) for row in rows) > len(rows) * 0.7
    if whole or first + 1 not in columns:
        return Layout(sheet, {first: Role.WHOLE}, rows)
    return Layout(sheet, {first: Role.FIRST, first + 1: Role.LAST}, rows)


def _is_a_name_in_each_cell(sheet: Sheet, rows: Sequence[Row]) -> bool:
    """Whether the list is like "Amy, Ben, Cara", on one line or several."""
    cells = [cell for row in rows for cell in row.cells if cell]
    if not all(is_namelike(cell) and not SUFFIX.fullmatch(cell) for cell in cells):
        return False
    long = sum(len(row.cells) > 2 for row in rows) >= len(rows) / 2
    whole = all(" " in cell for cell in cells)
    if len(rows) == 1:
        return long or whole
    varied = len(set(cells)) > len(cells) * 0.85 and not any(map(_CATEGORY.fullmatch, cells))
    if sheet.delimiter == ", ":
        return varied and (long or whole)
    return varied and long and (whole or sheet.delimiter == ",")


def _is_last_name_first(sheet: Sheet, rows: Sequence[Row]) -> bool:
    """Whether the list is like "Lee, Sam", in every line or among whole names."""
    after = [row.cell(1) for row in rows if is_namelike(row.cell(1))]
    if all(len(cell) > 1 and _CATEGORY.fullmatch(cell) for cell in after):
        return False
    among_whole = sum(len(row.cells) == 1 and " " in row.cells[0] for row in rows) >= len(rows) / 2
    return sheet.delimiter == ", " or (sheet.delimiter == "," and among_whole)


def _is_title(rows: Sequence[Row]) -> bool:
    """Whether the first row is a title, or headings in a language that we do not know."""
    top, below = rows[0], rows[1:50]
    filled = [cell for cell in top.cells if cell]
    if len(filled) == 1:
        table_follows = all(sum(map(bool, row.cells)) > 1 for row in below)
        set_apart = below[0].number > top.number + 1
        alike = sum(bool(_TITLE.search(row.cells[-1])) for row in below) > len(below) / 2
        return (bool(_TITLE.search(filled[0])) and not alike) or (table_follows and set_apart)
    return filled[0].endswith(":") or (
        len(below) > 1
        and not any(re.search(r"[\d@]", cell) for cell in filled)
        and any(
            cell and all(re.search(r"[\d@]", row.cell(column)) for row in below)
            for column, cell in enumerate(top.cells)
        )
    )


def _holds_names(rows: Sequence[Row], column: int) -> bool:
    cells = [row.cell(column) for row in rows]
    names = [cell for cell in cells if is_namelike(cell) and not _CATEGORY.fullmatch(cell)]
    return len(names) > len(cells) / 2 and len(set(names)) > len(names) / 3
