from io import BytesIO

from openpyxl import load_workbook

from tests.widgets.screens import Viewer
from tutor.games.pyramid.formats.deck_file import standard
from tutor.games.pyramid.formats.deck_sheet_files import write
from widgets import DeckEditor


def test_a_deck_imported_again_gets_a_name_of_its_own():
    page = Viewer(DeckEditor())
    for _ in range(2):
        page.do("upload:", [write(standard(), "csv")], value="deck.csv")
    names = sorted(sheet.name for sheet in page.root.others.values())
    assert names == ["Practice deck 2", "Practice deck 3"]


def test_a_workbook_with_two_sheets_of_cards_is_refused_by_their_names():
    book, saved = load_workbook(BytesIO(write(standard(), "xlsx"))), BytesIO()
    book.copy_worksheet(book["Cards"]).title = "Cards, new"
    book.save(saved)
    page = Viewer(DeckEditor())
    page.do("upload:", [saved.getvalue()], value="deck.xlsx")
    assert '"Cards" and "Cards, new" each hold cards' in page.root.import_faults[0]
