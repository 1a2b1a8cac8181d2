"""A backup's file: a zip of the database as SQLite, and of the data folder's other files."""

import json
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path, PureWindowsPath

from tutor import files
from tutor.errors import BadInput
from tutor.files import places
from tutor.files.saving import new_file
from tutor.language import _, phrase

FORMAT = 1
FILE_NAME = "tutor.sqlite"
FILES = "files"
AUTOMATIC = "automatic-backups"
SET_ASIDE = "before-restore"
NOT_A_BACKUP = phrase(
    "This is not a backup of Olympus Tutor, or it is damaged. Nothing was changed."
)
ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)

_LABEL = "olympus-tutor-backup.json"
_OWNER_ONLY = 0o600
"""A backup holds the pupils' codes."""


def write(
    target: Path,
    copy_database: Callable[[Path], object],
    *,
    folder: Path | None = None,
    force: bool = False,
) -> None:
    """Writes a backup whole or not at all, with the files of `folder` or of the data folder."""
    folder = folder or places.home()
    others = [path for path in own_files(folder) if path.resolve() != target.resolve()]
    with (
        tempfile.TemporaryDirectory() as scratch,
        new_file(target, force=force, mode=_OWNER_ONLY) as draft,
        zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive,
    ):
        copy_database(Path(scratch, FILE_NAME))
        archive.writestr(_LABEL, json.dumps({"format": FORMAT}))
        archive.write(Path(scratch, FILE_NAME), FILE_NAME)
        for path in others:
            archive.write(path, Path(FILES) / path.relative_to(folder))


def unpack(backup: Path, scratch: Path) -> Path:
    """Unpacks a backup, and returns the folder that holds its database.

    Some browsers and mail programs unzip a file, and people then zip its folder again.
    """
    if (backup / _LABEL).is_file():
        shutil.copytree(backup, scratch, copy_function=shutil.copyfile, dirs_exist_ok=True)
    else:
        with zipfile.ZipFile(backup) as archive:
            # Windows' rules are the stricter: they know drives, and both kinds of slash.
            paths = [PureWindowsPath(name) for name in archive.namelist()]
            escapes = any(path.anchor or ".." in path.parts for path in paths)
            if escapes or _LABEL not in (path.name for path in paths):
                raise BadInput(str(NOT_A_BACKUP))
            size = sum(entry.file_size for entry in archive.infolist())
            if size > shutil.disk_usage(scratch).free / 2:
                raise BadInput(_("There is not enough free space to unpack it."))
            archive.extractall(scratch)
    label = min(scratch.rglob(_LABEL), key=lambda path: len(path.parts))
    files.check_format(files.parse_json(files.decode(files.read_bytes(label))), FORMAT)
    database = label.with_name(FILE_NAME)
    if not (database.is_file() and database.stat().st_size):
        raise BadInput(str(NOT_A_BACKUP))
    return label.parent


def own_files(folder: Path) -> list[Path]:
    """Lists what a backup holds beside the database, such as a teacher's lessons and notebooks."""
    return sorted(
        path
        for path in folder.rglob("*")
        if not path.relative_to(folder).parts[0].startswith((FILE_NAME, AUTOMATIC, SET_ASIDE))
        and path.is_file()
    )
