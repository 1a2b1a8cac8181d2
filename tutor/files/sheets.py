"""Tables as people save them: CSV, pasted text and workbooks.

Every cell is read as text. No text that is written becomes a formula, and it reads back the same.
"""

import csv
import io
import re
import unicodedata
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from tutor import language
from tutor.errors import BadInput
from tutor.files import workbooks
from tutor.files.limits import check_size
from tutor.files.text import decoded
from tutor.language import _

MAX_CELLS = 200_000
TITLE_ROWS = 30
"""How far down a sheet its headings may be."""

Cell = str | int | float | None

_DELIMITERS = "\t;|,"
"""Of two that fit equally well the first wins, since a comma is often part of a name."""
_SEP_LINE = re.compile(r'\s*"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_FENCE = re.compile(r"(?m)^ *```\w* *$")
_RULE = re.compile(r":?-{3,}:?")
_FORMULA = re.compile(r"[\s']*[=+\-@＝＋－＠]")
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
        """For an error: 'Row 7, column C'."""
        at = {"sheet": self.name, "row": row.number, "column": letters(column or 0)}
        if column is None:
            return _('Sheet "{sheet}", row {row}', **at) if self.name else _row_place(row.number)
        if self.name:
            return _('Sheet "{sheet}", row {row}, column {column}', **at)
        return _("Row {row}, column {column}", **at)


class Table(NamedTuple):
    sheet: Sheet
    header: Row
    columns: Mapping[str, int]
    """Where each known heading first stands, from 0."""
    rows: tuple[Row, ...]
    """Those below the header, without repeats of it."""


def read(data: bytes, encoding: str | None = None) -> list[Sheet]:
    """A file's visible sheets that hold anything. Its content tells its kind, not its name."""
    if check_size(data).startswith(b"%PDF"):
        raise BadInput(_("This is a PDF. Copy its text and paste that, or export a CSV file."))
    if workbooks.is_workbook(data):
        found = _read_workbook(data)
    else:
        text, ambiguous = decoded(data, encoding)
        found = [read_text(text)._replace(ambiguous=ambiguous)]
    if not any(sheet.rows for sheet in found):
        raise BadInput(_("The file is empty."))
    return [sheet for sheet in found if sheet.rows]


def read_text(text: str) -> Sheet:
    """CSV, or cells pasted from a spreadsheet, a page or a Markdown table."""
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
            raise BadInput(cause, place=_row_place(1))
    else:
        # A quoted cell may hold any delimiter, so those are left out of the count.
        bare = re.sub(r'"[^"]*"', "q", text[:50_000]).replace('"', "")
        delimiter = max(_DELIMITERS, key=lambda candidate: _fit(bare, candidate))
    rows = _rows(enumerate((list(map(_unguarded, row)) for row in _split(text, delimiter)), 1))
    spaced = delimiter == "," and not re.search(r",\S", text)
    return Sheet("", rows, ", " if spaced else delimiter)


def words(heading: str) -> list[str]:
    """A heading's words, without case, accents or punctuation: "Prénom_1" is prenom, 1."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:200])
    letters = unicodedata.normalize("NFKD", spaced.casefold().replace("ı", "i"))
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def find_table(sheets: Iterable[Sheet], meaning: Callable[[str], str | None]) -> Table | None:
    """The table under the row with most known headings, past any title rows and note sheets."""
    best: Table | None = None
    for sheet in sheets:
        for index, header in enumerate(sheet.rows[:TITLE_ROWS]):
            columns: dict[str, int] = {}
            for column, cell in enumerate(header.cells):
                if cell and (known := meaning(cell)):
                    columns.setdefault(known, column)
            if len(columns) > (len(best.columns) if best else 0):
                below = (row for row in sheet.rows[index + 1 :] if row.cells != header.cells)
                best = Table(sheet, header, columns, tuple(below))
    return best


def write_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    """With a BOM, without which Excel spoils accents. An apostrophe keeps "=1+1" as text."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_guarded(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def write_xlsx(sheets: Mapping[str, Iterable[Sequence[Cell]]]) -> bytes:
    """A workbook with a sheet for each title. Each first row is set as headings."""
    from openpyxl import Workbook  # Late, as it is large and few kernels need it.
    from openpyxl.styles import Font

    book = Workbook()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet = book.create_sheet(re.sub(r"[\\/*?:\[\]']", " ", clean(title))[:31] or "Sheet")
        sheet.freeze_panes = "A2"
        widths: Counter[int] = Counter()
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row):
                cell = sheet.cell(number, column + 1)
                cell.value = clean(value) if isinstance(value, str) else value
                if isinstance(value, str):
                    cell.data_type = "s"
                    cell.quotePrefix = bool(_FORMULA.match(value))
                if number == 1:
                    cell.font = Font(bold=True)
                widths[column] = max(widths[column], len(str(value)))
        for column, width in widths.items():
            sheet.column_dimensions[letters(column)].width = min(width + 3, 60)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def clean(text: str) -> str:
    """Text as it looks: composed accents, plain spaces, nothing invisible, nothing at the ends."""
    visible = re.sub("[\xa0\u202f]", " ", _INVISIBLE.sub("", text))
    return unicodedata.normalize("NFC", visible).strip()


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
    """Stray quotes are kept as typed, unless one would swallow the rows after it."""
    sound, number = _is_sound(text, delimiter), 0
    try:
        for number, row in enumerate(_reader(text, delimiter), 1):
            if not sound and any("\n" in cell for cell in row):
                cause = _('A quotation mark (") opens here and is not closed. Close or remove it.')
                raise BadInput(cause, place=_row_place(number))
            yield row
    except csv.Error:
        raise BadInput(_("A cell is far too long."), place=_row_place(number + 1)) from None


def _rows(rows: Iterable[tuple[int, Sequence[str]]]) -> tuple[Row, ...]:
    kept, seen = [], 0
    for number, row in rows:
        cells = [cell and clean(cell) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        _check_cells(seen := seen + _filled(cells))
        if cells and not all(_RULE.fullmatch(cell) for cell in cells if cell):
            kept.append(Row(number, tuple(cells)))
    return tuple(kept)


def _read_workbook(data: bytes) -> list[Sheet]:
    found = workbooks.read(data)
    _check_cells(sum(_filled(cells) for rows in found.values() for _number, cells in rows))
    return [Sheet(clean(name), _rows(rows)) for name, rows in found.items()]


def _filled(cells: Sequence[str]) -> int:
    return len(cells) - cells.count("")


def _check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise BadInput(
            _("It has more than {most} cells, which is the limit.", most=language.number(MAX_CELLS))
        )


def _guarded(cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell
    text = clean(cell)
    return f"'{text}" if _FORMULA.match(text) else text


def _unguarded(cell: str) -> str:
    if cell.startswith("'") and _FORMULA.match(cell):
        return cell[1:]
    # Some exports write ="007" so that Excel keeps it as text.
    return cell[2:-1] if re.fullmatch(r'="[^"]*"', cell) else cell


def _row_place(number: int) -> str:
    return _("Row {row}", row=number)


def letters(column: int) -> str:
    """A column's name in a spreadsheet: 0 is A."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
