"""Reading CSV, and cells that were pasted as text."""

import csv
import io
import re
from collections import Counter, deque
from collections.abc import Iterator
from itertools import islice

from tutor.errors import BadInput
from tutor.files.limits import check_size
from tutor.files.sheets.cells import FORMULA, Sheet, filled_rows, row_place
from tutor.language import _

_DELIMITERS = "\t;|,"
"""Of two that fit equally well the first wins, since a comma is often part of a name."""
_SEP_LINE = re.compile(r'\s*"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_FENCE = re.compile(r"(?m)^ *```\w* *$")


def read_text(text: str) -> Sheet:
    """Reads CSV, or cells pasted from a spreadsheet, a page or a Markdown table."""
    check_size(text.encode(errors="replace"))
    text = _FENCE.sub("", re.sub("\r\n?", "\n", text.lstrip("\ufeff").replace("\0", "")))
    if re.match(r"(?i)\s*(<(!doctype|\?xml|html|table)|\{\\rtf)", text):
        raise BadInput(
            _(
                "This is a web page or a document, not a table. "
                "Save it as .xlsx or CSV and try again."
            )
        )
    if declared := _SEP_LINE.match(text):
        text, delimiter = text[declared.end() :], declared[1]
        if delimiter not in f"{_DELIMITERS}: ":
            cause = _("{sign} cannot separate columns.", sign=delimiter)
            raise BadInput(cause, place=row_place(1))
    else:
        # A quoted cell may hold any delimiter, so those are left out of the count.
        bare = re.sub(r'"[^"]*"', "q", text[:50_000]).replace('"', "")
        delimiter = max(_DELIMITERS, key=lambda candidate: _fit(bare, candidate))
    rows = filled_rows(
        enumerate((list(map(_unguarded, row)) for row in _split(text, delimiter)), 1)
    )
    spaced = delimiter == "," and not re.search(r",\S", text)
    return Sheet("", rows, ", " if spaced else delimiter)


def _reader(text: str, delimiter: str, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)


def _fit(text: str, delimiter: str) -> float:
    """How many rows this delimiter splits, with a bonus for those that it splits alike."""
    widths = Counter(len(row) for row in islice(_reader(text, delimiter), 200) if len(row) > 1)
    return widths.total() + max(widths.values()) / 2 if widths else (delimiter == ",") / 2


def _is_sound(text: str, delimiter: str) -> bool:
    try:
        deque(_reader(text, delimiter, strict=True), maxlen=0)
    except csv.Error:
        return False
    return True


def _split(text: str, delimiter: str) -> Iterator[list[str]]:
    """Yields the rows. Stray quotes are kept, unless one would swallow the rows after it."""
    sound, number = _is_sound(text, delimiter), 0
    try:
        for number, row in enumerate(_reader(text, delimiter), 1):
            if not sound and any("\n" in cell for cell in row):
                cause = _('A quotation mark (") opens here and is not closed. Close or remove it.')
                raise BadInput(cause, place=row_place(number))
            yield row
    except csv.Error:
        raise BadInput(_("A cell is far too long."), place=row_place(number + 1)) from None


def _unguarded(cell: str) -> str:
    """Removes what an export put around text to keep a spreadsheet from calculating it."""
    if cell.startswith("'") and FORMULA.match(cell):
        return cell[1:]
    # Some exports write ="007" so that Excel keeps it as text.
    return cell[2:-1] if re.fullmatch(r'="[^"]*"', cell) else cell
