"""The size that any file may have."""

from pathlib import Path

from tutor.errors import BadInput
from tutor.language import _

MAX_BYTES = 2 * 1024 * 1024


def read_bytes(path: Path) -> bytes:
    """A file's content, refused unread if it is over the limit."""
    try:
        with path.open("rb") as file:
            return check_size(file.read(MAX_BYTES + 1))
    except BadInput as fault:
        raise fault.within(str(path)) from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise unreadable(path, reason) from None


def unreadable(path: Path, reason: object) -> BadInput:
    return BadInput(_("The file cannot be read ({reason}).", reason=reason), place=str(path))


def check_size(data: bytes) -> bytes:
    if len(data) > MAX_BYTES:
        raise too_large()
    return data


def too_large() -> BadInput:
    return BadInput(_("It is larger than 2 MB, which is the limit."))
