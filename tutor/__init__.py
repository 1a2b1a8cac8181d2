"""Olympus Tutor from Python: load or deal a game, play, branch, edit, compare, ask the coach."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tutor.api.match import Match, load
    from tutor.api.simulating import simulate, sweep
    from tutor.api.speaking import set_language
    from tutor.api.starting import deal, example
    from tutor.errors import BadInput
    from tutor.games.pyramid.coach.arrangement import best_pyramid

__all__ = [
    "BadInput",
    "Match",
    "best_pyramid",
    "deal",
    "example",
    "load",
    "set_language",
    "simulate",
    "sweep",
]

_HOMES = {
    "BadInput": "errors",
    "Match": "api.match",
    "best_pyramid": "games.pyramid.coach.arrangement",
    "deal": "api.starting",
    "example": "api.starting",
    "load": "api.match",
    "set_language": "api.speaking",
    "simulate": "api.simulating",
    "sweep": "api.simulating",
}


def __getattr__(name: str) -> object:
    # Imported when first used, since every kernel and command imports this package.
    if name not in _HOMES:
        raise AttributeError(f"module 'tutor' has no attribute '{name}'")
    return getattr(import_module(f"tutor.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
