"""The deck editor and the balance page, in the pseudo-language."""

import pytest

from tests.language.pseudo import bypassing_html
from tests.widgets.screens import Viewer, arriving
from tutor import games
from tutor.language.pseudo import disguise
from widgets.apps.decks.balance_report import BalancePage
from widgets.apps.decks.deck_editor_page import DeckEditorPage

pytestmark = pytest.mark.usefixtures("pseudo")


def test_a_copy_of_the_practice_deck_starts_with_names_that_its_owner_can_read():
    editor = DeckEditorPage(arriving())
    assert editor.sheet.rows[0]["name"] == disguise("Sphinx")
    assert not editor.reading.faults
    assert games.kit("pyramid").deal(0, {"deck": editor.reading.data}).state.deck["sphinx"]


@pytest.mark.slow
def test_every_card_dialog_and_fault():
    page = Viewer(DeckEditorPage(arriving()))
    calls = [f"pick:{index}" for index in range(20)] + ["show_balance:", "show_cards:"]
    calls += ["open_dialog:export", "open_dialog:new", "new:True", "open_dialog:delete"]
    for call in (*calls, "open_dialog:export"):
        page.do(call)
        assert not bypassing_html(page.html), call
    page.do("upload:", [b""], value="1.2")
    assert page.root.import_faults
    assert not bypassing_html(page.html)


def test_the_balance_page_while_it_simulates():
    page = Viewer(BalancePage(arriving(), "pyramid"))
    page.do("run:", form={"games": "200"})
    assert not bypassing_html(page.html)
    assert page.root.report.job
    page.root.report.leave()
