"""Packs the compiled Python, so that a first visit fetches only what its first lesson imports."""

import gzip
import io
import json
import lzma
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from tutor.site import compiling, downloads
from tutor.site.pages import IMPORTS

FIRST = ("wasm.bin", "standard.bin", "libraries.bin", "pydantic.bin", "tutor.bin")
"""What a start needs, in the order in which it needs them."""
_APPS, _RARE = "apps.bin", "later.bin"
# Where a browser has them: see widgets/site/worker/unpack.js.
_OWN = "/olympus"
_LIBRARIES = "/libraries"
_STANDARD = "/standard"
_INDEX = f"{_OWN}/later.json"
_STARTS_PYODIDE = ("pyodide", "_pyodide")

Files = dict[str, bytes]


def packs(extra: Mapping[str, bytes]) -> Files:
    """The site's packs, by name. `extra` are more files for the tutor's folder, by path."""
    with TemporaryDirectory() as scratch:
        compiling.own(Path(scratch), extra)
        own = _read(Path(scratch))
    imports = {start: set(names) for start, names in json.loads(own.pop(IMPORTS)).items()}
    later: dict[str, Files] = {_APPS: {}, _RARE: {}}
    index = {}

    def needed_first(files: Files, folder: str) -> Files:
        """Moves every other module to a later pack."""
        first = {}
        for name, data in files.items():
            module = _module_name(name)
            if module is None or module in imports["first"] or name.startswith(_STARTS_PYODIDE):
                first[name] = data
            else:
                pack = _APPS if module in imports["apps"] else _RARE
                later[pack][f"{folder}/{name}"] = data
                index[module] = pack, f"{folder}/{name}"
        return first

    libraries = compiling.libraries()
    standard = needed_first(_read(libraries / "standard"), _STANDARD)
    wheels = _under(_LIBRARIES, needed_first(_read(libraries / "wheels"), _LIBRARIES))
    tutor = _under(_OWN, needed_first(own, _OWN)) | {_INDEX: json.dumps(index).encode()}
    # Pydantic comes apart, so that the other libraries are being imported while it is fetched.
    pydantic = {path: wheels.pop(path) for path in list(wheels) if "/pydantic" in path}
    # Many file hosts compress nothing. A browser can gunzip, and Python can undo the tighter xz.
    return {
        "wasm.bin": _gzipped((downloads.pyodide() / "pyodide.asm.wasm").read_bytes()),
        "standard.bin": _gzipped(_stored_zip(standard)),
        "libraries.bin": _as_xz(_pack(wheels)),
        "pydantic.bin": _as_xz(_pack(pydantic)),
        "tutor.bin": lzma.compress(_pack(tutor)),
        _APPS: lzma.compress(_pack(later[_APPS])),
        _RARE: lzma.compress(_pack(later[_RARE]), preset=1),
    }


def _gzipped(data: bytes) -> bytes:
    return _kept(data, lambda: gzip.compress(data, mtime=0))


def _as_xz(data: bytes) -> bytes:
    return _kept(data, lambda: lzma.compress(data))


def _kept(data: bytes, compress: Callable[[], bytes]) -> bytes:
    """Compresses some data, or takes the result from the cache.

    Compressing takes seconds, and most builds have the libraries of the build before.
    """
    folder = downloads.cached("pack", data, lambda made: (made / "pack").write_bytes(compress()))
    return (folder / "pack").read_bytes()


def _module_name(path: str) -> str | None:
    """`a/b/__init__.pyc` gives `a.b`. None for a file that is not compiled Python."""
    if not path.endswith(".pyc"):
        return None
    return path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def _read(root: Path) -> Files:
    return {name: path.read_bytes() for name, path in compiling.files_in(root).items()}


def _under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def _stored_zip(files: Files) -> bytes:
    """A zip with no compression, since the browser gunzips the whole faster than Python would."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return data.getvalue()


def _pack(files: Files) -> bytes:
    """A line of JSON with each file's path and size, then their bytes."""
    sizes = json.dumps([(path, len(data)) for path, data in files.items()])
    return b"".join([sizes.encode(), b"\n", *files.values()])
