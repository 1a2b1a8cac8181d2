"""Writing tables as CSV and xlsx, in which no text becomes a formula."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from tutor.files.sheets.cells import FORMULA, Cell, clean, letters


def write_csv(rows: Iterable[Sequence[Cell]], *, for_excel: bool = True) -> bytes:
    """Writes UTF-8. Excel spoils accents without a BOM, but other programs trip over one."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_guarded(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig" if for_excel else "utf-8")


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
                    cell.quotePrefix = bool(FORMULA.match(value))
                if number == 1:
                    cell.font = Font(bold=True)
                widths[column] = max(widths[column], len(str(value)))
        for column, width in widths.items():
            sheet.column_dimensions[letters(column)].width = min(width + 3, 60)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def _guarded(cell: Cell) -> Cell:
    """Puts an apostrophe before text such as "=1+1", which keeps it text."""
    if not isinstance(cell, str):
        return cell
    text = clean(cell)
    return f"'{text}" if FORMULA.match(text) else text
