"""Olympus Tutor from Python: load or deal a game, play, branch, edit, compare, ask the coach."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tutor.api.match import Match
    from tutor.api.starting import best_pyramid, deal, example, load, simulate
    from tutor.errors import BadInput

__all__ = ["BadInput", "Match", "best_pyramid", "deal", "example", "load", "simulate"]


def __getattr__(name: str) -> object:
    # Imported when first used, since every kernel and command imports this package.
    if name not in __all__:
        raise AttributeError(f"module 'tutor' has no attribute '{name}'")
    home = {"BadInput": "errors", "Match": "api.match"}.get(name, "api.starting")
    return getattr(import_module(f"tutor.{home}"), name)
