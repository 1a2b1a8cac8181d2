"""Puts a built site into a folder or a .zip, and harms nothing that was there."""

import zipfile
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from tutor.errors import BadInput
from tutor.language import _
from tutor.site.building import Files

_LIST = "site.json"
"""Names what a build wrote, so that the next can remove it and leave all else."""


class _List(BaseModel):
    olympus: Literal["site"]
    format: Literal[1]
    files: list[str]


def check(target: Path) -> None:
    """Refuses a target that holds something else. Call it first, as a build takes a while."""
    if _is_zip(target):
        is_free = not target.exists() or (
            zipfile.is_zipfile(target) and bool(_written(zipfile.Path(target, _LIST)))
        )
    else:
        seen = [path for path in target.glob("[!.]*") if path.name != "CNAME"]
        is_free = not target.is_file() and (not seen or bool(_written(target / _LIST)))
    if not is_free:
        cause = _("Something else is already here. Choose a new name, or an empty folder.")
        raise BadInput(cause, place=str(target))


def write(site: Files, target: Path) -> None:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        (_write_zip if _is_zip(target) else _write_folder)(site, target)
    except OSError as error:
        cause = _("The site cannot be written here ({reason}).", reason=error.strerror)
        raise BadInput(cause, place=str(target)) from None


def _is_zip(target: Path) -> bool:
    return target.suffix.lower() == ".zip"


def _listed(names: list[str]) -> bytes:
    return _List(olympus="site", format=1, files=names).model_dump_json().encode()


def _written(record: Path | zipfile.Path) -> list[str]:
    """The files that our last build wrote. Another program's list of that name gives none."""
    try:
        return _List.model_validate_json(record.read_bytes()).files
    except (OSError, ValidationError):
        return []


def _write_zip(site: Files, target: Path) -> None:
    part = target.with_name(f"{target.name}.part")
    with zipfile.ZipFile(part, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in (site | {_LIST: _listed(list(site))}).items():
            archive.writestr(name, data)
    part.replace(target)


def _write_folder(site: Files, target: Path) -> None:
    """Writes assets before the pages that name them, so a folder being served stays whole."""
    record = target / _LIST
    before = _written(record)
    target.mkdir(exist_ok=True)
    record.write_bytes(_listed([*before, *site]))
    for name, data in site.items():
        path = target / name
        path.parent.mkdir(parents=True, exist_ok=True)
        part = path.with_name(f"{path.name}.part")
        part.write_bytes(data)
        part.replace(path)
    for path in list(target.rglob("*")):
        name = path.relative_to(target).as_posix()
        if name in before and name not in site:
            path.unlink()
            with suppress(OSError):
                path.parent.rmdir()
    record.write_bytes(_listed(list(site)))
