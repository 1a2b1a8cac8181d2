"""A program that takes a workbook on its input, and prints its visible sheets' cells as JSON.

calamine reads the values of every kind of workbook. It lays a sheet out whole, so a tiny file with
two distant cells can ask for gigabytes. In a process of its own, that ends in a refusal and not in
a kernel's death. calamine knows no number formats, and reads an error or a formula that was never
calculated as blank, so a reader for each kind of workbook adds those.
"""

import io
import json
import re
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from xml.etree import ElementTree

from python_calamine import CalamineWorkbook, PasswordError, SheetVisibleEnum

MAX_MEMORY = 512 * 1024 * 1024
_EXACT_DIGITS = 15
"""A spreadsheet keeps no more of a number."""
_FORMAT_PART = re.compile(r'"[^"]*"|\\.|\[[^]]*\]|[_*].|.')
_ODS_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_ODS_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"

Cells = dict[str, dict[int, list[str]]]
"""By sheet and row number, without the empty rows."""


class Shown(NamedTuple):
    """A cell that shows something other than its value."""

    sheet: str
    row: int
    """From 1."""
    column: int
    """From 0."""
    text: str
    is_number: bool = True


def read(data: bytes, as_shown: bool) -> Cells:
    cells = _values(data)
    # These readers are stricter than calamine. A workbook that they refuse still has its values.
    with suppress(Exception):
        for shown in _shown(data):
            if shown.sheet in cells and (as_shown or not shown.is_number):
                row = cells[shown.sheet].setdefault(shown.row, [])
                row += [""] * (shown.column + 1 - len(row))
                row[shown.column] = shown.text
    return {name: dict(sorted(rows.items())) for name, rows in cells.items()}


def _values(data: bytes) -> Cells:
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    found: Cells = {}
    for sheet in book.sheets_metadata:
        if sheet.visible == SheetVisibleEnum.Visible:
            rows = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            found[sheet.name] = {
                number: _texts(list(row))
                for number, row in enumerate(rows, 1)
                if row.count("") < len(row)
            }
    return found


def _texts(row: list[object]) -> list[str]:
    while row[-1] == "":
        row.pop()
    return [
        f"{value:.{_EXACT_DIGITS}g}" if isinstance(value, float) else str(value) for value in row
    ]


def _shown(data: bytes) -> Iterator[Shown]:
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return _shown_in_xls(data)
    archive = zipfile.ZipFile(io.BytesIO(data))
    if "content.xml" in archive.namelist():
        return _shown_in_ods(archive.read("content.xml"))
    return _shown_in_xlsx(data)


def _shown_in_xlsx(data: bytes) -> Iterator[Shown]:
    from openpyxl import load_workbook

    results = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    formulas = load_workbook(io.BytesIO(data), read_only=True)
    for sheet, written in zip(results.worksheets, formulas.worksheets, strict=True):
        for each in (sheet, written):
            each.reset_dimensions()
        for number, rows in enumerate(zip(sheet.rows, written.values, strict=True), 1):
            for column, (cell, formula) in enumerate(zip(*rows, strict=True)):
                if formula is None:
                    continue
                if cell.data_type == "e" or (cell.value is None and cell.data_type == "n"):
                    text = str(cell.value or formula)
                    yield Shown(sheet.title, number, column, text, is_number=False)
                elif text := _formatted(cell.value, cell.number_format):
                    yield Shown(sheet.title, number, column, text)


def _shown_in_xls(data: bytes) -> Iterator[Shown]:
    import xlrd

    book = xlrd.open_workbook(file_contents=data, formatting_info=True, logfile=sys.stderr)
    for sheet in book.sheets():
        for row in range(sheet.nrows):
            for column, cell in enumerate(sheet.row(row)):
                number_format = book.format_map[book.xf_list[cell.xf_index].format_key]
                if text := _formatted(cell.value, number_format.format_str):
                    yield Shown(sheet.name, row + 1, column, text)


def _shown_in_ods(content: bytes) -> Iterator[Shown]:
    """Reads whole numbers as shown, which this kind of workbook keeps beside the values."""
    for sheet in ElementTree.fromstring(content).iter(f"{_ODS_TABLE}table"):
        number = 1
        for row in sheet.iter(f"{_ODS_TABLE}table-row"):
            column = 0
            for cell in row:
                text = "".join(cell[-1].itertext()) if len(cell) else ""
                value = cell.get(f"{_ODS_OFFICE}value", "")
                if value.isdecimal() and re.sub(r"\D", "", text).lstrip("0") == value:
                    is_grouped = re.fullmatch(r"\d{1,3}(\D\d{3})+", text) and "-" not in text
                    if len(value) <= _EXACT_DIGITS and not is_grouped:
                        yield Shown(sheet.get(f"{_ODS_TABLE}name", ""), number, column, text)
                column += int(cell.get(f"{_ODS_TABLE}number-columns-repeated", 1))
            number += int(row.get(f"{_ODS_TABLE}number-rows-repeated", 1))


def _formatted(value: object, number_format: str) -> str:
    """Writes a whole number in a format of digits and fixed text, such as `"S"00-000`.

    Returns nothing for any other value or format, such as an amount or a date.
    """
    if isinstance(value, bool) or not isinstance(value, int | float):
        return ""
    parts = _FORMAT_PART.findall(number_format.partition(";")[0])
    places = [part for part in parts if part in ("0", "#")]
    is_plain = all(len(part) > 1 or part in "0#-/() " for part in parts)
    if value % 1 or not 0 <= value < 10**_EXACT_DIGITS or not places or not is_plain:
        return ""
    digits = list(str(int(value)).zfill(places.count("0")))
    written = []
    for part in reversed(parts):
        if part in ("0", "#"):
            places.pop()
            taken = 1 if places else len(digits)
            written.append("".join(digits[-taken:]))
            del digits[-taken:]
        elif part[0] not in "[_*":
            written.append(part.strip('"').removeprefix("\\"))
    return "".join(reversed(written))


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    try:
        print(json.dumps(read(sys.stdin.buffer.read(), as_shown=sys.argv[1] == "shown")))
    except PasswordError:
        print("null")
