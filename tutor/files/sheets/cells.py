"""A sheet as rows of clean text, and the names of its places."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor import language
from tutor.errors import BadInput
from tutor.language import _

MAX_CELLS = 200_000

Cell = str | int | float | None

FORMULA = re.compile(r"[\s']*[=+\-@＝＋－＠]")
"""Matches the start of text that a spreadsheet would take for a formula."""
_MARKDOWN_RULE = re.compile(r":?-{3,}:?")
_INVISIBLE = re.compile(
    r"\x1b\[[\d;]*m|_x000D_|[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e"
    r"\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it, from 1."""
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Sheet(NamedTuple):
    name: str
    """Empty, unless it is a workbook's."""
    rows: tuple[Row, ...]
    """Only those that hold something."""
    delimiter: str = ""
    """What stood between the cells of a text: ", " is a comma that a space always follows."""
    ambiguous: bool = False
    """Whether its letters may be wrong, as it is in an old encoding that nobody named."""

    def place(self, row: Row, column: int | None = None) -> str:
        """Names a place for an error, as in "Row 7, column C"."""
        at = {"sheet": self.name, "row": row.number, "column": letters(column or 0)}
        if column is None:
            return _('Sheet "{sheet}", row {row}', **at) if self.name else row_place(row.number)
        if self.name:
            return _('Sheet "{sheet}", row {row}, column {column}', **at)
        return _("Row {row}, column {column}", **at)


def filled_rows(rows: Iterable[tuple[int, Sequence[str]]]) -> tuple[Row, ...]:
    """Cleans the cells of numbered rows, and keeps the rows that hold anything."""
    kept = []
    filled = 0
    for number, row in rows:
        cells = [cell and clean(cell) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        filled += len(cells) - cells.count("")
        check_cell_count(filled)
        if not all(_MARKDOWN_RULE.fullmatch(cell) for cell in cells if cell):
            kept.append(Row(number, tuple(cells)))
    return tuple(kept)


def check_cell_count(count: int) -> None:
    if count > MAX_CELLS:
        raise BadInput(
            _("It has more than {most} cells, which is the limit.", most=language.number(MAX_CELLS))
        )


def clean(text: str) -> str:
    """Text as it looks: composed accents, plain spaces, nothing invisible, nothing at the ends."""
    visible = re.sub("[\xa0\u202f]", " ", _INVISIBLE.sub("", text))
    return unicodedata.normalize("NFC", visible).strip()


def row_place(number: int) -> str:
    return _("Row {row}", row=number)


def letters(column: int) -> str:
    """A column's name in a spreadsheet: 0 is A."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
