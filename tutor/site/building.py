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
from tutor.server.pages.notebooks import read_pages
from tutor.site import addresses, compiling, downloads, packing, pages, pyodide_patches
from tutor.site.pages import App, Contents
from tutor.version import DISTRIBUTION
from tutor.version import version as tutor_version

Files = dict[str, bytes]
"""By their paths inside the site."""

_STATIC = Path(__file__).with_name("static")
_SERVERS = (
    *("widgets.js", "anywidget.js", "ipycanvas.js", "print.js", "old-browser.js", "flame.svg"),
    *("app.css", "frame.css", "plain.css", "home.css", "print.css"),
)
_OWN = ("site.css", "icon-192.png", "icon-512.png")
_SCRIPTS = ("about.js", "languages.js", "notices.js", "python.js", "showing.js", "navigation.js")
"""Joined in this order, as site.js. They share one scope."""
_WORKER = ("worker.js", "keeping.js", "unpack.js")
# Many hosts do not know .mjs or .wasm. All know .js and .bin.
_PYODIDE = {"pyodide.js": "pyodide.mjs", "pyodide.asm.js": "pyodide.asm.mjs"}
_OFFLINE = "offline.js"


def build(lessons: Mapping[str, bytes], hosted: App | None = None) -> Files:
    """Gathers the site's files.

    `lessons` are a teacher's own, by their files' names. A SCORM package has only `hosted`.
    """
    files: Files = {}
    where = {} if hosted else {_OFFLINE: _OFFLINE}

    def add(group: Files) -> None:
        """Adds some files, in a folder of their own.

        Named by their content, so that no page can meet another version's files.
        """
        for name, data in group.items():
            where[name] = f"assets/{_digest(group)}/{name}"
            files[where[name]] = data

    for name in _SERVERS:
        add({name: assets.content(name)})
    for name in (*_OWN, *(["scorm.js"] if hosted else [])):
        add(_read(_STATIC, name))
    add({"site.js": b"\n".join(_read(_STATIC / "site", *_SCRIPTS).values())})
    add(_read(compiling.IN_BROWSER / "worker", *_WORKER))
    # Some hosts would run a file that ends in .py, or refuse it.
    add({"starting.txt": (compiling.IN_BROWSER / "starting.py").read_bytes()})
    add(_pyodide())
    contents = Contents({addresses.HOME: hosted} if hosted else apps(), where)
    own = {f"home/lessons/{name}": data for name, data in lessons.items()}
    about = f"Metadata-Version: 2.1\nName: {DISTRIBUTION}\nVersion: {tutor_version()}\n"
    own["olympus_tutor.dist-info/METADATA"] = about.encode()
    for name, pack in packing.packs(own | {pages.FILE: contents.dumped()}).items():
        add({name: pack})
    version = _digest(files)
    size = sum(len(files[where[name]]) for name in packing.FIRST)
    files |= _pages(
        replace(contents, script={"version": version, "packs": packing.FIRST, "size": size})
    )
    if not hosted:
        files["manifest.json"] = _manifest(where)
        files[_OFFLINE] = _service_worker(version, files)
    return files | _read(compiling.libraries(), "licences.txt")


def _pyodide() -> Files:
    folder = downloads.pyodide()
    scripts = {
        name: pyodide_patches.patched(theirs, (folder / theirs).read_bytes())
        for name, theirs in _PYODIDE.items()
    }
    # The site has none of the packages that Pyodide's lock file lists.
    lock = json.loads((folder / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return scripts | {"pyodide-lock.json": json.dumps(lock).encode()}


def apps() -> dict[str, App]:
    """The site's apps: not those of a class, nor written notebooks, which need Voila."""
    return {
        path.removesuffix(".ipynb"): App(
            path, page.code, (page.title.english, page.summary.english), page.section
        )
        for path, page in read_pages(bundled("notebooks")).items()
        if page.code and page.access == "anyone"
    }


def _pages(contents: Contents) -> Files:
    texts = {}
    for language in languages():
        with speaking(language):
            for name in contents.pages:
                html = contents.home() if contents.is_home(name) else contents.starting(name)
                texts[addresses.in_language(name, language)] = html
            for game in games.NAMES:
                cover = addresses.in_language(f"covers/{game}", language, ".svg")
                texts[addresses.in_language(f"{game}/read", language)] = contents.rules(game)
                texts[cover] = games.kit(game).cover(Scene())
    return {name: text.encode() for name, text in texts.items()}


def _manifest(where: Mapping[str, str]) -> bytes:
    icons = [{"src": where[f"icon-{side}.png"], "sizes": f"{side}x{side}"} for side in (192, 512)]
    colours = {"background_color": "#f7eedb", "theme_color": "#221a15"}
    about = {"name": "Olympus Tutor", "short_name": "Olympus", "display": "standalone"}
    return json.dumps({**about, "start_url": "./", "icons": icons, **colours}).encode()


def _service_worker(version: str, files: Files) -> bytes:
    hashes = {name: base64.b64encode(hashlib.sha256(data).digest()) for name, data in files.items()}
    site = {
        "version": version,
        "files": {name: f"sha256-{digest.decode()}" for name, digest in hashes.items()},
    }
    return f"const site = {json.dumps(site)};\n".encode() + (_STATIC / _OFFLINE).read_bytes()


def _read(folder: Path, *names: str) -> Files:
    return {name: (folder / name).read_bytes() for name in names}


def _digest(files: Files) -> str:
    return hashlib.sha256(b"".join(files.values())).hexdigest()[:12]
