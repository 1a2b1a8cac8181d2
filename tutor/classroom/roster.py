"""The names in a class list, however the school's system or the teacher wrote it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count
from typing import NamedTuple

from tutor import language
from tutor.classroom.headings import Heading, read_headings
from tutor.errors import BadInput
from tutor.files import sheets
from tutor.files.sheets import Row, Sheet
from tutor.files.text import ambiguity_note
from tutor.language import _, listed, ngettext
from tutor.store.names import MAX_NAME, MAX_PUPILS

_BULLET = re.compile(r"^(\d{1,4}[.):]\s*|\d{1,4}\s+(-\s+)?|[-*•·–]\s+)(?=[^\W\d])")
_ADDRESS = re.compile(r"\s[<(]?[^\s@]+@[^\s@]+\.[^\s@]+$")
_SUFFIX = re.compile(r"(?i)[js]n?r\.?|I{2,3}|IV")
_FOOTER = re.compile(
    r"(?i)(grand |sub)?(totals?|totaal|totale|count|average|summe|gesamt|anzahl|effectif|итого)"
    r"(\W*$|\W+\d|:| (number|of|students|pupils)\b)|\d+ (students|pupils|records|rows)\b"
    r"|(page \d|printed\b|generated\b|exported\b|end of\b|# )"
)
_TITLE = re.compile(
    r"(?i)\b(class|list|roster|register|report|period|grade|year|school|klasse\w*|classe|clase"
    r"|liste|lista|turma|klas)\b|:( |$)|^#"
)
_NO_VALUE = re.compile(r"(?i)[-–—.?_]*|#?n/a|(?-i:NULL)|#(ref!|value!|name\?)")
_CATEGORY = re.compile(r"(?i)[a-z]|(fe)?male|boy|girl|yes|true|false|(in)?active|present|absent")
_WIDE = re.compile("[\u3040-\u9fff\uac00-\ud7af]+")


class Roster(NamedTuple):
    names: tuple[str, ...]
    """In the list's order, first names first. Two pupils with one name are both kept."""
    notes: tuple[str, ...]
    """What was left out or assumed, for the teacher to check."""
    ambiguous: bool = False
    """Whether its letters may be wrong, unless the teacher names the file's encoding."""


class _Layout(NamedTuple):
    sheet: Sheet
    columns: Sequence[int]
    """The parts of a name, in the order in which they are said."""
    rows: Sequence[Row]
    header: Row | None = None


def read_roster(source: bytes | str, encoding: str | None = None) -> Roster:
    """From a file's content, or from pasted text."""
    found = (
        sheets.read(source, encoding) if isinstance(source, bytes) else [sheets.read_text(source)]
    )
    headed = [layout for sheet in found if (layout := _by_headings(sheet))]
    layouts = [layout for layout in headed if layout.rows] or headed
    layout = layouts[0] if layouts else max(map(_by_content, found), key=lambda it: len(it.rows))
    names, left_out = _names(layout)
    if not names:
        raise BadInput(
            _(
                "No names were found. Put one pupil in each row, under a heading such as "
                '"Name", or "First name" and "Last name".'
            )
        )
    notes = list(_notes(layout, names, left_out))
    if len(found) > 1:
        notes.append(
            ngettext(
                'Of the {count} sheet, only "{sheet}" was read.',
                'Of the {count} sheets, only "{sheet}" was read.',
                len(found),
                sheet=layout.sheet.name,
            )
        )
    return Roster(tuple(names), tuple(notes), layout.sheet.ambiguous)


