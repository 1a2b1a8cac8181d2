"""Puts a built site into a folder or a .zip, and harms nothing that was there."""

import json
import zipfile
from contextlib import suppress
from pathlib import Path

from tutor import files
from tutor.errors import BadInput, placed
from tutor.language import _
from tutor.site.building import Files

_LIST = "site.json"
"""Names what a build wrote, so that the next can remove it and leave all else."""
_FORMAT = 1


def check(target: Path) -> None:
    """Called before the build, which takes a while."""
    if _is_zip(target):
        is_free = not target.exists() or (
            zipfile.is_zipfile(target) and zipfile.Path(target, _LIST).exists()
        )
    else:
        seen = [path for path in target.glob("[!.]*") if path.name != "CNAME"]
        is_free = not target.is_file() and (not seen or (target / _LIST).is_file())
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
    return json.dumps({"format": _FORMAT, "files": names}).encode()


def _write_zip(site: Files, target: Path) -> None:
    part = target.with_name(f"{target.name}.part")
    with zipfile.ZipFile(part, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in (site | {_LIST: _listed(list(site))}).items():
            archive.writestr(name, data)
    part.replace(target)


def _write_folder(site: Files, target: Path) -> None:
    """Assets come before the pages that name them, so a folder that is being served stays whole."""
    record, before = target / _LIST, []
    if record.exists():
        with placed(str(record)):
            listed = files.parse_json(files.decode(files.read_bytes(record)))
            files.check_format(listed, _FORMAT)
        before = listed["files"]
    target.mkdir(exist_ok=True)
    record.write_bytes(_listed([*before, *site]))
    for name, data in site.items():
        (path := target / name).parent.mkdir(parents=True, exist_ok=True)
        (part := path.with_name(f"{path.name}.part")).write_bytes(data)
        part.replace(path)
    for path in list(target.rglob("*")):
        if (name := path.relative_to(target).as_posix()) in before and name not in site:
            path.unlink()
            with suppress(OSError):
                path.parent.rmdir()
    record.write_bytes(_listed(list(site)))
