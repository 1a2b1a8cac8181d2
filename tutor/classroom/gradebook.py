"""A mark for each pupil in each piece of work, and the shapes that schools' systems import."""

from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from tutor.classroom import assignments
from tutor.classroom.figures import Figures
from tutor.classroom.reports import Table
from tutor.classroom.roster import told_apart
from tutor.classroom.roster.ids import CANVAS_ID
from tutor.course.authoring import amounts
from tutor.errors import BadInput
from tutor.language import _
from tutor.store import names
from tutor.store.classroom import assigned_work, school_ids, typed_marks
from tutor.store.classroom.assigned_work import Assignment
from tutor.store.classroom.members import Member

POINTS = 0
SCALES = (POINTS, 10, 100)
"""What a full mark is. In points, that is each piece of work's own size."""
MOST_POINTS, MOST_PAPERS = 1000, 100


class Column(NamedTuple):
    id: str
    title: str
    size: int
    assignment: Assignment | None = None
    """Work on paper has none."""


class Gradebook:
    """The class as it stands now."""

    def __init__(self, figures: Figures, scale: int) -> None:
        self.figures, self.scale = figures, scale
        store, class_id = figures.store, figures.class_id
        with store.reading():
            figures.refresh()
            assigned = assigned_work.of_class(store, class_id)[::-1]
            self.columns = [Column(a.id, assignments.title_of(a), a.size, a) for a in assigned]
            self.columns += [Column(*paper) for paper in typed_marks.papers(store, class_id)]
            self.typed = typed_marks.of_class(store, class_id)
            self.ids = school_ids.of_class(store, class_id)

    def full(self, column: Column) -> int:
        return self.scale or column.size

    def mark(self, pupil: Member, column: Column) -> float | None:
        """To two places, with halves going up. Work that is not begun has none."""
        points = self.typed.get((pupil.person_id, column.id))
        if points is None and column.assignment:
            got = self.figures.progress(pupil, column.assignment)
            points = got.right if got.answered else None
        if points is None:
            return None
        exact = Decimal(f"{points * self.full(column) / column.size:.8f}")
        mark = float(exact.quantize(Decimal("0.01"), ROUND_HALF_UP))
        return int(mark) if mark.is_integer() else mark

    def enter(self, pupil: Member, column: Column, text: str) -> None:
        """A mark on this scale. Nothing at all brings back the assignment's own."""
        points, full = None, self.full(column)
        if text.strip():
            try:
                mark = amounts.typed(text)
            except BadInput:
                mark = None
            # 3/4 or 75% could be a mark or a share of the full one.
            if mark is None or not 0 <= mark <= full or set(text) & set("/%"):
                cause = _("This should be a number from {least} to {most}.", least=0, most=full)
                raise BadInput(cause, place=f"{pupil.name}, {column.title}")
            points = float(mark * column.size / full)
        store, class_id = self.figures.store, self.figures.class_id
        typed_marks.keep(store, class_id, pupil.person_id, column.id, points, not column.assignment)

    def add_paper(self, title: str, size: str) -> None:
        if not (size.isdecimal() and len(size) < 9 and 1 <= int(size) <= MOST_POINTS):
            cause = _("This should be from {least} to {most}.", least=1, most=MOST_POINTS)
            raise BadInput(cause, place=_("Points"))
        if sum(not column.assignment for column in self.columns) >= MOST_PAPERS:
            raise BadInput(
                _("You can keep {most} of these. Delete one, then save again.", most=MOST_PAPERS)
            )
        figures = self.figures
        typed_marks.add_paper(figures.store, figures.class_id, names.clean(title), int(size))

    def plain(self) -> Table:
        heading = next((it.heading for it in self.ids.values()), "") or "ID"
        return self._table(["Pupil", heading], 1)

    def for_moodle(self) -> Table:
        """Its import asks which column identifies a user: the ID number or the e-mail address."""
        is_mail = any("@" in it.value for it in self.ids.values())
        return self._table(["Full name", "Email address" if is_mail else "ID number"], 1)

    def for_canvas(self) -> Table:
        """Its import wants these five columns first, and takes the full marks from a second row."""
        headings = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
        heading, value = next(iter(self.ids.values()), ("", ""))
        is_login = "@" in value or "login" in heading.casefold()
        table = self._table(headings, 1 if heading == CANVAS_ID else 3 if is_login else 2)
        table.insert(1, ["Points Possible", *[None] * 4, *map(self.full, self.columns)])
        return table

    def _table(self, headings: list[str], id_column: int) -> Table:
        table: Table = [[*headings, *told_apart(column.title for column in self.columns)]]
        for pupil in self.figures.pupils:
            table.append([pupil.name, *[None] * (len(headings) - 1)])
            table[-1] += [self.mark(pupil, column) for column in self.columns]
            if school_id := self.ids.get(pupil.person_id):
                table[-1][id_column] = school_id.value
        return table
