"""The names in a class list, however the school's system or the teacher wrote it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count
from typing import NamedTuple

from tutor import language
from tutor.classroom.roster import ids
from tutor.classroom.roster.entries import Entry, entries
from tutor.classroom.roster.layout import Layout, Role, guess, name_columns
from tutor.errors import BadInput
from tutor.files import sheets
from tutor.files.sheets import Sheet
from tutor.files.text import ambiguity_note
from tutor.language import _, listed, ngettext
from tutor.store.names import MAX_NAME, MAX_PUPILS


class Roster(NamedTuple):
    names: tuple[str, ...]
    """In the list's order, first names first. Two pupils with one name are both kept."""
    notes: tuple[str, ...]
    """What was left out or assumed, for the teacher to check."""
    ambiguous: bool = False
    """Whether its letters may be wrong, unless the teacher names the file's encoding."""


def read_roster(source: bytes | str, encoding: str | None = None) -> Roster:
    """Finds the pupils' names in a file's content, or in pasted text."""
    found = read_sheets(source, encoding)
    layout = guess(found)
    named = entries(layout)
    pupils = [entry for entry in named if entry.is_pupil]
    if not pupils:
        raise no_names()
    check_limits(layout, pupils)
    said = list(notes(layout, named))
    if len(found) > 1:
        said.append(
            ngettext(
                'Of the {count} sheet, only "{sheet}" was read.',
                'Of the {count} sheets, only "{sheet}" was read.',
                len(found),
                sheet=layout.sheet.name,
            )
        )
    return Roster(tuple(entry.name for entry in pupils), tuple(said), layout.sheet.ambiguous)


def read_sheets(source: bytes | str, encoding: str | None = None) -> list[Sheet]:
    if isinstance(source, bytes):
        return sheets.read(source, encoding, as_shown=True)
    return [sheets.read_text(source)]


def no_names() -> BadInput:
    return BadInput(
        _(
            "No names were found. Put one pupil in each row, under a heading such as "
            '"Name", or "First name" and "Last name".'
        )
    )


def check_limits(layout: Layout, pupils: Sequence[Entry]) -> None:
    for entry in pupils:
        if len(entry.name) > MAX_NAME:
            cause = _(
                "This name is longer than {most} characters, which is the limit.", most=MAX_NAME
            )
            raise BadInput(cause, place=layout.sheet.place(entry.row, entry.column))
    if len(pupils) > MAX_PUPILS:
        cause = _(
            "A class can have {most} pupils at most. Split the list.",
            most=language.number(MAX_PUPILS),
        )
        raise BadInput(cause, place=layout.sheet.place(pupils[MAX_PUPILS].row))


def told_apart(names: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """Numbers namesakes, as in "Sam Lee (2)", so that slips and marks are not mixed up."""
    used, found = {name.casefold() for name in taken}, []
    for name in names:
        numbered = (f"{name[: MAX_NAME - 7]} ({number})" for number in count(2))
        found.append(
            next(option for option in chain([name], numbered) if option.casefold() not in used)
        )
        used.add(found[-1].casefold())
    return found


def notes(layout: Layout, named: Sequence[Entry]) -> Iterator[str]:
    """What was assumed, and what was left out."""
    yield from doubts(layout, named)
    used = {entry.row.number for entry in named if entry.is_pupil or entry.is_repeat}
    headings = layout.header.cells if layout.header else None
    left_out = [
        row for row in layout.sheet.rows if row.number not in used and row.cells != headings
    ]
    for row in left_out[:5]:
        text = ", ".join(cell for cell in row.cells if cell)
        yield _(
            'Row {row} was left out, as it names no pupil: "{text}".',
            row=row.number,
            text=text[:60],
        )
    if len(left_out) > 5:
        yield ngettext("So was {count} more.", "So were {count} more.", len(left_out) - 5)
    names = [entry.name for entry in named if entry.is_pupil]
    twice = [name for name, times in Counter(names).items() if times > 1]
    if twice:
        yield _(
            "More than one pupil is called {names}. Each gets a place.", names=listed(twice[:10])
        )


def doubts(layout: Layout, named: Sequence[Entry]) -> Iterator[str]:
    """The notes that a look at the sheet would not make plain."""
    groups = layout.groups
    if len(groups) > 1:
        yield _("Each row was read as several pupils. Check that this is right.")
    elif layout.header is None and groups:
        if len(groups[0]) > 1:
            yield _("The list has no headings. Check which names are first names.")
        unused = [column for column in name_columns(layout.rows) if column not in layout.roles]
        if unused:
            yield _(
                "These columns were left out, but may hold names: {columns}.",
                columns=listed(map(sheets.letters, unused[:10])),
            )
    repeats = list(dict.fromkeys(entry.name for entry in named if entry.is_repeat))
    if repeats:
        yield _("Listed more than once, and taken once: {names}.", names=listed(repeats[:10]))
    ruined = [
        entry.name
        for entry in named
        for column in layout.columns(Role.ID)
        if entry.is_pupil and ids.is_ruined(entry.row.cell(column))
    ]
    if ruined:
        yield _(
            "A spreadsheet has shortened some IDs, as in 1.23457E+16, so they are not kept: "
            "{names}. Export the list again and add it without opening it, or type those IDs.",
            names=listed(ruined[:10]) + ("…" if len(ruined) > 10 else ""),
        )
    if layout.sheet.ambiguous:
        yield ambiguity_note()
