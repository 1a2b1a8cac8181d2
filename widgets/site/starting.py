"""The first Python that a browser runs. It is run as a script, before any package is imported."""

import gc
import json
import sys
from collections.abc import Callable, Sequence
from importlib import import_module, invalidate_caches
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path


class LaterModules:
    """Finds the modules that the first lesson does not need, which come in packs of their own."""

    def __init__(self, index: Path, unpack: Callable[[str], object]) -> None:
        self._files: dict[str, tuple[str, str]] = json.loads(index.read_bytes())
        """For each module, its pack and its file."""
        self._unpack = unpack

    def find_spec(self, name: str, path: Sequence[str] | None, *_: object) -> ModuleSpec | None:
        if name not in self._files:
            return None
        pack, file = self._files[name]
        if not Path(file).exists():
            self._unpack(pack)
        return spec_from_file_location(name, file)


def import_libraries() -> None:
    """Imports the slow libraries, while the rest is still being fetched."""
    gc.disable()  # Until the first page is open: imports make many objects, and no garbage.
    for name in ("sqlalchemy.dialects.sqlite", "jinja2", "ipywidgets", "babel.dates", "asyncio"):
        import_module(name)


def start(index: str, unpack: Callable[[str], object], watch_clicks: object) -> object:
    invalidate_caches()  # The tutor's own folder was not there for the imports before.
    sys.meta_path.insert(0, LaterModules(Path(index), unpack))
    return import_module("widgets.site.kernel").BrowserKernel(watch_clicks)
