"""What a kernel does before its visitor arrives. The server names this module in a setting."""

import pkgutil
from contextlib import suppress
from importlib import import_module

import ipywidgets
from ipycanvas.canvas import _CANVAS_MANAGER

import widgets
from tutor import games


def warm() -> None:
    """Done once, in the process that kernels are forked from, so they all share the result."""
    for module in pkgutil.walk_packages(widgets.__path__, "widgets.", lambda name: None):
        # A part that cannot load fails again, and is reported, on the page that needs it.
        with suppress(Exception):
            import_module(module.name)
    for name in games.NAMES:
        for part in ("kit", "teaching", "strategy", "editor"):
            with suppress(Exception):
                games.part(name, part)


def wake() -> None:
    """ipycanvas makes its manager on import, when there was no kernel yet to carry its messages."""
    ipywidgets.register_comm_target()
    _CANVAS_MANAGER.close()
    _CANVAS_MANAGER.open()
