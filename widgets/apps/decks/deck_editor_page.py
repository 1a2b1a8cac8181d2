"""The deck editor: each card as a form, with a live preview, saved as they are typed."""

from tutor import games
from tutor.errors import BadInput
from tutor.files.text import ambiguity_note
from tutor.games.decks import DeckSheet
from tutor.lab import links
from tutor.language import _
from widgets.apps.decks.balance_report import BalanceReport
from widgets.apps.decks.card_form import CardForm
from widgets.shared import saved_decks as saved
from widgets.shared.autosave import Autosave
from widgets.shared.encoding_choice import EncodingChoice
from widgets.shared.game_page import GamePage
from widgets.shared.visit import Visit
from widgets.ui.part import Upload


class DeckEditorPage(GamePage):
    ambiguity_note = staticmethod(ambiguity_note)

    def __init__(self, visit: Visit) -> None:
        game, self.decks = games.with_decks()
        super().__init__(visit, game, "decks")
        self.title = _("Deck editor")
        self.autosave = Autosave(self, saved.KIND)
        self.others: dict[str, DeckSheet] = {}
        self.import_faults: list[str] = []
        self.encoding = EncodingChoice(self._import)
        self._import_begun = False
        self.report: BalanceReport | None = None
        self._begin()
        with self.opening():
            self.others = saved.sheets(self.visit)
            key = visit.query.get("saved") or next(iter(self.others), None)
            if key:
                self.switch(key)

    def prepare(self) -> None:
        super().prepare()
        self.form.show(self.sheet, self.reading)

    @property
    def is_saved(self) -> bool:
        return bool(self.autosave.revision) and not self.autosave.failed

    def switch(self, value: str) -> None:
        if value != self.autosave.name:
            self._show(self.autosave.load(value, saved.unpack))

    def new(self, blank: bool) -> None:
        self._begin(blank)
        self._save()

    def upload(self, upload: Upload) -> None:
        """The file becomes a new deck. A sheet with faults opens too, to be mended here."""
        self._import_begun = False
        try:
            self.encoding.open(upload)
        except BadInput as fault:
            self.dialog, self.import_faults = "refused", [str(fault)]

    def _import(self, upload: Upload, encoding: str | None) -> bool:
        """Read again in another encoding, it replaces the deck that it first made."""
        sheet, self.import_faults, ambiguous = self.decks.read(upload.data, upload.name, encoding)
        if not self._import_begun:
            self.autosave.begin()
            self._import_begun = True
        sheet = sheet._replace(name=self._unused(sheet.name))
        self._show(sheet._replace(rows=sheet.rows + [{}] * (self.decks.size - len(sheet.rows))))
        self._save()
        if self.import_faults:
            self.dialog = "faulty"
        elif ambiguous or encoding:
            self.dialog = "letters"
        else:
            self.notify(_("Imported {deck}.", deck=sheet.name))
        return ambiguous

    def export(self, kind: str) -> None:
        deck = self.reading.data
        self.download(self.decks.file_name(deck, kind), self.decks.write(deck, kind))
        self.dialog = ""

    def delete(self) -> None:
        self.autosave.delete(self.autosave.name)
        self.others = saved.sheets(self.visit)
        self._begin()
        if self.others:
            self.switch(next(iter(self.others)))

    def rename(self, value: str) -> None:
        self.change(self.sheet._replace(name=value[:200]))

    def pick(self, index: int) -> None:
        self.form = CardForm(self.decks, index, self.change, self.remove_card)

    def remove_card(self, index: int) -> None:
        rows = self.sheet.rows[:index] + self.sheet.rows[index + 1 :]
        self.change(self.sheet._replace(rows=rows))
        self.pick(min(index, len(rows) - 1))

    def show_cards(self) -> None:
        self.report = None

    def show_balance(self) -> None:
        self.report = self.report or BalanceReport(
            self.visit, self.kit, {"deck": self.reading.data}
        )

    def play(self) -> None:
        self._save()
        if self.is_saved:
            self.go_to(self.visit.address(f"{self.kit.name}/play", deck=self.autosave.name))

    @property
    def print_address(self) -> str:
        """It carries the deck. Only our own server prints, and only a deck without faults."""
        if not self.visit.can_print or self.reading.faults:
            return ""
        return self.visit.route(
            "print/pieces", game=self.kit.name, deck=links.pack(self.reading.data)
        )

    def _begin(self, blank: bool = False) -> None:
        rows = [{}] * self.decks.size if blank else self.decks.model().rows
        self.autosave.begin()
        self._show(DeckSheet(self._unused(_("My deck")), rows))

    def _unused(self, name: str) -> str:
        """The name, with a number if another deck in the lists has it."""
        others = (sheet.name for key, sheet in self.others.items() if key != self.autosave.name)
        taken = {self.decks.title(), *others}
        names = [name, *(f"{name} {number + 2}" for number in range(len(taken)))]
        return next(free for free in names if free not in taken)

    def _check(self, sheet: DeckSheet) -> None:
        self.sheet = sheet
        self.reading = self.decks.check(sheet, distinct_names=True)

    def _show(self, sheet: DeckSheet) -> None:
        self._check(sheet)
        self.dialog = ""
        self.report = None
        self.pick(next((f.card for f in self.reading.faults if f.card is not None), 0))

    def change(self, sheet: DeckSheet) -> None:
        self._check(sheet)
        self.report = None
        self._save()

    def _save(self) -> None:
        self.autosave.save(saved.pack(self.sheet))
        if self.is_saved:
            self.others[self.autosave.name] = self.sheet
