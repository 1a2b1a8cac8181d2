"""Scripts and styles: compressed once, and named by their content so that they cache for good."""

import gzip
import hashlib
from functools import cache
from importlib.metadata import files
from pathlib import Path
from typing import NamedTuple

from tornado.web import HTTPError, RequestHandler

from tutor.server import script_patches

_STATIC = Path(__file__).with_name("static")
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_LIBRARIES = {"ipycanvas.js": "ipycanvas", "anywidget.js": "anywidget"}
_IN_FRONT = {
    "widgets.js": "polyfills.js",
    "written.js": "polyfills.js",
    "connection.js": "widgets.js",
}


class _Asset(NamedTuple):
    plain: bytes
    gzipped: bytes
    version: str


def address(name: str) -> str:
    """Where an asset is served, after the base URL."""
    return f"assets/{_asset(name).version}/{name}"


def content(name: str) -> bytes:
    return _asset(name).plain


@cache
def _asset(name: str) -> _Asset:
    if name in _LIBRARIES:
        data = script_patches.patched(_bundle(_LIBRARIES[name]).read_bytes())
    else:
        data = (_STATIC / name).read_bytes()
    if name in _IN_FRONT:
        data = _asset(_IN_FRONT[name]).plain + data
    return _Asset(data, gzip.compress(data), hashlib.sha256(data).hexdigest()[:12])


def _bundle(library: str) -> Path:
    """A widget library's own front end, in the one-file build that its wheel carries."""
    wanted = f"nbextensions/{library}/index.js"
    found = (file for file in files(library) or () if file.as_posix().endswith(wanted))
    return Path(next(found).locate())


class Assets(RequestHandler):
    def get(self, name: str) -> None:
        if name not in _LIBRARIES and name not in {file.name for file in _STATIC.iterdir()}:
            raise HTTPError(404)
        asset = _asset(name)
        self.set_header("Content-Type", f"{_TYPES[Path(name).suffix]}; charset=utf-8")
        self.set_header("Cache-Control", "public, max-age=31536000, immutable")
        self.set_header("Vary", "Accept-Encoding")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(asset.gzipped)
        else:
            self.write(asset.plain)
