"""One card of the deck editor: its fields, what is wrong with them, and its sides."""

from collections.abc import Callable

from markupsafe import Markup

from tutor.games.decks import Decks, DeckSheet, Reading
from tutor.pictures.svg import to_svg
from widgets.ui.part import Part

_LONGEST = 500


class CardForm(Part):
    """`put` changes the card at an index or, given None, removes it."""

    def __init__(
        self, decks: Decks, index: int, put: Callable[[int, dict[str, str] | None], object]
    ) -> None:
        self.decks, self.index, self.put = decks, index, put
        self.sides: list[Markup] = []
        """The card as it last was without faults, so that it does not blink as one types."""

    def show(self, sheet: DeckSheet, reading: Reading) -> None:
        self.sections = self.decks.fields(sheet.rows[self.index])
        self.faults = [fault for fault in reading.faults if fault.card == self.index]
        self.spare = len(sheet.rows) > self.decks.size
        if sides := self.decks.sides(reading, self.index):
            self.sides = [Markup(to_svg(picture, words)) for picture, words in sides]

    def edit(self, form: dict[str, str]) -> None:
        columns = (field.column for fields in self.sections.values() for field in fields)
        self.put(self.index, {column: form.get(column, "")[:_LONGEST] for column in columns})
