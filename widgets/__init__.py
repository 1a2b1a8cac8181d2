"""The boards, and the apps that the notebooks show."""

from importlib import import_module
from typing import Any

_HOMES = {
    "PathBoard": "boards",
    "PyramidBoard": "boards",
    "Replay": "apps.replay.replay",
    "Play": "apps.play.play",
    "Rules": "apps.rules.rules",
    "Lab": "apps.lab.lab",
    "Chapter": "apps.course.app",
    "CourseMap": "apps.course.app",
    "Practice": "apps.course.app",
    "CheckUp": "apps.course.app",
    "Try": "apps.course.cards.steps",
    "DeckEditor": "apps.decks.deck_editor",
    "BalancePage": "apps.decks.balance_report",
    "Teacher": "apps.classroom.teaching.teacher",
    "Pupil": "apps.classroom.learning.pupil",
}

__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    # Imported when first used, so that a kernel loads only its own app.
    if name not in _HOMES:
        raise AttributeError(f"module 'widgets' has no attribute '{name}'")
    return getattr(import_module(f"widgets.{_HOMES[name]}"), name)
