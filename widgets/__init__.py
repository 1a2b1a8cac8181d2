"""The boards and the apps, each an ordinary widget. docs/api.md describes them."""

from widgets.public import (
    AtTheTable,
    BalancePage,
    Chapter,
    CheckUp,
    CourseMap,
    DeckEditor,
    Lab,
    PathBoard,
    Play,
    Practice,
    Pupil,
    PyramidBoard,
    Replay,
    Rules,
    Teacher,
    Try,
)

__all__ = [
    "AtTheTable",
    "BalancePage",
    "Chapter",
    "CheckUp",
    "CourseMap",
    "DeckEditor",
    "Lab",
    "PathBoard",
    "Play",
    "Practice",
    "Pupil",
    "PyramidBoard",
    "Replay",
    "Rules",
    "Teacher",
    "Try",
]
