"""The Decks protocol for the pyramid game."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from tutor.files.structured import Json
from tutor.games.decks import STANDARD, Cells, ClauseList, DeckSheet, Field, Imported, Reading
from tutor.games.pyramid.drawing.large_card import card_picture
from tutor.games.pyramid.editor import card_fields
from tutor.games.pyramid.formats import deck_file, deck_sheet, deck_sheet_files, terms
from tutor.games.pyramid.rules import cards
from tutor.games.pyramid.words.cards import card_text, clause_text
from tutor.games.pyramid.words.wording import mark_name, name_of
from tutor.language import _
from tutor.pictures.shapes import Picture

_SIDE = 220, 330


class PyramidDecks:
    size = cards.DECK_SIZE
    kinds: Sequence[str] = deck_sheet_files.KINDS

    def open(self, source: str | Path, encoding: str | None = None) -> Json:
        return deck_file.write_deck(deck_sheet_files.open_deck(source, encoding))

    def title(self, deck: Json | str = STANDARD) -> str:
        return name_of(deck_file.find_deck(deck, None))

    def describe(self, deck: Json) -> str:
        whole = deck_file.read_deck(deck)
        return "\n\n".join([name_of(whole), *map(_listing, whole.values())])

    def write(self, deck: Json, kind: str) -> bytes:
        return deck_sheet_files.write(deck_file.read_deck(deck), kind)

    def file_name(self, deck: Json, kind: str) -> str:
        return f"{deck_sheet.slug(deck['name']) or 'deck'}.{kind}"

    def read(self, data: bytes, file_name: str, encoding: str | None = None) -> Imported:
        return deck_sheet_files.read(data, file_name, encoding)

    def model(self) -> DeckSheet:
        deck = deck_file.standard()
        rows = [
            deck_sheet.write_cells(card)
            | {"name": name_of(card), "environment": name_of(card.environment)}
            for card in deck.values()
        ]
        return DeckSheet(name_of(deck), rows)

    def check(self, sheet: DeckSheet, *, distinct_names: bool = False) -> Reading:
        return deck_sheet.read(sheet, distinct_names=distinct_names)

    def caption(self, row: Cells) -> str:
        return f"{mark_name(terms.in_english(row['type']).strip().lower())} {row['strength']}"

    def fields(self, sheet: DeckSheet, index: int) -> Mapping[str, Sequence[Field | ClauseList]]:
        return card_fields.fields(sheet, index)

    def edited(self, sheet: DeckSheet, index: int, form: Mapping[str, str]) -> DeckSheet:
        return card_fields.edited(sheet, index, form)

    def sides(self, reading: Reading, index: int) -> Sequence[tuple[Picture, str]]:
        faulty = {fault.card for fault in reading.faults}
        if index in faulty:
            return ()
        items = enumerate(reading.data["card"])
        sound = {at: deck_file.read_card(item) for at, item in items if at not in faulty}
        card, deck = sound[index], cards.Deck(reading.data["name"], sound.values())
        back = f"{name_of(card.environment)}. {clause_text(card.environment, deck)}"
        return (
            (card_picture(card, deck, *_SIDE), card_text(card, deck)),
            (card_picture(card, deck, *_SIDE, environment=True), back),
        )


def _listing(card: cards.Card) -> str:
    """Its clauses are shown as a sheet spells them, under the sheet's headings."""
    cells, place = deck_sheet.write_cells(card), card.environment
    marks = ", ".join(map(mark_name, (card.time, *card.traits)))
    cells["environment"] = _(
        "{place}, {points} for {rule}",
        place=name_of(place),
        points=place.points,
        rule=cells["environment rule"],
    )
    lines = [
        f"  {key:13}{cells[key]}"
        for key in ("conditions", "enhancers", "environment")
        if cells[key]
    ]
    return "\n".join([f"{name_of(card)}: {mark_name(card.type)} {card.strength}, {marks}", *lines])
