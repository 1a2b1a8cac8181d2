"""The first Python that the site's worker runs."""

import gc
import gzip
import io
import sys
from collections.abc import Callable, Sequence
from importlib import import_module, invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any
from zipfile import ZipFile


class _Later:
    """Finds the modules that were left out of the first download, by fetching them."""

    def __init__(self, libraries: Path, fetch: Callable[[], Any]) -> None:
        self._libraries, self._fetch = libraries, fetch
        self._names = (libraries / "later.txt").read_text(encoding="utf-8").split()

    def find_spec(self, name: str, path: Sequence[str] | None, *_: object) -> ModuleSpec | None:
        if name not in self._names:
            return None
        ZipFile(io.BytesIO(gzip.decompress(self._fetch().to_bytes()))).extractall(self._libraries)
        invalidate_caches()
        return PathFinder.find_spec(name, path)


def import_widgets(libraries: str) -> None:
    """The stand-ins then go, so that no other library takes them for the real thing."""
    sys.path.append(stand_ins := f"{libraries}/stand_ins")
    import_module("ipycanvas")
    sys.path.remove(stand_ins)
    del sys.modules["numpy"], sys.modules["PIL"]


def start(libraries: str, fetch_later: Callable[[], Any], watch_clicks: object) -> object:
    gc.disable()  # Until the first page is open: imports make many objects, and no garbage.
    sys.meta_path.append(_Later(Path(libraries), fetch_later))
    import_widgets(libraries)
    return import_module("widgets.site.kernel").Kernel(watch_clicks)
