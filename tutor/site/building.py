"""Gathers every file of the static site."""

import base64
import hashlib
import json
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from tutor import games
from tutor.files.places import bundled
from tutor.language import languages, speaking
from tutor.pictures.scene import Scene
from tutor.server.pages import assets
from tutor.server.pages.game_papers import PAPERS
from tutor.server.pages.notebooks import read_pages
from tutor.site import addresses, downloads, packing, pages
from tutor.site.pages import App, Contents

Files = dict[str, bytes]
"""By their paths inside the site."""

_STATIC = Path(__file__).with_name("static")
_SERVERS = (
    *("widgets.js", "anywidget.js", "ipycanvas.js", "print.js", "old-browser.js", "flame.svg"),
    *("app.css", "frame.css", "plain.css", "home.css", "print.css"),
)
_OWN = ("site.js", "site.css", "icon-192.png", "icon-512.png")
_WORKER = ("worker.js", "keeping.js", "unpack.js")
# Many hosts do not know .mjs or .wasm. All know .js and .bin.
_PYODIDE = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide-lock.json": "pyodide-lock.json",
}
_OFFLINE = "offline.js"


def build(lessons: Mapping[str, bytes], hosted: App | None = None) -> Files:
    """`lessons` are a teacher's own, by their files' names. A SCORM package has only `hosted`."""
    files: Files = {}
    where = {} if hosted else {_OFFLINE: _OFFLINE}

    def add(group: Files) -> None:
        """Named by their content, so that no page can meet another version's files."""
        for name, data in group.items():
            where[name] = f"assets/{_digest(group)}/{name}"
            files[where[name]] = data

    libraries = packing.libraries()
    for name in _SERVERS:
        add({name: assets.content(name)})
    for name in (*_OWN, *(["scorm.js"] if hosted else [])):
        add(_read(_STATIC, name))
    add(_read(_STATIC.with_name("worker"), *_WORKER))
    add({name: (downloads.pyodide() / theirs).read_bytes() for name, theirs in _PYODIDE.items()})
    add(_read(libraries, "wasm.bin", "standard.bin", "libraries.bin", "later.bin"))
    contents = Contents({addresses.HOME: hosted} if hosted else _apps(), where)
    own = {f"home/lessons/{name}": data for name, data in lessons.items()}
    add({"tutor.bin": packing.own(own | {pages.FILE: contents.dumped()})})
    version = _digest(files)
    names = [addresses.HOME, *contents.apps, *(pages.PRINT + name for name in PAPERS)]
    names = [addresses.HOME] if hosted else names
    size = sum(len(files[where[f"{it}.bin"]]) for it in ("wasm", "standard", "libraries", "tutor"))
    script = {"version": version, "pages": names, "size": size}
    files |= _pages(replace(contents, script=script), names)
    if not hosted:
        files["manifest.json"] = _manifest(where)
        files[_OFFLINE] = _service_worker(version, files)
    return files | _read(libraries, "licences.txt")


def _apps() -> dict[str, App]:
    """Without those of a class, and the written notebooks, which need Voila and Matplotlib."""
    return {
        path.removesuffix(".ipynb"): App(
            path, page.code, (page.title.english, page.summary.english), page.section
        )
        for path, page in read_pages(bundled("notebooks")).items()
        if page.code and page.access == "anyone"
    }


def _pages(contents: Contents, names: list[str]) -> Files:
    texts = {}
    for language in languages():
        with speaking(language):
            for name in names:
                html = contents.home() if contents.is_home(name) else contents.starting(name)
                texts[addresses.in_language(name, language)] = html
            for game in games.NAMES:
                cover = addresses.in_language(f"covers/{game}", language, ".svg")
                texts[cover] = games.kit(game).cover(Scene())
    return {name: text.encode() for name, text in texts.items()}


def _manifest(where: Mapping[str, str]) -> bytes:
    icons = [{"src": where[f"icon-{n}.png"], "sizes": f"{n}x{n}"} for n in (192, 512)]
    colours = {"background_color": "#f7eedb", "theme_color": "#221a15"}
    about = {"name": "Olympus Tutor", "short_name": "Olympus", "display": "standalone"}
    return json.dumps({**about, "start_url": "./", "icons": icons, **colours}).encode()


def _service_worker(version: str, files: Files) -> bytes:
    hashes = {name: base64.b64encode(hashlib.sha256(it).digest()) for name, it in files.items()}
    site = {"version": version, "files": {k: f"sha256-{v.decode()}" for k, v in hashes.items()}}
    return f"const site = {json.dumps(site)};\n".encode() + (_STATIC / _OFFLINE).read_bytes()


def _read(folder: Path, *names: str) -> Files:
    return {name: (folder / name).read_bytes() for name in names}


def _digest(files: Files) -> str:
    return hashlib.sha256(b"".join(files.values())).hexdigest()[:12]
