"""One card of the deck editor: its fields, what is wrong with them, and both of its sides."""

from typing import TYPE_CHECKING

from markupsafe import Markup

from tutor.games.pyramid.drawing.large_card import card_picture
from tutor.games.pyramid.formats import deck_sheet_clauses as clauses
from tutor.games.pyramid.formats.deck_sheet import COLUMNS, slug
from tutor.games.pyramid.rules import cards
from tutor.games.pyramid.words.wording import card_text, clause_text
from tutor.pictures.svg import to_svg
from widgets.ui.part import Part

if TYPE_CHECKING:
    from widgets.apps.decks.deck_editor import DeckEditor

_LONGEST = 500


class CardForm(Part):
    def __init__(self, editor: "DeckEditor", index: int) -> None:
        self.editor, self.index = editor, index
        self.examples = clauses.examples
        traits = ("none", *cards.TRAITS, "; ".join(cards.TRAITS))
        self.choices = {"type": cards.TYPES, "time": cards.TIMES, "traits": traits}
        self.sides: list[Markup] = []
        """The card as it last was without faults, so that it does not blink as one types."""

    def prepare(self) -> None:
        sheet, reading = self.editor.sheet, self.editor.reading
        self.cells = dict.fromkeys(COLUMNS, "") | sheet.rows[self.index]
        if self.cells["id"] == slug(self.cells["name"]):
            self.cells["id"] = ""
        self.faults = [fault for fault in reading.faults if fault.card == self.index]
        self.spare = len(sheet.rows) > cards.DECK_SIZE
        if card := reading.card(self.index):
            deck = cards.Deck(sheet.name, filter(None, map(reading.card, range(len(sheet.rows)))))
            back = f"{card.environment.name}. {clause_text(card.environment, deck)}"
            self.sides = [
                Markup(to_svg(card_picture(card, deck, 220, 330, environment), words))
                for environment, words in ((False, card_text(card, deck)), (True, back))
            ]

    def edit(self, form: dict[str, str]) -> None:
        self.editor.put(self.index, {key: form.get(key, "")[:_LONGEST] for key in COLUMNS})
