"""Importing a class list: the sheet itself, whose columns and rows the teacher can change."""

from collections.abc import Callable

from tutor.classroom import roster
from tutor.classroom.roster import enrolling
from tutor.classroom.roster.enrolling import Candidate
from tutor.classroom.roster.layout import Layout, Role, guess
from tutor.errors import BadInput
from tutor.files import sheets
from tutor.files.sheets import Row, Sheet
from tutor.language import _, ngettext
from tutor.store.classroom import school_ids
from tutor.store.names import MAX_PUPILS
from widgets.apps.classroom.teaching.panel import TaughtClass
from widgets.shared.encoding_choice import EncodingChoice
from widgets.ui.part import Part, Upload

SHOWN_COLUMNS, SHOWN_ROWS = 30, MAX_PUPILS + 100
"""Past these, only what has been taken is shown."""


class ListImport(Part):
    letters = staticmethod(sheets.letters)

    def __init__(self, taught: TaughtClass, done: Callable[[str], None]) -> None:
        self.taught, self._done = taught, done
        self.pasted = ""
        self.sheets: list[Sheet] = []
        self.layout: Layout | None = None
        self.candidates: list[Candidate] = []
        self.notes: list[str] = []
        self.encoding = EncodingChoice(self._read)

    def paste(self, form: dict[str, str]) -> None:
        self.pasted = form.get("names", "")
        self.encoding.close()
        self.sheets = roster.read_sheets(self.pasted)
        if not self.sheets[0].rows:
            raise roster.no_names()
        self._guess(self.sheets)

    def upload(self, upload: Upload) -> None:
        self.encoding.open(upload)

    def back(self) -> None:
        self.layout = None
        self.encoding.close()

    def turn_to(self, value: str) -> None:
        if chosen := [sheet for sheet in self.sheets if sheet.name == value]:
            self._guess(chosen)

    def use(self, column: int, value: str) -> None:
        assert self.layout is not None
        role = next((role for role in Role if role == value), None)
        self._show(self.layout.with_role(column, role))

    @property
    def columns(self) -> list[int]:
        assert self.layout is not None
        width = max(len(row.cells) for row in self.layout.sheet.rows)
        return sorted({*range(min(width, SHOWN_COLUMNS)), *self.layout.roles})

    @property
    def rows(self) -> list[tuple[Row, dict[int, Candidate]]]:
        """Lists the sheet's rows, each with the names in it by their numbers in the form."""
        assert self.layout is not None
        named: dict[int, dict[int, Candidate]] = {}
        for number, each in enumerate(self.candidates):
            named.setdefault(each.entry.row.number, {})[number] = each
        rows = ((row, named.get(row.number, {})) for row in self.layout.sheet.rows)
        return [
            (row, found)
            for index, (row, found) in enumerate(rows)
            if index < SHOWN_ROWS or any(each.is_wanted for each in found.values())
        ]

    def enrol(self, form: dict[str, str]) -> None:
        assert self.layout is not None
        ticked = [
            _as_answered(each, form.get(f"who-{number}", ""))
            for number, each in enumerate(self.candidates)
            if form.get(str(number))
        ]
        if not ticked:
            raise BadInput(_("Tick at least one name."))
        added = enrolling.enrol(self.taught.store, self.taught.class_id, self.layout, ticked)
        slips = ngettext(
            "Added {count}. Print the code slip, so that they can get in.",
            "Added {count}. Print the code slips, so that each can get in.",
            added,
        )
        self._done(slips if added else _("The class list is up to date."))

    def _read(self, upload: Upload, encoding: str | None) -> bool:
        self.layout = None
        self.sheets = roster.read_sheets(upload.data, encoding)
        self._guess(self.sheets)
        return self.sheets[0].ambiguous

    def _guess(self, among: list[Sheet]) -> None:
        kept = school_ids.of_class(self.taught.store, self.taught.class_id)
        self._show(enrolling.with_kept_id(guess(among), kept))

    def _show(self, layout: Layout) -> None:
        found = enrolling.candidates(self.taught.store, self.taught.class_id, layout)
        if sum(each.entry.is_pupil for each in found) > MAX_PUPILS:
            roster.check_limits(layout, [each.entry for each in found if each.entry.is_pupil])
        self.layout, self.candidates = layout, found
        self.notes = list(roster.doubts(layout, [each.entry for each in found]))


def _as_answered(row: Candidate, answer: str) -> Candidate:
    """Applies the teacher's word on who a ticked row is."""
    if not row.is_doubtful:
        return row
    if answer not in ("same", "new"):
        raise BadInput(
            _("Say whether {name} is a new pupil, or untick that row.", name=row.entry.name)
        )
    return row if answer == "same" else row.as_newcomer()
