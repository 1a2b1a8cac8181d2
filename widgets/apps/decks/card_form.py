"""One card of the deck editor: its fields, what is wrong with them, and its sides."""

from collections.abc import Callable, Iterator

from markupsafe import Markup

from tutor.games.decks import ClauseList, Decks, DeckSheet, Field, Reading
from tutor.pictures.shapes import Picture
from tutor.pictures.svg import to_svg
from widgets.ui.part import Part

_LONGEST = 500


class CardForm(Part):
    def __init__(
        self,
        decks: Decks,
        index: int,
        on_change: Callable[[DeckSheet], object],
        on_remove: Callable[[int], object],
    ) -> None:
        self.decks, self.index = decks, index
        self.on_change, self.on_remove = on_change, on_remove
        self.sides: list[Markup] = []
        """The card as it last was without faults, so that it does not blink as one types."""
        self.mending: set[str] = set()
        """The columns that have had a fault. A hidden one stays in sight while it is mended."""
        self.gallery = ""
        """The field whose pictures are spread out to choose from."""

    def show(self, sheet: DeckSheet, reading: Reading) -> None:
        self.sheet = sheet
        self.sections = self.decks.fields(sheet, self.index)
        self.faults = [fault for fault in reading.faults if fault.card == self.index]
        self.mending |= {fault.column for fault in self.faults}
        self.spare = len(sheet.rows) > self.decks.size
        if sides := self.decks.sides(reading, self.index):
            self.sides = [self.drawn(picture, words) for picture, words in sides]

    @staticmethod
    def drawn(picture: Picture, words: str = "") -> Markup:
        return Markup(to_svg(picture, words))

    def edit(self, form: dict[str, str]) -> None:
        values = {
            field.name: form.get(field.name, field.value)[:_LONGEST] for field in self._fields()
        }
        self.on_change(self.decks.edited(self.sheet, self.index, values))

    def choose(self, name: str, choice: str) -> None:
        self.gallery = ""
        self.edit({name: choice})

    def spread(self, name: str) -> None:
        self.gallery = name

    def remove(self) -> None:
        self.on_remove(self.index)

    def _fields(self) -> Iterator[Field]:
        for section in self.sections.values():
            for item in section:
                if isinstance(item, ClauseList):
                    yield from (part for clause in item.clauses for part in clause.parts)
                    yield from [item.adder] if item.adder else []
                else:
                    yield item
