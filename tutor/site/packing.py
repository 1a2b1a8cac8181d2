"""Chooses the Python that a browser needs, has Pyodide compile it, and packs it for the worker."""

import gzip
import io
import json
import os
import shutil
import sqlite3
import zipfile
from collections.abc import Iterable
from contextlib import closing
from fnmatch import fnmatch
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from tutor.files.places import bundled
from tutor.language import languages
from tutor.site import downloads
from tutor.store.database import FILE_NAME, Store

_HERE = Path(__file__).parent
_TUTOR = _HERE.parent
_SCRIPT = _HERE / "worker" / "compile.js"
_LATER = """
_pydatetime _pydecimal _pyio _pyrepl argparse bdb compileall configparser ctypes curses dbm doctest
ftplib http imaplib mailbox modulefinder multiprocessing optparse pdb pickletools plistlib poplib
profile pstats pydoc pydoc_data smtplib socketserver tarfile trace tracemalloc unittest wave wsgiref
xmlrpc alembic et_xmlfile mako openpyxl sqlalchemy.dialects.mssql sqlalchemy.dialects.mysql
sqlalchemy.dialects.oracle sqlalchemy.dialects.postgresql sqlalchemy.ext sqlalchemy.orm
traitlets.config
"""
"""What no page needs for its start. It is fetched if it is ever imported."""
_UNUSED_LIBRARIES = (
    *("*.data/*", "*/tests/*", "*/testing/*", "*/nbextension/*", "*/labextension/*"),
    *("*.pyd", "*.pyi", "*.pyx", "*.pxd", "*.c", "*.js", "*/RECORD", "alembic/templates/*"),
    *("babel/messages/*", "pydantic/v1/*", "pydantic/mypy.py"),
)
_UNUSED_OWN = (
    *("*/__pycache__/*", "*.po", "tutor/cli/*", "tutor/notebooks/*", "tutor/lessons/*"),
    *("tutor/server/gate/*", "tutor/server/hub/*", "tutor/server/kernels/*", "*/static/*"),
    *("tutor/site/stand_ins/*", "tutor/site/worker/*", "widgets/apps/classroom/*"),
)


def libraries() -> Path:
    """A folder with the packs that do not change with the tutor's code, and their licences."""
    stand_ins = sorted((_HERE / "stand_ins").rglob("*.py"))
    sources = (downloads.PINS, Path(__file__), _HERE / "compiling.py", _SCRIPT, *stand_ins)
    recipe = f"{downloads.PYODIDE} {sorted(_locales())}".encode()
    return downloads.cached("site", recipe + b"".join(map(Path.read_bytes, sources)), _libraries)


def own(extra: dict[str, bytes]) -> bytes:
    """The tutor's code, its lessons and an empty database, with some more files by their paths."""
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        for name in ("tutor", "widgets"):
            shutil.copytree(_TUTOR.with_name(name), root / name)
        _prune(root, _UNUSED_OWN)
        shutil.copytree(bundled("lessons"), root / "lessons")
        _empty_database(root / "home" / FILE_NAME)
        for name, data in extra.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(data)
        _compile(root, libraries() / "libraries.bin")
        return _pack(root)


def _libraries(made: Path) -> None:
    with TemporaryDirectory() as scratch:
        standard, wheels = Path(scratch, "standard"), Path(scratch, "wheels")
        shutil.unpack_archive(downloads.pyodide() / "python_stdlib.zip", standard)
        for wheel in downloads.wheels():
            shutil.unpack_archive(wheel, wheels, "zip")
        shutil.copytree(_HERE / "stand_ins", wheels / "stand_ins")
        (made / "licences.txt").write_text(_licences(wheels), encoding="utf-8")
        _prune(wheels, (*_UNUSED_LIBRARIES, "*/__pycache__/*", "*.dist-info/[!M]*"))
        for file in wheels.glob("babel/locale-data/*.dat"):
            if file.stem not in _locales():
                file.unlink()
        _compile(Path(scratch))
        for module in _LATER.split():
            path = module.replace(".", "/")
            for root, name in product((standard, wheels), (path, f"{path}.pyc")):
                if (root / name).exists():
                    os.renames(root / name, Path(scratch, "later", name))
        (wheels / "later.txt").write_text(_LATER, encoding="utf-8")
        (made / "later.bin").write_bytes(_squeezed(_stored_zip(Path(scratch, "later"))))
        (made / "standard.bin").write_bytes(_squeezed(_stored_zip(standard)))
        wasm = downloads.pyodide() / "pyodide.asm.wasm"
        (made / "wasm.bin").write_bytes(_squeezed(wasm.read_bytes()))
        (made / "libraries.bin").write_bytes(_pack(wheels))


def _locales() -> set[str]:
    """With those that each inherits from."""
    named = {language.locale for language in languages().values()}
    return {"root", "en_001", "en_US_POSIX", "es_419", *named, *(name[:2] for name in named)}


def _licences(wheels: Path) -> str:
    files = sorted(wheels.glob("*.dist-info/**/LICEN[CS]E*"))
    texts = (f"{file.relative_to(wheels).parts[0]}\n\n{file.read_text('utf-8')}" for file in files)
    pyodide = f"{downloads.PYODIDE}: Mozilla Public License 2.0. Its Python: PSF License 2.0."
    return "\n\n\n".join([pyodide, *texts])


def _empty_database(path: Path) -> None:
    """So that a first visit waits for no migration. With no log, one file holds all of it."""
    Store.open(path).close()
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA journal_mode = DELETE")


def _compile(folder: Path, *needed: Path) -> None:
    node = downloads.node_program("node")
    downloads.run(
        node, _SCRIPT, downloads.pyodide(), _HERE / "compiling.py", *needed, folder=folder
    )


def _files(root: Path) -> dict[str, Path]:
    paths = sorted(path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path for path in paths}


def _prune(root: Path, patterns: Iterable[str]) -> None:
    for name, path in _files(root).items():
        if any(fnmatch(name, pattern) for pattern in patterns):
            path.unlink()


def _stored_zip(root: Path) -> bytes:
    """The browser unsqueezes the whole far faster than Python would each module."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, path in _files(root).items():
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes())
    return data.getvalue()


def _pack(root: Path) -> bytes:
    """A line of JSON with each file's size, then their bytes. See worker/unpack.js."""
    files = {name: path.read_bytes() for name, path in _files(root).items()}
    sizes = json.dumps([(name, len(data)) for name, data in files.items()])
    return _squeezed(b"".join([sizes.encode(), b"\n", *files.values()]))


def _squeezed(data: bytes) -> bytes:
    """Here, since many file hosts compress nothing."""
    return gzip.compress(data, mtime=0)
