"""The dialog that hands one piece of work's marks to Moodle or Canvas, and says who is left out."""

from collections.abc import Callable

from tutor.classroom.marking.gradebook import Gradebook
from tutor.classroom.marking.school_systems import MOODLE_FULL, System, marks_file
from tutor.files import sheets
from widgets.apps.classroom.teaching.panel import TaughtClass
from widgets.ui.part import Part


class SystemExport(Part):
    moodle_full = MOODLE_FULL

    def __init__(self, taught: TaughtClass, system: System, reload: Callable[[], object]) -> None:
        self.taught, self.system = taught, system
        self.reload = reload
        self.chosen = ""

    def show(self, book: Gradebook) -> None:
        """Prepares the chosen work's file, or else that of the latest work with any mark."""
        self.book = book
        latest_first = book.columns[::-1]
        chosen = (column for column in latest_first if column.id == self.chosen)
        marked = (
            column
            for column in latest_first
            if any(mark.points is not None for mark in book.marks(column).values())
        )
        column = next(chosen, None) or next(marked, None) or next(iter(latest_first), None)
        self.chosen = column.id if column else ""
        self.file = marks_file(book, column, self.system) if column else None

    def choose(self, value: str) -> None:
        self.chosen = value
        self.show(self.book)

    def save(self) -> None:
        self.reload()
        if self.file:
            about = f"{self.taught.school_class.name} {self.book.titles[self.chosen]}"
            name = "-".join([*sheets.words(about)[:10], self.system.lower()])
            self.download(f"{name}.csv", self.file.data)
