"""The boards, and the apps that the notebooks show."""

from importlib import import_module
from typing import Any

_HOMES = {
    "PathBoard": "prometheus",
    "PyramidBoard": "pyramid",
    "Replay": "apps.replay",
    "Play": "apps.play",
    "Rules": "apps.rules",
    "Lab": "lab.lab",
    "Chapter": "course.app",
    "CourseMap": "course.app",
    "Practice": "course.app",
    "CheckUp": "course.app",
    "Try": "course.cards",
    "DeckEditor": "decks.deck_editor",
    "BalancePage": "decks.balance_report",
    "Teacher": "classroom.teacher",
    "Pupil": "classroom.pupil",
}

__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    # Imported when first used, so that a kernel loads only its own app.
    if name not in _HOMES:
        raise AttributeError(f"module 'widgets' has no attribute '{name}'")
    return getattr(import_module(f"widgets.{_HOMES[name]}"), name)
