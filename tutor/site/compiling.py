"""Gathers the Python that a browser may need, and has Pyodide compile it."""

import shutil
import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import closing
from fnmatch import fnmatch
from pathlib import Path

from tutor.files.places import bundled
from tutor.language import languages
from tutor.site import downloads
from tutor.store.database import FILE_NAME, Store

_TUTOR = Path(__file__).parents[1]
IN_BROWSER = _TUTOR.with_name("widgets") / "site"
"""The programs that run in Pyodide. They are copied and started here, and never imported."""
_UNUSED_LIBRARIES = (
    *("*.data/*", "*/tests/*", "*/testing/*", "*/nbextension/*", "*/labextension/*"),
    *("*.pyd", "*.pyi", "*.pyx", "*.pxd", "*.c", "*.js", "*/RECORD", "alembic/templates/*"),
    *("babel/messages/*", "pydantic/v1/*", "pydantic/mypy.py"),
)
_UNUSED_OWN = (
    *("*/__pycache__/*", "*.po", "tutor/cli/*", "tutor/notebooks/*", "tutor/lessons/*"),
    *("tutor/server/gate/*", "tutor/server/hub/*", "tutor/server/kernels/*", "*/static/*"),
    *("widgets/site/stand_ins/*", "widgets/site/worker/*", "widgets/apps/classroom/*"),
)


def libraries() -> Path:
    """A folder with Python's `standard` library and the `wheels`, compiled, and their licences."""
    stand_ins = sorted((IN_BROWSER / "stand_ins").rglob("*.py"))
    sources = (downloads.PINS, Path(__file__), IN_BROWSER / "compiling.py", *stand_ins)
    recipe = f"{downloads.PYODIDE} {sorted(_locales())}".encode()
    return downloads.cached("site", recipe + b"".join(map(Path.read_bytes, sources)), _libraries)


def own(root: Path, extra: Mapping[str, bytes]) -> None:
    """Fills a folder with the tutor's code, its lessons, an empty database and some more files."""
    for name in ("tutor", "widgets"):
        shutil.copytree(_TUTOR.with_name(name), root / name)
    _prune(root, _UNUSED_OWN)
    shutil.copytree(bundled("lessons"), root / "lessons")
    _empty_database(root / "home" / FILE_NAME)
    for name, data in extra.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)
    run_in_pyodide(IN_BROWSER / "compiling.py", root, libraries() / "wheels")


def run_in_pyodide(script: Path, folder: Path, *wheels: Path) -> None:
    """Calls the script's `main` with that folder and the wheels, as Pyodide sees them."""
    node, runner = downloads.node_program("node"), IN_BROWSER / "worker" / "compile.js"
    downloads.run(node, runner, downloads.pyodide(), script, *wheels, folder=folder)


def files_in(root: Path) -> dict[str, Path]:
    paths = sorted(path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path for path in paths}


def _libraries(made: Path) -> None:
    wheels = made / "wheels"
    shutil.unpack_archive(downloads.pyodide() / "python_stdlib.zip", made / "standard")
    for wheel in downloads.wheels():
        shutil.unpack_archive(wheel, wheels, "zip")
    shutil.copytree(IN_BROWSER / "stand_ins", wheels, dirs_exist_ok=True)
    (made / "licences.txt").write_text(_licences(wheels), encoding="utf-8")
    _prune(wheels, (*_UNUSED_LIBRARIES, "*/__pycache__/*", "*.dist-info/[!M]*"))
    for file in wheels.glob("babel/locale-data/*.dat"):
        if file.stem not in _locales():
            file.unlink()
    run_in_pyodide(IN_BROWSER / "compiling.py", made)


def _locales() -> set[str]:
    """The names of the locales that the languages use, with those that each inherits from."""
    named = {language.locale for language in languages().values()}
    return {"root", "en_001", "en_US_POSIX", "es_419", *named, *(name[:2] for name in named)}


def _licences(wheels: Path) -> str:
    files = sorted(wheels.glob("*.dist-info/**/LICEN[CS]E*"))
    texts = (f"{file.relative_to(wheels).parts[0]}\n\n{file.read_text('utf-8')}" for file in files)
    pyodide = f"{downloads.PYODIDE}: Mozilla Public License 2.0. Its Python: PSF License 2.0."
    return "\n\n\n".join([pyodide, *texts])


def _empty_database(path: Path) -> None:
    """Makes a database in one file, so that a first visit waits for no migration."""
    Store.open(path).close()
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA journal_mode = DELETE")


def _prune(root: Path, patterns: Iterable[str]) -> None:
    for name, path in files_in(root).items():
        if any(fnmatch(name, pattern) for pattern in patterns):
            path.unlink()
