"""The gradebook: a mark for each pupil in each piece of work."""

from typing import NamedTuple

from tutor.classroom import assignments
from tutor.classroom.figures import Figures
from tutor.classroom.marking import marks
from tutor.classroom.marking.marks import Mark
from tutor.classroom.marking.reports import Table, mark_cell
from tutor.classroom.roster import told_apart
from tutor.errors import BadInput, placed
from tutor.language import _
from tutor.store import names
from tutor.store.classroom import assigned_work, school_ids, typed_marks
from tutor.store.classroom.assigned_work import Assignment
from tutor.store.classroom.members import Member
from tutor.store.classroom.typed_marks import TypedMark

POINTS = 0
SCALES = (POINTS, 10, 100)
"""What a full mark is. In points, that is each piece of work's own size."""
MOST_POINTS = 1000
MOST_PAPERS = 100


class Column(NamedTuple):
    id: str
    title: str
    size: int
    assignment: Assignment | None = None
    """Work on paper has none."""


class Gradebook:
    """The class as its figures have it, which the caller has brought up to date."""

    def __init__(self, figures: Figures, scale: int) -> None:
        self.figures, self.scale = figures, scale
        self.store, self.class_id = figures.store, figures.class_id
        with self.store.reading():
            dated = [
                (work.created, Column(work.id, assignments.title_of(work), work.size, work))
                for work in assigned_work.of_class(self.store, self.class_id)
            ]
            dated += [
                (paper.created, Column(paper.id, paper.title, paper.size))
                for paper in typed_marks.papers(self.store, self.class_id)
            ]
        self.columns = [column for _created, column in sorted(dated, key=lambda pair: pair[0])]

    def full(self, column: Column) -> int:
        return self.scale or column.size

    def marks(self, column: Column) -> dict[str, Mark]:
        """Returns every pupil's, by person."""
        if column.assignment:
            progress = self.figures.progress_in(column.assignment)
            return {person_id: got.mark for person_id, got in progress.items()}
        typed = self.figures.typed(column.id, on_paper=True)
        people = (pupil.person_id for pupil in self.figures.marked)
        return {person_id: Mark(column.size, typed=typed.get(person_id)) for person_id in people}

    def enter(self, pupil: Member, column: Column, text: str) -> None:
        """Saves a mark typed on this scale. Nothing at all brings back the assignment's own."""
        with placed(f"{pupil.name}, {column.title}"):
            typed = marks.read_typed(text, column.size, self.full(column))
        self._keep(pupil.person_id, column, typed)

    def count_unfinished(self, column: Column) -> None:
        """Gives each pupil who has begun and not finished the points that they have so far."""
        with self.store.writing():
            self.figures.refresh()
            for person_id, mark in self.marks(column).items():
                if mark.is_unfinished:
                    self._keep(person_id, column, TypedMark(mark.so_far or 0))

    def add_paper(self, title: str, size: str) -> None:
        if not (size.isdecimal() and len(size) < 9 and 1 <= int(size) <= MOST_POINTS):
            cause = _("This should be from {least} to {most}.", least=1, most=MOST_POINTS)
            raise BadInput(cause, place=_("Points"))
        if sum(not column.assignment for column in self.columns) >= MOST_PAPERS:
            raise BadInput(
                _("You can keep {most} of these. Delete one, then save again.", most=MOST_PAPERS)
            )
        typed_marks.add_paper(self.store, self.class_id, names.clean(title), int(size))

    @property
    def titles(self) -> dict[str, str]:
        """A different title for each column, by its id."""
        apart = told_apart(column.title for column in self.columns)
        return {column.id: title for column, title in zip(self.columns, apart, strict=True)}

    def plain(self) -> Table:
        """Makes the table for a spreadsheet, with each pupil's ID."""
        kept = school_ids.of_class(self.store, self.class_id)
        headings = {school_id.heading for school_id in kept.values()}
        heading = headings.pop() if len(headings) == 1 else ""
        table: Table = [["Pupil", heading or "ID", *self.titles.values()]]
        columns = [(self.marks(column), self.full(column)) for column in self.columns]
        for pupil in self.figures.marked:
            school_id = kept.get(pupil.person_id)
            cells = [mark_cell(column[pupil.person_id], full) for column, full in columns]
            table.append([pupil.name, school_id.value if school_id else None, *cells])
        return table

    def _keep(self, person_id: str, column: Column, typed: TypedMark | None) -> None:
        on_paper = column.assignment is None
        typed_marks.keep(self.store, self.class_id, person_id, column.id, typed, on_paper)
