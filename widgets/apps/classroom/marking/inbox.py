"""Where the teacher pastes or drops hand-in codes, and sees what came of each."""

from collections.abc import Callable

from tutor.classroom import assignments
from tutor.classroom.at_home import mail, receiving
from tutor.classroom.at_home.receiving import Receipt, Result
from tutor.errors import BadInput
from tutor.language import _
from widgets.apps.classroom.teaching.panel import TaughtClass
from widgets.ui.part import Part, Upload


class Inbox(Part):
    title_of = staticmethod(assignments.title_of)

    def __init__(self, taught: TaughtClass, on_change: Callable[[], object]) -> None:
        self.taught, self.on_change = taught, on_change
        self.receipts: list[Receipt] = []
        self.giving: int | None = None
        """The receipt whose code is being given to another pupil."""
        self.pastes = 0

    @property
    def rows(self) -> list[tuple[int, Receipt]]:
        """Lists the receipts: those that need the teacher first, and then the newest."""
        newest = reversed(list(enumerate(self.receipts)))
        return sorted(newest, key=lambda row: row[1].result is not Result.REFUSED)

    @property
    def summary(self) -> str:
        added = sum(receipt.result is Result.ADDED for receipt in self.receipts)
        others = len(self.receipts) - added
        return _("Added: {added}. Not added: {others}.", added=added, others=others)

    def paste(self, form: dict[str, str]) -> None:
        text = form.get("text", "")
        self._note(receiving.receive(self.taught.store, self.taught.school_class, text))
        self.pastes += 1

    def upload(self, upload: Upload) -> None:
        try:
            text = mail.text_of(*upload)
            found = receiving.receive(self.taught.store, self.taught.school_class, text)
            self._note(
                [receipt._replace(place=f"{upload.name} · {receipt.place}") for receipt in found]
            )
        except BadInput as fault:
            self._note([Receipt(Result.REFUSED, str(fault), place=upload.name)])

    def ask_whose(self, number: int | None = None) -> None:
        self.giving = number

    def give(self, number: int, form: dict[str, str]) -> None:
        for pupil in self.taught.pupils:
            if str(pupil.number) == form.get("pupil"):
                self.receipts[number] = receiving.give(
                    self.taught.store, self.receipts[number], pupil
                )
        self._note([])

    def _note(self, receipts: list[Receipt]) -> None:
        self.receipts += receipts
        self.giving = None
        self.on_change()
