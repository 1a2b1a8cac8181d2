"""The cells of an .xlsx, .xls or .ods workbook, read by calamine within the limits."""

import io
import json
import re
import subprocess
import sys
import zipfile
import zlib
from pathlib import Path

from tutor.errors import BadInput
from tutor.language import _

MAX_UNPACKED = 20 * 1024 * 1024
MAX_SECONDS = 30

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_READER = [sys.executable, "-P", str(Path(__file__).with_name("workbook_reader.py"))]
_UNCALCULATED = re.compile(rb'<c (r="\w+")[^<>]*><f>([^<]*)</f>(?:<v ?/>|<v></v>)?</c>')


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def read(data: bytes) -> dict[str, list[tuple[int, list[str]]]]:
    """For each visible sheet, its rows that hold anything, each with its number."""
    if sys.platform == "emscripten":
        raise BadInput(_("This site cannot read a workbook. Save it as CSV and try again."))
    try:
        book = _repacked(data) if data.startswith(_ZIP) else data
        done = subprocess.run(
            _READER, input=book, capture_output=True, check=True, timeout=MAX_SECONDS
        )
    except BadInput:
        raise
    except (
        subprocess.SubprocessError,
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        OSError,
        RuntimeError,
        ValueError,
    ):
        cause = _(
            "This workbook is damaged or far too large, or it is another kind of file. "
            "Save it as .xlsx or CSV and try again."
        )
        raise BadInput(cause) from None
    if (sheets := json.loads(done.stdout)) is None:
        raise BadInput(_("This workbook has a password. Save a copy without one and try again."))
    return {name: [(int(n), row) for n, row in rows.items()] for name, rows in sheets.items()}


def _repacked(data: bytes) -> bytes:
    """With errors and never-calculated formulas as text, which calamine would read as blank."""
    saved = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(saved, "w") as new:
        if sum(part.file_size for part in old.infolist()) > MAX_UNPACKED:
            raise BadInput(_("Unpacked, it is larger than 20 MB, which is the limit."))
        for name in dict.fromkeys(old.namelist()):
            # Reading with a size keeps a part that lies about its length from filling the memory.
            content = old.open(name).read(MAX_UNPACKED)
            if name.startswith("xl/worksheets/"):
                content = _UNCALCULATED.sub(rb'<c \1 t="str"><v>=\2</v></c>', content)
                content = content.replace(b' t="e">', b' t="str">')
            new.writestr(name, content)
    return saved.getvalue()
