"""Tables as people save them: CSV, pasted text and workbooks.

Every cell is read as text. No text that is written becomes a formula, and it reads back the same.
"""

from tutor.errors import BadInput
from tutor.files.limits import check_size
from tutor.files.sheets import workbooks
from tutor.files.sheets.cells import Cell, Row, Sheet, clean, letters
from tutor.files.sheets.delimited import read_text
from tutor.files.sheets.headings import TITLE_ROWS, Table, find_table, words
from tutor.files.sheets.writing import write_csv, write_xlsx
from tutor.files.text import decode_noting_ambiguity
from tutor.language import _

__all__ = [
    "TITLE_ROWS",
    "Cell",
    "Row",
    "Sheet",
    "Table",
    "clean",
    "find_table",
    "letters",
    "read",
    "read_text",
    "words",
    "write_csv",
    "write_xlsx",
]


def read(data: bytes, encoding: str | None = None, *, as_shown: bool = False) -> list[Sheet]:
    """Reads a file's visible sheets that hold anything. Its content tells its kind, not its name.

    With `as_shown`, a workbook's whole numbers keep the zeros and letters that their format adds.
    """
    if check_size(data).startswith(b"%PDF"):
        raise BadInput(_("This is a PDF. Copy its text and paste that, or export a CSV file."))
    if workbooks.is_workbook(data):
        found = workbooks.read(data, as_shown)
    else:
        text, ambiguous = decode_noting_ambiguity(data, encoding)
        found = [read_text(text)._replace(ambiguous=ambiguous)]
    if not any(sheet.rows for sheet in found):
        raise BadInput(_("The file is empty."))
    return [sheet for sheet in found if sheet.rows]
