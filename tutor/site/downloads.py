"""Pyodide and the wheels, fetched once by the user's own npm and pip, and checked by hash."""

import base64
import hashlib
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from tutor.errors import BadInput
from tutor.files import places
from tutor.language import _

PYODIDE = "pyodide@314.0.8"
PYODIDE_SHA512 = (
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
PINS = Path(__file__).with_name("pins.txt")
FOR_PYODIDE = (
    *("--no-deps", "--only-binary=:all:", "--python-version=3.14"),
    "--platform=pyemscripten_2026_0_wasm32",
)
# MarkupSafe has no wheel of pure Python, but any of its wheels works without the compiled part.
ANY_COMPILED = "--platform=win_amd64"


def cached(name: str, recipe: bytes, make: Callable[[Path], object]) -> Path:
    """A folder that `make` fills once for each recipe. It is whole, or else it is not there."""
    cache = places.cache()
    folder = cache / f"{name}-{hashlib.sha256(recipe).hexdigest()[:16]}"
    if not folder.is_dir():
        cache.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache) as scratch:
            made = Path(scratch, name)
            made.mkdir()
            make(made)
            try:
                made.rename(folder)
            except OSError:
                if not folder.is_dir():  # Or else another build has just made the same.
                    raise
    return folder


def npm_package(package: str, sha512: str) -> Path:
    """The unpacked files of one version, as in `pyodide@314.0.8`."""

    def fetch(folder: Path) -> None:
        run(node_program("npm"), "pack", package, "--ignore-scripts", folder=folder)
        (archive,) = folder.glob("*.tgz")
        if base64.b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode() != sha512:
            cause = _("The download is not the pinned one, so it was not used.")
            raise BadInput(cause, place=package)
        shutil.unpack_archive(archive, folder)
        archive.unlink()

    return cached("npm", sha512.encode(), fetch) / "package"


def pyodide() -> Path:
    return npm_package(PYODIDE, PYODIDE_SHA512)


def wheels() -> list[Path]:
    def fetch(folder: Path) -> None:
        pins = ("--require-hashes", "--requirement", PINS)
        run(*pip(), "download", *FOR_PYODIDE, ANY_COMPILED, *pins, folder=folder)

    return sorted(cached("wheels", PINS.read_bytes(), fetch).glob("*.whl"))


def pip() -> list[str]:
    command = [sys.executable, "-m", "pip"]
    if subprocess.run([*command, "--version"], capture_output=True).returncode:
        advice = _("Building the site needs pip. Install it with: {command}", command=_ENSURE_PIP)
        raise BadInput(advice)
    return command


_ENSURE_PIP = f"{sys.executable} -m ensurepip"


def node_program(name: str) -> str:
    found = shutil.which(name)
    if found is None:
        cause = _("Building the site needs this. Install Node.js 18 or later, which has npm.")
        raise BadInput(cause, place=name)
    return found


def run(*command: str | Path, folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        said = "\n".join(done.stderr.strip().splitlines()[-12:])
        name = " ".join([Path(command[0]).name, *map(str, command[1:4])])
        raise BadInput(_("It failed, and said:") + f"\n{said}", place=name)
