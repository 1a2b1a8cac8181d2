"""Reading an .xlsx, .xls or .ods workbook, in a process of its own and within the limits."""

import io
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

from tutor.errors import BadInput
from tutor.files.sheets.cells import Sheet, check_cell_count, clean, filled_rows
from tutor.language import _

MAX_UNPACKED = 20 * 1024 * 1024
MAX_SECONDS = 30

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_READER = [sys.executable, "-P", str(Path(__file__).with_name("workbook_reader.py"))]
_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1"}
"""openpyxl imports numpy, whose threads would use up the reader's memory on a large server."""


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def read(data: bytes, as_shown: bool) -> list[Sheet]:
    """Reads the visible sheets."""
    if sys.platform == "emscripten":
        raise BadInput(_("This site cannot read a workbook. Save it as CSV and try again."))
    command = [*_READER, "shown" if as_shown else "values"]
    try:
        if data.startswith(_ZIP):
            _check_unpacked_size(data)
        done = subprocess.run(
            command,
            input=data,
            env=os.environ | _ONE_THREAD,
            capture_output=True,
            check=True,
            timeout=MAX_SECONDS,
        )
    except BadInput:
        raise
    except (subprocess.SubprocessError, zipfile.BadZipFile, OSError, RuntimeError, ValueError):
        cause = _(
            "This workbook is damaged or far too large, or it is another kind of file. "
            "Save it as .xlsx or CSV and try again."
        )
        raise BadInput(cause) from None
    found: dict[str, dict[str, list[str]]] | None = json.loads(done.stdout)
    if found is None:
        raise BadInput(_("This workbook has a password. Save a copy without one and try again."))
    all_rows = (cells for rows in found.values() for cells in rows.values())
    check_cell_count(sum(len(cells) - cells.count("") for cells in all_rows))
    return [
        Sheet(clean(name), filled_rows((int(number), cells) for number, cells in rows.items()))
        for name, rows in found.items()
    ]


def _check_unpacked_size(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise BadInput(_("Unpacked, it is larger than 20 MB, which is the limit."))
