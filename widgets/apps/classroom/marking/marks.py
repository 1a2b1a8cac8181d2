"""The gradebook's tab: marks to type and to export."""

from tutor.classroom.marking import gradebook
from tutor.classroom.marking.gradebook import Gradebook
from tutor.classroom.marking.school_systems import System
from tutor.store.classroom import typed_marks
from widgets.apps.classroom.marking.insights import Insights
from widgets.apps.classroom.marking.marks_table import MarksTable
from widgets.apps.classroom.marking.system_export import SystemExport
from widgets.apps.classroom.teaching.panel import Panel, TaughtClass


class Marks(Panel):
    scales = gradebook.SCALES
    most = gradebook.MOST_POINTS
    systems = tuple(System)

    def __init__(self, taught: TaughtClass) -> None:
        super().__init__(taught)
        self.book = Gradebook(taught.figures, gradebook.POINTS)
        self.table = MarksTable(self.book, self.reload, self.ask_to_delete)
        self.insights = Insights(taught)
        self.exporting: SystemExport | None = None
        self.deleting = ""

    def refresh(self) -> None:
        self.book = Gradebook(self.taught.figures, self.book.scale)
        self.table.show(self.book)
        self.insights.refresh()
        if self.exporting:
            self.exporting.show(self.book)

    def rescale(self, scale: int) -> None:
        self.book.scale = scale
        self.table.show(self.book)

    def add_paper(self, form: dict[str, str]) -> None:
        self.book.add_paper(form.get("title", ""), form.get("size", ""))
        self.table.hidden_later = 0
        self.reload()

    def ask_to_delete(self, paper_id: str = "") -> None:
        self.deleting = paper_id

    def delete(self) -> None:
        typed_marks.delete_paper(self.taught.store, self.taught.class_id, self.deleting)
        self.deleting = ""
        self.reload()

    def save(self, kind: str) -> None:
        self.reload()
        self.export(kind, {"Marks": self.book.plain()})

    def export_to(self, system: System | None = None) -> None:
        self.exporting = SystemExport(self.taught, system, self.reload) if system else None
        self.reload()