def told_apart(names: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """A second "Sam Lee" becomes "Sam Lee (2)", so that slips and marks are not mixed up."""
    used, found = {name.casefold() for name in taken}, []
    for name in names:
        numbered = (f"{name[: MAX_NAME - 7]} ({number})" for number in count(2))
        found.append(next(n for n in chain([name], numbered) if n.casefold() not in used))
        used.add(found[-1].casefold())
    return found


def _by_headings(sheet: Sheet) -> _Layout | None:
    best: tuple[tuple[bool, int, int], _Layout] | None = None
    for index, header in enumerate(sheet.rows[: sheets.TITLE_ROWS]):
        rows = sheet.rows[index + 1 :]
        kinds = read_headings(header.cells)
        if columns := _name_columns(kinds, rows[:50]):
            # "Students: 28" above the table looks like a header too, but like a poorer one.
            rank = set(kinds) != {Heading.PUPIL}, len(columns), len(header.cells)
            if best is None or rank > best[0]:
                if len(header.cells) == 1 and sheet.delimiter not in {"", "\t"}:
                    # Under a single heading, a comma is part of the name.
                    rows = tuple(Row(r.number, (sheet.delimiter.join(r.cells),)) for r in rows)
                best = rank, _Layout(sheet, columns, rows, header)
    return best[1] if best else None


def _name_columns(kinds: dict[Heading, list[int]], rows: Sequence[Row]) -> list[int]:
    def holding(kind: Heading) -> list[int]:
        """A "Student" column may hold numbers, and any column may be empty."""
        columns = kinds.get(kind, [])
        if kind is Heading.PUPIL:
            return [c for c in columns if not rows or any(_is_namelike(r.cell(c)) for r in rows)]
        return [c for c in columns if not rows or any(row.cell(c) for row in rows)]

    full, first, particle, last, name, pupil, nickname = map(holding, Heading)
    if len(last) > 1 and sum(r.cell(last[0]) == r.cell(last[1]) for r in rows) > len(rows) / 2:
        last = last[:1]  # The same name twice, not the two of a Spanish name.
    if not (first and last) and full:
        return full[:1]
    if name and bool(first) != bool(last):
        part = (first or last)[0]
        if all(row.cell(part) in row.cell(name[0]) for row in rows):
            return name[:1]
        first, last = first or name, last or name
    if (first and last) or ((first or last) and not pupil):
        return (first or nickname)[:1] + particle[:1] + last[:2]
    return (name or pupil or nickname)[:1]


def _by_content(sheet: Sheet) -> _Layout:
    """With no known heading, the names are in the first column or two that look like names."""
    rows = list(sheet.rows)
    line = rows[0].cells if len(rows) == 1 else ()
    if line and all(map(_is_namelike, line)) and (len(line) > 2 or all(" " in c for c in line)):
        return _Layout(sheet, [0], [Row(rows[0].number, (cell,)) for cell in line])
    while len(rows) > 1 and rows[0] in sheet.rows[: sheets.TITLE_ROWS] and _is_title(rows):
        del rows[0]
    width = max((len(row.cells) for row in rows[:50]), default=0)
    columns = [column for column in range(width) if _holds_names(rows[:50], column)]
    if not columns:
        single = width == 1 and any(re.search(r"[^\W\d]", row.cells[0]) for row in rows)
        return _Layout(sheet, [0], rows if single else [])
    first = columns[0]
    if sheet.delimiter == ", " and first == 0 and (1 in columns or width == 2):
        keep = 2 if 1 in columns or not any(re.search(r"[\d@]", r.cell(1)) for r in rows) else 1
        return _Layout(sheet, [0], [Row(r.number, (", ".join(r.cells[:keep]),)) for r in rows])
    whole = sum(" " in row.cell(first) for row in rows) > len(rows) * 0.7
    return _Layout(sheet, [first] if whole or first + 1 not in columns else columns[:2], rows)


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
    names = [cell for cell in cells if _is_namelike(cell) and not _CATEGORY.fullmatch(cell)]
    return len(names) > len(cells) / 2 and len(set(names)) > len(names) / 3


def _is_namelike(cell: str) -> bool:
    text = _bare(cell)
    return bool(re.search(r"[^\W\d]", text)) and not re.search(r"[\d@]", text)


def _bare(cell: str) -> str:
    """Without the numbering before a name, or the e-mail address after it."""
    return _ADDRESS.sub("", _BULLET.sub("", " ".join(cell[: 4 * MAX_NAME].split())))


def _names(layout: _Layout) -> tuple[list[str], list[Row]]:
    sheet, columns, rows, header = layout
    names: list[str] = []
    start = (header or rows[0]).number if rows else 0
    left_out = [row for row in sheet.rows if row.number < start]
    for row in rows:
        if header and row.cells == header.cells:
            continue
        name = _name([row.cell(column) for column in columns])
        if not name or _FOOTER.match(next(cell for cell in row.cells if cell)):
            left_out.append(row)
        elif len(name) > MAX_NAME:
            cause = _(
                "This name is longer than {most} characters, which is the limit.", most=MAX_NAME
            )
            raise BadInput(cause, place=sheet.place(row, columns[0]))
        elif len(names) == MAX_PUPILS:
            cause = _(
                "A class can have {most} pupils at most. Split the list.",
                most=language.number(MAX_PUPILS),
            )
            raise BadInput(cause, place=sheet.place(row))
        else:
            names.append(name)
    return names, left_out


def _name(cells: Sequence[str]) -> str:
    parts = [_bare(cell) for cell in cells if not _NO_VALUE.fullmatch(cell)]
    if len(cells) == 1 and parts:
        pieces = [piece.strip() for piece in re.split("[,，]", parts[0]) if piece.strip()]
        suffixes = [piece for piece in pieces[1:] if _SUFFIX.fullmatch(piece)]
        pieces = [piece for piece in pieces if piece not in suffixes]
        parts = [*reversed(pieces), *suffixes] if len(pieces) <= 2 else parts
    if len(parts) == 2 and all(map(_WIDE.fullmatch, parts)):
        parts.reverse()  # Chinese, Japanese and Korean names are said family name first.
    return " ".join(parts).replace("’", "'")


def _notes(layout: _Layout, names: Sequence[str], left_out: Sequence[Row]) -> Iterator[str]:
    if layout.header is None and len(layout.columns) > 1:
        yield _("The list has no headings, so its two name columns were joined as they stand.")
    for row in left_out[:5]:
        text = ", ".join(cell for cell in row.cells if cell)
        yield _(
            'Row {row} was left out, as it names no pupil: "{text}".',
            row=row.number,
            text=text[:60],
        )
    if len(left_out) > 5:
        yield ngettext("So was {count} more.", "So were {count} more.", len(left_out) - 5)
    if twice := [name for name, times in Counter(names).items() if times > 1]:
        yield _(
            "More than one pupil is called {names}. Each gets a place.", names=listed(twice[:10])
        )
    if layout.sheet.ambiguous:
        yield ambiguity_note()
