"""A program: a workbook on its input, and the cells of its visible sheets as JSON on its output.

calamine lays a sheet out whole, so a tiny file with two distant cells can ask for gigabytes. In a
process of its own that ends in a refusal, and not in a kernel's death.
"""

import io
import json
import sys
from collections.abc import Sequence

from python_calamine import CalamineWorkbook, PasswordError, SheetVisibleEnum

MAX_MEMORY = 512 * 1024 * 1024


def _cells(data: bytes) -> dict[str, dict[int, list[str]]]:
    """By sheet and row number, without the empty rows."""
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    found = {}
    for sheet in book.sheets_metadata:
        if sheet.visible == SheetVisibleEnum.Visible:
            rows = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            filled = ((n, row) for n, row in enumerate(rows, 1) if row.count("") < len(row))
            found[sheet.name] = {number: _texts(row) for number, row in filled}
    return found


def _texts(row: Sequence[object]) -> list[str]:
    texts = [f"{value:.15g}" if isinstance(value, float) else str(value) for value in row]
    while not texts[-1]:
        texts.pop()
    return texts


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    try:
        print(json.dumps(_cells(sys.stdin.buffer.read())))
    except PasswordError:
        print("null")
