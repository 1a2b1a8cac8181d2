"""Imports ipycanvas without the numpy and Pillow that it asks for, and that no board uses.

They would cost each pupil's kernel time and memory, and the static site has neither. ipycanvas has
no setting for this. It is given stand-ins, which load the real thing when it is first used.
tests/server/test_private_names.py fails if ipycanvas comes to need either as it is imported.
"""

import sys
from importlib import import_module
from types import ModuleType


class _Deferred(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(import_module(self.__name__), name)


def import_ipycanvas() -> None:
    pillow = ModuleType("PIL")
    vars(pillow)["Image"] = _Deferred("PIL.Image")
    stand_ins = {"numpy": _Deferred("numpy"), "PIL": pillow}
    lacking = stand_ins.keys() - sys.modules.keys()
    sys.modules.update({name: stand_ins[name] for name in lacking})
    try:
        import_module("ipycanvas")
    finally:
        for name in lacking:
            del sys.modules[name]
