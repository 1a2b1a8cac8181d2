"""A backup is a zip file: the database as SQLite, and the data folder's other files."""

import json
import shutil
import tempfile
import time
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PureWindowsPath

from tutor import files
from tutor.errors import BadInput
from tutor.files import places
from tutor.files.limits import unreadable
from tutor.language import _, phrase
from tutor.store import transfer
from tutor.store.database import FILE_NAME, Store, location
from tutor.store.errors import StoreError

FORMAT = 1
_LABEL = "olympus-tutor-backup.json"
_FILES = "files"
_SET_ASIDE = "before-restore"
_NOT_A_BACKUP = phrase(
    "This is not a backup of Olympus Tutor, or it is damaged. Nothing was changed."
)


@contextmanager
def snapshot(store: Store) -> Iterator[Path]:
    """The store as it is at one moment, in a SQLite file that lasts as long as the block."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / FILE_NAME
        with closing(Store.open(path)) as duplicate:
            transfer.copy(store, duplicate)
        yield path


def back_up(store: Store, target: Path) -> None:
    """Safe while the server runs. It never overwrites a file, and leaves no half-written one."""
    others = _other_files()
    with snapshot(store) as database, _writing(target):
        # The backup holds pupils' codes, so only its owner may read it.
        target.touch(mode=0o600, exist_ok=False)
        try:
            with zipfile.ZipFile(
                target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False
            ) as archive:
                archive.writestr(_LABEL, json.dumps({"format": FORMAT}))
                archive.write(database, FILE_NAME)
                for path in others:
                    archive.write(path, Path(_FILES) / path.relative_to(places.home()))
        except BaseException:
            target.unlink()
            raise


def restore(backup: Path) -> Path:
    """Make the database what the backup holds. Returns the folder that keeps what it replaced."""
    with tempfile.TemporaryDirectory() as scratch:
        with _reading(backup):
            folder = _unpack(backup, Path(scratch))
            source = Store.open(folder / FILE_NAME)
        with closing(source), _writing(places.home()):
            (places.home() / _SET_ASIDE).mkdir(parents=True, exist_ok=True)
            stamp = time.strftime("%Y-%m-%d-%H%M-")
            aside = Path(tempfile.mkdtemp(prefix=stamp, dir=places.home() / _SET_ASIDE))
            _replace_database(source, aside)
            _put_back(folder / _FILES, aside)
        return aside


def _unpack(backup: Path, scratch: Path) -> Path:
    """Some browsers and mail programs unzip a file, and people then zip its folder again."""
    if (backup / _LABEL).is_file():
        shutil.copytree(backup, scratch, copy_function=shutil.copyfile, dirs_exist_ok=True)
    else:
        with zipfile.ZipFile(backup) as archive:
            # Windows' rules are the stricter: they know drives, and both kinds of slash.
            paths = [PureWindowsPath(name) for name in archive.namelist()]
            escapes = any(path.anchor or ".." in path.parts for path in paths)
            if escapes or _LABEL not in (path.name for path in paths):
                raise BadInput(str(_NOT_A_BACKUP))
            size = sum(entry.file_size for entry in archive.infolist())
            if size > shutil.disk_usage(scratch).free / 2:
                raise BadInput(_("There is not enough free space to unpack it."))
            archive.extractall(scratch)
    label = min(scratch.rglob(_LABEL), key=lambda path: len(path.parts))
    files.check_format(files.parse_json(files.decode(files.read_bytes(label))), FORMAT)
    database = label.with_name(FILE_NAME)
    if not (database.is_file() and database.stat().st_size):
        raise BadInput(str(_NOT_A_BACKUP))
    return label.parent


def _replace_database(source: Store, aside: Path) -> None:
    """The present data is kept: as a backup or, if it is damaged, as it lies."""
    where = location()
    try:
        with closing(Store.open(where)) as store:
            store.check()
            back_up(store, aside / "backup.zip")
            transfer.replace_all(source, store)
    except StoreError as fault:
        if not fault.damaged or not isinstance(where, Path):
            raise
        for path in where.parent.glob(f"{FILE_NAME}*"):
            path.rename(aside / path.name)
        with closing(Store.open(where)) as store:
            transfer.replace_all(source, store)


def _put_back(folder: Path, aside: Path) -> None:
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        name = path.relative_to(folder)
        if _is_other(name):
            if (places.home() / name).exists():
                _move(places.home() / name, aside / name)
            _move(path, places.home() / name)


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(source, target)


def _other_files() -> list[Path]:
    """Such as a teacher's own lessons, and the notebooks copied for JupyterLab."""
    found = filter(Path.is_file, places.home().rglob("*"))
    return sorted(path for path in found if _is_other(path.relative_to(places.home())))


def _is_other(name: Path) -> bool:
    return not name.parts[0].startswith((FILE_NAME, _SET_ASIDE))


@contextmanager
def _reading(backup: Path) -> Iterator[None]:
    try:
        yield
    except BadInput as fault:
        cause = (
            str(_NOT_A_BACKUP) if isinstance(fault, StoreError) and fault.damaged else fault.cause
        )
        raise BadInput(cause, place=str(backup)) from None
    except OSError as error:
        raise unreadable(backup, error.strerror or _("it is damaged")) from None
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise BadInput(str(_NOT_A_BACKUP), place=str(backup)) from None


@contextmanager
def _writing(place: Path) -> Iterator[None]:
    try:
        yield
    except FileExistsError:
        raise BadInput(_("This exists already. Choose another name."), place=str(place)) from None
    except OSError as error:
        raise StoreError(
            _("This cannot be written ({reason}).", reason=error.strerror), place=str(place)
        ) from None
