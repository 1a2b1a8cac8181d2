"""The name in each row of a class list, and whether that row is a pupil's."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tutor.classroom.roster import ids
from tutor.classroom.roster.cells import is_namelike, name_of
from tutor.classroom.roster.headings import is_id_heading, keys
from tutor.classroom.roster.layout import Layout, Role
from tutor.files.sheets import Row, words

_FOOTER = re.compile(
    r"(?i)(grand |sub)?(totals?|totaal|totale|count|average|summe|gesamt|anzahl|effectif|итого)"
    r"(\W*$|\W+\d|:| (number|of|students|pupils)\b)|\d+ (students|pupils|records|rows)\b"
    r"|(page \d|printed\b|generated\b|exported\b|end of\b|# )"
)
_LABELS = keys(
    """points puntos pontos punkte punktzahl punti punten date fecha data datum average promedio
    média moyenne durchschnitt mittelwert gemiddelde median maximum máximo minimum weight
    weighting posting muted test teste prueba prova preview testteilnehmer teststudent"""
)
"""A name with one of these words, and otherwise only those below, labels a row of a gradebook."""
_BESIDE_LABELS = keys(
    """possible possibles posibles possíveis mögliche possibili mogelijke max due class clase
    classe turma overall general score mark grade manual student user estudiante alumno aluno
    estudante étudiant studente de del di da la of"""
)
_ROLE = re.compile(r"(?i)(user |course )?(roles?|rol|rolle|rôle|papel|função|ruolo)")
_STAFF = re.compile(
    r"(?i)(non-editing |editing)?teacher|instructor|ta|observer|profesora?|professora?|docente"
    r"|lehrer(in)?|trainer(/in)?|enseignante?"
)


class Entry(NamedTuple):
    row: Row
    column: int
    """The first of those that hold the name."""
    name: str
    school_id: str
    """Empty, unless a column has been chosen for it."""
    is_pupil: bool
    is_repeat: bool = False
    """Whether an earlier row has the same name and the same ID or address."""


def entries(layout: Layout) -> list[Entry]:
    """Every name that the chosen columns make, also in rows that seem to be no pupil's."""
    telling_apart = _id_columns(layout)
    kept, groups = layout.columns(Role.ID), layout.groups
    body = {row.number for row in layout.rows}
    found: list[Entry] = []
    seen: set[tuple[str, ...]] = set()
    for group in groups:
        usual = {_shape(row, group) for row in layout.rows if any(map(row.cell, telling_apart))}
        for row in layout.sheet.rows:
            name = _name(layout, row, group)
            if not name:
                continue
            known_by = [row.cell(column).casefold() for column in telling_apart]
            # A row that is about the marks has no ID, and is not written as the names are.
            is_odd = bool(usual) and not any(known_by) and _shape(row, group) < min(usual)
            is_pupil = row.number in body and not (
                _is_labelled(layout, row, name) or (is_odd and _has_figures(row, group))
            )
            is_repeat = is_pupil and any(known_by) and (name, *known_by) in seen
            if is_pupil:
                seen.add((name, *known_by))
            school_id = ids.read(row.cell(kept[0])) if kept and len(groups) == 1 else ""
            found.append(
                Entry(row, min(group), name, school_id, is_pupil and not is_repeat, is_repeat)
            )
    if layout.header is None:
        found.sort(key=lambda entry: entry.row.number)
    return found


def _name(layout: Layout, row: Row, group: Sequence[int]) -> str:
    cells = [row.cell(column) for column in group]
    if layout.header is None and len(cells) > 1:
        cells = list(filter(is_namelike, cells)) or cells
    return name_of(cells)


def _id_columns(layout: Layout) -> list[int]:
    """Finds the columns that tell pupils apart: an ID by its heading, an address by its @."""
    named = {column for group in layout.groups for column in group}
    rows, header = layout.rows[:50], layout.header
    found = set(layout.columns(Role.ID))
    for column in range(max((len(row.cells) for row in rows), default=0)):
        has_addresses = sum("@" in row.cell(column) for row in rows) >= len(rows) / 2
        if is_id_heading(header.cell(column)) if header else has_addresses:
            found.add(column)
    return sorted(found - named)


def _shape(row: Row, group: Sequence[int]) -> int:
    """How many parts the name is written in."""
    return sum(bool(part) for column in group for part in row.cell(column).split(","))


def _has_figures(row: Row, group: Sequence[int]) -> bool:
    return any(re.search(r"\d", cell) for at, cell in enumerate(row.cells) if at not in group)


def _is_labelled(layout: Layout, row: Row, name: str) -> bool:
    """Whether its words show it to be headings, a total, a teacher or a system's test pupil."""
    said, header = set(words(name)), layout.header
    if _FOOTER.match(next(filter(None, row.cells))):
        return True
    if said & _LABELS and said <= _LABELS | _BESIDE_LABELS:
        return True
    return header is not None and (
        row.cells == header.cells
        or any(
            _ROLE.fullmatch(heading) and _STAFF.fullmatch(cell)
            for heading, cell in zip(header.cells, row.cells, strict=False)
        )
    )
