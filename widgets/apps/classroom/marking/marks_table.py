"""The gradebook's table. Each cell is a part, so that one mark sends one cell to the browser."""

from collections.abc import Callable

from tutor.classroom.marking.gradebook import Column, Gradebook
from tutor.classroom.marking.marks import Mark
from tutor.store.classroom.members import Member
from widgets.ui.part import Part

SHOWN = 6
"""Columns on the screen at once."""


class MarkCell(Part):
    def __init__(self, table: "MarksTable", pupil: Member, column: Column, mark: Mark) -> None:
        self.table, self.pupil = table, pupil
        self.column, self.mark = column, mark

    @property
    def full(self) -> int:
        return self.table.book.full(self.column)

    def memo(self) -> object:
        return self.mark, self.table.book.scale, self.pupil.name

    def enter(self, person_id: str, work_id: str, value: str) -> None:
        """Saves what was typed. The ids only tell this cell's call from the others'."""
        self.table.book.enter(self.pupil, self.column, value)
        self.table.on_change()


class MarksTable(Part):
    def __init__(
        self, book: Gradebook, on_change: Callable[[], object], on_delete: Callable[[str], object]
    ) -> None:
        self.book = book
        self.on_change, self.on_delete = on_change, on_delete
        self.hidden_later = 0
        """How many columns lie past the right edge."""
        self.columns: list[Column] = []
        self.cells: dict[tuple[str, str], MarkCell] = {}
        self.unfinished: set[str] = set()
        """The ids of the columns in which someone has begun and not finished."""

    def show(self, book: Gradebook) -> None:
        self.book = book
        self.hidden_later = max(min(self.hidden_later, len(book.columns) - SHOWN), 0)
        self.columns = book.columns[: len(book.columns) - self.hidden_later][-SHOWN:]
        before, self.cells = self.cells, {}
        self.unfinished = set()
        for column in self.columns:
            marks = book.marks(column)
            if any(mark.is_unfinished for mark in marks.values()):
                self.unfinished.add(column.id)
            for pupil in book.figures.marked:
                key, mark = (pupil.person_id, column.id), marks[pupil.person_id]
                cell = before.get(key) or MarkCell(self, pupil, column, mark)
                cell.pupil, cell.mark = pupil, mark
                self.cells[key] = cell

    @property
    def hidden_earlier(self) -> int:
        return len(self.book.columns) - len(self.columns) - self.hidden_later

    def memo(self) -> object:
        book = self.book
        hidden = self.hidden_earlier, self.hidden_later
        return self.columns, book.figures.marked, book.scale, hidden, self.unfinished

    def turn(self, pages: int) -> None:
        self.hidden_later -= pages * SHOWN
        self.show(self.book)

    def count_unfinished(self, work_id: str) -> None:
        self.book.count_unfinished(next(each for each in self.columns if each.id == work_id))
        self.on_change()

    def ask_to_delete(self, paper_id: str) -> None:
        self.on_delete(paper_id)
