"""Olympus Tutor from Python: load or deal a game, play, branch, edit, compare, ask the coach."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tutor.api.match import Match
    from tutor.api.starting import deal, example, load, simulate
    from tutor.errors import BadInput
    from tutor.games.pyramid.coach.arrangement import best_pyramid

__all__ = ["BadInput", "Match", "best_pyramid", "deal", "example", "load", "simulate"]


_HOMES = {
    "BadInput": "errors",
    "Match": "api.match",
    "best_pyramid": "games.pyramid.coach.arrangement",
}


def __getattr__(name: str) -> object:
    # Imported when first used, since every kernel and command imports this package.
    if name not in __all__:
        raise AttributeError(f"module 'tutor' has no attribute '{name}'")
    home = _HOMES.get(name, "api.starting")
    return getattr(import_module(f"tutor.{home}"), name)
