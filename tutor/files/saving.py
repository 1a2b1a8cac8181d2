"""Writing a file for a user, without replacing one of theirs by accident."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tutor.errors import BadInput
from tutor.language import _


def write_new(path: Path, content: bytes | str, *, force: bool = False) -> None:
    """Writes a file whole or not at all. One that exists is replaced only with `force`."""
    with new_file(path, force=force) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)


@contextmanager
def new_file(path: Path, *, force: bool = False, mode: int = 0o666) -> Iterator[Path]:
    """Yields a draft to fill, which takes the place of `path` if the block ends well."""
    try:
        refuse_existing(path, force=force)
        target = path.resolve()
        if target.exists() and not target.is_file():
            yield path  # A pipe or a device, such as /dev/stdout, is written to and not replaced.
            return
        draft = target.with_name(f".{secrets.token_hex(4)}.draft")
        draft.touch(mode=mode, exist_ok=False)
        try:
            yield draft
            refuse_existing(path, force=force)
            if target.exists() and mode & 0o044:
                shutil.copymode(target, draft)
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        cause = _("This cannot be written ({reason}).", reason=error.strerror)
        raise BadInput(cause, place=str(path)) from None


def refuse_existing(path: Path, *, force: bool = False) -> None:
    """Raises `BadInput` if writing here would replace a file, unless `force` allows that."""
    if not force and path.is_file():
        cause = _("This exists already. Choose another name, or add --force to replace it.")
        raise BadInput(cause, place=str(path))
