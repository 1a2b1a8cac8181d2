"""Finding a table in a sheet by its headings."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from tutor.files.sheets.cells import Row, Sheet
from tutor.files.text import without_accents

TITLE_ROWS = 30
"""How far down a sheet its headings may be."""


class Table(NamedTuple):
    sheet: Sheet
    header: Row
    columns: Mapping[str, int]
    """Where each known heading first stands, from 0."""
    rows: tuple[Row, ...]
    """Those below the header, without repeats of it."""


def words(heading: str) -> list[str]:
    """A heading's words, without case, accents or punctuation: "Prénom_1" is prenom, 1."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:200])
    return re.findall(r"[^\W_]+", without_accents(spaced.casefold().replace("ı", "i")))


def find_table(sheets: Iterable[Sheet], meaning: Callable[[str], str | None]) -> Table | None:
    """The table under the row with most known headings, past any title rows and note sheets."""
    best: Table | None = None
    for sheet in sheets:
        for index, header in enumerate(sheet.rows[:TITLE_ROWS]):
            columns: dict[str, int] = {}
            for column, cell in enumerate(header.cells):
                known = meaning(cell) if cell else None
                if known:
                    columns.setdefault(known, column)
            if len(columns) > (len(best.columns) if best else 0):
                below = (row for row in sheet.rows[index + 1 :] if row.cells != header.cells)
                best = Table(sheet, header, columns, tuple(below))
    return best
