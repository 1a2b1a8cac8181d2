"""The build's trial run in Pyodide. It compiles the templates, and notes what pages import."""

import json
import lzma  # noqa: F401 (the worker unpacks with it, so it must come first)
import os
import pkgutil
import shutil
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from tempfile import mkdtemp

import tutor
import widgets
from tutor.site import addresses
from tutor.site.pages import IMPORTS, Contents
from widgets.site.kernel import COMPILED, BrowserKernel
from widgets.ui.rendering import ENVIRONMENT

_ROOM = "900 600 1"


def run(root: Path) -> None:
    # The trial leaves no trace in the data folder that is packed.
    os.environ["OLYMPUS_TUTOR_HOME"] = str(shutil.copytree(root / "home", Path(mkdtemp(), "home")))
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"
    COMPILED.mkdir()
    kernel, contents = BrowserKernel(lambda: lambda: False), Contents.load(root)
    first_lessons = [name for name in contents.apps if "/chapter-1-" in name]
    for page in [addresses.HOME, *first_lessons]:
        _open(kernel, page)
    first = sorted(sys.modules)
    for page in contents.apps:
        if "/chapter-" not in page:
            _open(kernel, page)
    _import_all()
    for name in ENVIRONMENT.list_templates(["html"]):
        ENVIRONMENT.get_template(name)
    (root / IMPORTS).write_text(json.dumps({"first": first, "apps": sorted(sys.modules)}))


def _open(kernel: BrowserKernel, page: str) -> None:
    """As a browser would: asks for the page, greets its widget, and gives each board its size."""
    asked = {"page": page, "language": "en", "query": "", "base": "/", "address": "/"}
    opened = json.loads(kernel.answer(json.dumps({"kind": "open", **asked}), [])[0])
    for widget in opened.get("widgets", ()):
        for part in _tell(kernel, widget, hello=True):
            _tell(kernel, widget, part=part, do="resize:", value=_ROOM)


def _tell(kernel: BrowserKernel, widget: str, **content: object) -> list[str]:
    """Sends a widget a message, and gives the parts that its answer holds."""
    data = {"method": "custom", "content": content}
    answer = kernel.answer(json.dumps({"kind": "widget", "id": widget, "data": data}), [])
    messages = (message["data"] for _kind, message, _count in json.loads(answer[0])["messages"])
    return [part for said in messages for part in said.get("content", {}).get("parts", ())]


def _import_all() -> None:
    for package in (tutor, widgets):
        for module in pkgutil.walk_packages(
            package.__path__, f"{package.__name__}.", lambda _: None
        ):
            # Some belong to the served tutor alone, and the store's migrations are seldom needed.
            if not module.name.startswith(("tutor.store.migrations.", "tutor.__main__")):
                with suppress(ImportError):
                    import_module(module.name)
