"""Tables as people save them: CSV, pasted text and xlsx, read and written.

Every cell is read as text. No text that is written becomes a formula, and it reads back the same.
"""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import datetime, time
from itertools import islice
from typing import Any, NamedTuple

from tutor import files
from tutor.errors import BadInput
from tutor.files import codepages

MAX_UNPACKED = 20 * 1024 * 1024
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
_NEVER_CALCULATED = re.compile(rb"</f>(<v ?/>|<v></v>)?</c>")
_SAVE_AS = "Save it as .xlsx or CSV and try again."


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
    code_page: str = ""
    """The encoding, if it had to be guessed."""

    def place(self, row: Row, column: int | None = None) -> str:
        """For an error: 'Row 7, column C'."""
        where = f'Sheet "{self.name}", row' if self.name else "Row"
        return f"{where} {row.number}" + ("" if column is None else f", column {_letters(column)}")


class Table(NamedTuple):
    sheet: Sheet
    header: Row
    columns: Mapping[str, int]
    """Where each known heading first stands, from 0."""
    rows: tuple[Row, ...]
    """Those below the header, without repeats of it."""


def read(data: bytes) -> list[Sheet]:
    """A file's visible sheets that hold anything. Its content tells its kind, not its name."""
    if files.check_size(data).startswith(b"\xd0\xcf\x11\xe0"):
        raise BadInput(f"This is an old .xls file, or one with a password. {_SAVE_AS}")
    if data.startswith(b"%PDF"):
        raise BadInput("This is a PDF. Copy its text and paste that, or export a CSV file.")
    if data.startswith(b"PK\x03\x04"):
        found = _read_workbook(data)
    else:
        text, code_page = _decode(data)
        found = [read_text(text)._replace(code_page=code_page)]
    if not any(sheet.rows for sheet in found):
        raise BadInput("The file is empty.")
    return [sheet for sheet in found if sheet.rows]


def read_text(text: str) -> Sheet:
    """CSV, or cells pasted from a spreadsheet, a page or a Markdown table."""
    files.check_size(text.encode(errors="replace"))
    text = _FENCE.sub("", re.sub("\r\n?", "\n", text.lstrip("\ufeff").replace("\0", "")))
    if re.match(r"(?i)\s*(<(!doctype|\?xml|html|table)|\{\\rtf)", text):
        raise BadInput(f"This is a web page or a document, not a table. {_SAVE_AS}")
    if declared := _SEP_LINE.match(text):
        text, delimiter = text[declared.end() :], declared[1]
        if delimiter not in f"{_DELIMITERS}: ":
            raise BadInput(f"{delimiter} cannot separate columns.", place="Row 1")
    else:
        # A quoted cell may hold any delimiter, so those are left out of the count.
        bare = re.sub(r'"[^"]*"', "q", text[:50_000]).replace('"', "")
        delimiter = max(_DELIMITERS, key=lambda candidate: _fit(bare, candidate))
    rows = _rows(([_unguarded(cell) for cell in row] for row in _split(text, delimiter)), [0])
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
            sheet.column_dimensions[_letters(column)].width = min(width + 3, 60)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def clean(text: str) -> str:
    """Text as it looks: composed accents, plain spaces, nothing invisible, nothing at the ends."""
    visible = re.sub("[\xa0\u202f]", " ", _INVISIBLE.sub("", text))
    return unicodedata.normalize("NFC", visible).strip()


def _decode(data: bytes) -> tuple[str, str]:
    even, odd = data[::2].count(0), data[1::2].count(0)
    if data.startswith((b"\xff\xfe", b"\xfe\xff", b"\0\0\xfe\xff")) or (
        abs(even - odd) > len(data) / 10
    ):
        return files.decode(data), ""
    data = data.replace(b"\0", b"")  # Fixed-width exports pad with these.
    if len(re.findall(rb"[\x01-\x08\x0e-\x19]", data)) > len(data) / 100:
        raise BadInput(f"This is not a table. {_SAVE_AS}")
    try:
        return data.decode("utf-8"), ""
    except UnicodeDecodeError:
        lines = data.removeprefix(b"\xef\xbb\xbf").splitlines(keepends=True)
    # A list that was added to in another program has lines of both kinds.
    old = {line for line in lines if line.decode("utf-8", "ignore").encode() != line}
    page = codepages.guess(b"".join(line for line in lines if line in old))
    mixed = page == "cp1252"
    decoded = (ln.decode("utf-8" if mixed and ln not in old else page, "replace") for ln in lines)
    return "".join(decoded), page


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
                cause = 'A quotation mark (") opens here and is not closed. Close or remove it.'
                raise BadInput(cause, place=f"Row {number}")
            yield row
    except csv.Error:
        raise BadInput("A cell is far too long.", place=f"Row {number + 1}") from None


def _rows(rows: Iterable[Sequence[str]], seen: list[int]) -> tuple[Row, ...]:
    """`seen` counts the cells of a whole file, over all of its sheets."""
    kept = []
    for number, row in enumerate(rows, 1):
        seen[0] += len(row)
        if seen[0] > MAX_CELLS or number > 2**21:
            raise BadInput(f"It has more than {MAX_CELLS:,} cells, which is the limit.")
        cells = [cell and clean(cell) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells and not all(_RULE.fullmatch(cell) for cell in cells if cell):
            kept.append(Row(number, tuple(cells)))
    return tuple(kept)


def _read_workbook(data: bytes) -> list[Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
                raise BadInput("Unpacked, it is larger than 20 MB, which is the limit.")
            if not any(name.startswith("xl/") for name in archive.namelist()):
                raise BadInput(f"This is not an Excel workbook. {_SAVE_AS}")
            # Reading with a size keeps a part that lies about its length from filling the memory.
            parts = (archive.open(part).read(MAX_UNPACKED) for part in archive.infolist())
            uncalculated = [part for part in parts if _NEVER_CALCULATED.search(part)]
        found = _worksheets(data, values=True)
        if uncalculated:
            found = list(map(_fill, found, _worksheets(data, values=False)))
        return found
    except BadInput:
        raise
    except Exception:  # openpyxl lets through whatever its parsers raise.
        raise BadInput(f"This workbook is damaged. {_SAVE_AS}") from None


def _worksheets(data: bytes, values: bool) -> list[Sheet]:
    from openpyxl import load_workbook

    found, seen = [], [0]
    with warnings.catch_warnings(action="ignore"):
        book: Any = load_workbook(io.BytesIO(data), read_only=True, data_only=values)
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # Many programs write a wrong size, which would cut it.
                rows = ([_as_text(value) for value in row] for row in sheet.values)
                found.append(Sheet(clean(sheet.title), _rows(rows, seen)))
    return found


def _fill(values: Sheet, typed: Sheet) -> Sheet:
    """A formula that was saved without its value is read as it was typed, and so is not lost."""
    known = {row.number: row for row in values.rows}
    return typed._replace(
        rows=tuple(
            Row(n, tuple(known.get(n, Row(n, ())).cell(i) or text for i, text in enumerate(cells)))
            for n, cells in typed.rows
        )
    )


def _as_text(value: object) -> str:
    match value:
        case None:
            return ""
        case float():
            return f"{value:.15g}"
        case datetime() if value.time() == time():
            return value.date().isoformat()
    return str(value)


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


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
