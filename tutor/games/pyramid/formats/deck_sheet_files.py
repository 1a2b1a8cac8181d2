"""Decks in and out of files: TOML, JSON, CSV and xlsx."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path

import tomli_w

from tutor import files
from tutor.errors import BadInput, placed
from tutor.files import sheets
from tutor.games.decks import STANDARD, CellFault, DeckSheet, Imported
from tutor.games.pyramid.formats import deck_file, deck_sheet, terms
from tutor.games.pyramid.formats import deck_sheet_clauses as clauses
from tutor.games.pyramid.formats.deck_sheet import COLUMNS, DECK_NAME, write_cells
from tutor.games.pyramid.rules.cards import DECK_SIZE, Deck
from tutor.language import _, listed, number

KINDS = ("toml", "csv", "xlsx")

_NEEDED = (
    "name",
    "type",
    "strength",
    "time",
    "environment",
    "environment rule",
    "environment points",
)
_HEADINGS = {column: column for column in (*COLUMNS, DECK_NAME)} | {
    "card": "name",
    "card name": "name",
    "creature": "name",
    "creature name": "name",
    "base strength": "strength",
    "time of day": "time",
    "trait": "traits",
    "condition": "conditions",
    "enhancer": "enhancers",
    "environment name": "environment",
    "card id": "id",
    "deck": DECK_NAME,
}
_MOST_ROWS = 5 * DECK_SIZE


def open_deck(source: str | Path, encoding: str | None = None) -> Deck:
    """A deck file of any kind, or "standard"."""
    if source == STANDARD:
        return deck_file.standard()
    data = files.read_bytes(Path(source))
    with placed(str(source)):
        return deck_of(read(data, str(source), encoding))


def deck_of(imported: Imported) -> Deck:
    """Raises `BadInput`, which lists every fault."""
    if imported.faults:
        raise BadInput(deck_file.fault_list(imported.faults))
    return deck_file.read_deck(deck_sheet.read(imported.sheet).data)


def read(data: bytes, file_name: str = "", encoding: str | None = None) -> Imported:
    """A file that is not named .toml or .json is told by its content."""
    suffix, start = Path(file_name).suffix.lower(), data[:4000].replace(b"\0", b"")
    keyed = suffix in (".toml", ".json") or re.search(rb'\[\[ ?card ?\]\]|"card"\s*:\s*\[', start)
    if keyed and not data.startswith(b"PK"):
        return Imported(deck_sheet.write(deck_file.parse_deck(files.decode(data, encoding))), [])
    book = sheets.read(data, encoding)
    tables = filter(None, (sheets.find_table([sheet], _column) for sheet in book))
    decks = [
        f'"{table.sheet.name}"'
        for table in tables
        if table.rows and table.columns.keys() >= {*_NEEDED}
    ]
    if len(decks) > 1:
        raise BadInput(
            _("The sheets {sheets} each hold cards. Keep one, and try again.", sheets=listed(decks))
        )
    return _read_table(sheets.find_table(book, _column))


def write(deck: Deck, kind: str) -> bytes:
    """`kind` is one of `KINDS`."""
    if kind == "toml":
        return tomli_w.dumps(deck_file.write_deck(deck)).encode()
    has_emblems = any(card.emblem for card in deck.values())
    columns = [column for column in COLUMNS if column != "emblem" or has_emblems]
    table: list[Sequence[sheets.Cell]] = [(*columns, DECK_NAME)]
    for card in deck.values():
        numbers = {"strength": card.strength, "environment points": card.environment.points}
        cells: dict[str, sheets.Cell] = {**write_cells(card), **numbers}
        row = [cells.get(column, "") for column in columns]
        table.append([*row, deck.name if len(table) == 1 else ""])
    if kind == "csv":
        return sheets.write_csv(table)
    keys = ("conditions", "enhancers", "environment")
    guide = [
        (_("Column"), _("Example")),
        *((key, form) for key in keys for form in clauses.examples(key)),
    ]
    return sheets.write_xlsx({_("Cards"): table, _("How to write"): guide})


def _column(heading: str) -> str | None:
    words = " ".join(sheets.words(re.sub(r"\(.*\)", "", heading[:200])))
    return _HEADINGS.get(words.replace("env ", "environment ")) or terms.column(words)


def _read_table(table: sheets.Table | None) -> Imported:
    missing = [f'"{column}"' for column in _NEEDED if not table or column not in table.columns]
    if not table or missing:
        raise BadInput(
            _(
                "The row of headings needs {headings}. Export the practice deck for a model.",
                headings=listed(missing),
            ),
            place=table.sheet.place(table.header) if table else "",
        )
    _check_headings(table)
    found = [(row, {key: row.cell(at) for key, at in table.columns.items()}) for row in table.rows]
    name = next(
        filter(None, [cells.pop(DECK_NAME, "") for _row, cells in found]), deck_file.UNNAMED
    )
    cards = [(row, cells) for row, cells in found if any(cells.values())]
    # Past the twentieth card, a row with no type and no time is a note or a total.
    cards[DECK_SIZE:] = [
        extra for extra in cards[DECK_SIZE:] if extra[1]["type"] or extra[1]["time"]
    ]
    if len(cards) > _MOST_ROWS:
        raise BadInput(
            _(
                "A deck needs {size} cards, and this sheet has {rows} rows.",
                size=DECK_SIZE,
                rows=number(len(cards)),
            )
        )

    def in_file(fault: CellFault) -> str:
        if fault.card is None:
            place = _('Column "{column}"', column=fault.column) if fault.column else ""
            return str(BadInput(fault.cause, place=place))
        place = table.sheet.place(cards[fault.card][0], table.columns.get(fault.column))
        return f"{place} ({fault.column}): {fault.cause}"

    sheet = DeckSheet(name, [cells for _row, cells in cards])
    faults = [in_file(fault) for fault in deck_sheet.read(sheet).faults]
    return Imported(sheet, faults, table.sheet.ambiguous)


def _check_headings(table: sheets.Table) -> None:
    """A misspelt or doubled heading would lose its column without a word."""
    for at, heading in enumerate(table.header.cells):
        place, column = table.sheet.place(table.header, at), _column(heading)
        if column and table.columns[column] != at:
            cause = _(
                'An earlier column is already "{column}". Use one, with ; between its items.',
                column=column,
            )
            raise BadInput(cause, place=place)
        meant = get_close_matches(
            heading.casefold()[:60], ("traits", "conditions", "enhancers"), 1, 0.75
        )
        if meant and not column:
            raise BadInput(
                _(
                    '"{heading}" should be one column, called "{column}".',
                    heading=heading[:60],
                    column=meant[0],
                ),
                place=place,
            )
