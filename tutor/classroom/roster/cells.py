"""What one cell of a class list holds, and the name that a few cells make."""

import re
from collections.abc import Sequence

from tutor.store.names import MAX_NAME

_BULLET = re.compile(r"^(\d{1,4}[.):]\s*|\d{1,4}\s+(-\s+)?|[-*•·–]\s+)(?=[^\W\d])")
_ADDRESS = re.compile(r"\s[<(]?[^\s@]+@[^\s@]+\.[^\s@]+$")
SUFFIX = re.compile(r"(?i)[js]n?r\.?|I{2,3}|IV")
_NO_VALUE = re.compile(r"(?i)[-–—.?_]*|#?n/a|(?-i:NULL)|#(ref!|value!|num!|name\?|#+)")
_WIDE = re.compile("[\u3040-\u9fff\uac00-\ud7af]+")


def is_namelike(cell: str) -> bool:
    text = bare(cell)
    return bool(re.search(r"[^\W\d]", text)) and not re.search(r"[\d@]", text)


def is_no_value(cell: str) -> bool:
    """Whether it is blank, or says so as "-" and "#N/A" do."""
    return bool(_NO_VALUE.fullmatch(cell))


def bare(cell: str) -> str:
    """Removes the numbering before a name, or the e-mail address after it."""
    return _ADDRESS.sub("", _BULLET.sub("", " ".join(cell[: 4 * MAX_NAME].split())))


def name_of(cells: Sequence[str]) -> str:
    parts = [bare(cell) for cell in cells if not is_no_value(cell)]
    if len(cells) == 1 and parts:
        pieces = [piece.strip() for piece in re.split("[,，]", parts[0]) if piece.strip()]
        suffixes = [piece for piece in pieces[1:] if SUFFIX.fullmatch(piece)]
        pieces = [piece for piece in pieces if piece not in suffixes]
        parts = [*reversed(pieces), *suffixes] if len(pieces) <= 2 else parts
    if len(parts) == 2 and all(map(_WIDE.fullmatch, parts)):
        parts.reverse()  # Chinese, Japanese and Korean names are said family name first.
    return " ".join(parts).replace("’", "'")
