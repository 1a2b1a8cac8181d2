"""What a game with custom decks gives the deck editor, the forms and the commands."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple, Protocol

from tutor.files import Json
from tutor.pictures.shapes import Picture

STANDARD = "standard"
"""Names the built-in deck, wherever a deck's file may be named."""

Cells = Mapping[str, str]
"""One card, by column. A cell that is left out is empty."""


class DeckSheet(NamedTuple):
    """A deck as typed, one card to a row, which may still need mending."""

    name: str
    rows: list[dict[str, str]]


class CellFault(NamedTuple):
    card: int | None
    """The row's index, or None for the deck as a whole."""
    column: str
    cause: str


class Reading(NamedTuple):
    """The deck that a sheet spells, and everything that is wrong with it."""

    data: Json
    """With the keys of a deck file. Without faults, it can be a game's `deck` option."""
    faults: list[CellFault]


class Imported(NamedTuple):
    sheet: DeckSheet
    faults: list[str]
    """Each with its row and column in the file."""
    ambiguous: bool = False
    """Whether the file's encoding is an old one that had to be assumed."""


class Field(NamedTuple):
    """One value of a card, as a form shows it."""

    name: str
    """A column, or a part of one of a column's clauses."""
    label: str
    value: str
    sixths: int = 2
    """Its share of the form's width."""
    choices: Mapping[str, str] = MappingProxyType({})
    """Each value with its label. With none, the value is typed freely."""
    is_number: bool = False
    picture: Callable[[str], Picture] | None = None
    """Draws a choice, where they are better seen than read."""
    is_hidden: bool = False
    """Whether it is shown only to be mended."""


class BuiltClause(NamedTuple):
    parts: Sequence[Field]
    """The first is its kind. With that empty, the clause is removed."""
    says: str
    """Its sentence or, without an icon, what it still lacks."""
    icon: Picture | None = None


class ClauseList(NamedTuple):
    """A cell whose clauses are built by picking their parts."""

    name: str
    label: str
    clauses: Sequence[BuiltClause]
    adder: Field | None
    """The kind of one more clause, while there is room for it."""
    is_optional: bool = True


class Decks(Protocol):
    """Whatever cannot be read raises `BadInput`."""

    size: int
    kinds: Sequence[str]
    """The endings of the files that it writes."""

    def open(self, source: str | Path, encoding: str | None = None) -> Json:
        """A deck's file of any kind, or `STANDARD`, as the data of a deck file."""

    def title(self, deck: Json | str = STANDARD) -> str:
        """The name of a game's `deck` option, as it is shown."""

    def describe(self, deck: Json) -> str:
        """Every card, for a terminal."""

    def write(self, deck: Json, kind: str) -> bytes: ...

    def file_name(self, deck: Json, kind: str) -> str: ...

    def read(self, data: bytes, file_name: str, encoding: str | None = None) -> Imported:
        """A sheet with faulty cells is read too, so that it can be mended."""

    def model(self) -> DeckSheet:
        """The built-in deck to start from, with its names in the language in use."""

    def check(self, sheet: DeckSheet, *, distinct_names: bool = False) -> Reading:
        """The editor asks for distinct names. A saved deck needs only distinct ids to be played."""

    def caption(self, row: Cells) -> str:
        """A few words on a card that has no faults."""

    def fields(self, sheet: DeckSheet, index: int) -> Mapping[str, Sequence[Field | ClauseList]]:
        """A card's form, under its headings."""

    def edited(self, sheet: DeckSheet, index: int, form: Mapping[str, str]) -> DeckSheet:
        """With a card as its form now says. The cards that name it follow a change of name."""

    def sides(self, reading: Reading, index: int) -> Sequence[tuple[Picture, str]]:
        """Each side of a card, with the same in words. A card with faults has none."""
