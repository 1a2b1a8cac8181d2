"""Saved decks."""

import json

import pytest

from tests.serving import ROOT
from tests.widgets.screens import Viewer, arriving
from tutor import games
from tutor.errors import BadInput
from tutor.games.pyramid.formats.deck_file import read_deck, standard
from widgets.apps.decks.deck_editor_page import DeckEditorPage
from widgets.shared import saved_decks as saved
from widgets.shared.deck_field import DeckField
from widgets.ui.part import Upload

SAMPLES = ROOT / "tests/samples"


def test_the_frozen_sample_opens():
    body = json.loads((SAMPLES / "saved-deck-1.json").read_text(encoding="utf-8"))
    assert read_deck(games.with_decks()[1].check(saved.unpack(body)).data) == standard()
    with pytest.raises(BadInput, match="newer"):
        saved.unpack(body | {"format": 2})


def test_a_saved_deck_is_offered_and_dealt_once_it_has_no_faults():
    editor, kit = DeckEditorPage(arriving()), games.kit("pyramid")
    editor.prepare()
    editor.form.edit({"strength": "many"})
    field, chosen = DeckField(arriving(), {"deck": "standard"}), {"deck": editor.autosave.name}
    assert list(field.choices.values()) == ["Practice deck", "My deck"]
    with pytest.raises(BadInput, match="still has faults"):
        field.read(chosen)
    editor.prepare()
    editor.form.edit({"strength": "99"})
    assert kit.deal(0, field.read(chosen)).state.deck["sphinx"].strength == 99
    assert DeckField(arriving(), {"players": 2}).read(chosen) == {}


def test_an_import_or_a_new_deck_leaves_the_others_alone():
    editor = DeckEditorPage(arriving())
    editor.rename("First")
    first, lines = editor.autosave.name, (SAMPLES / "deck-1.csv").read_bytes().splitlines(True)
    editor.upload(Upload("short.csv", b"".join(lines[:-1])))
    assert {fault.card for fault in editor.reading.faults} == {19}
    editor.upload(Upload("long.csv", b"".join([*lines, lines[-1]])))
    editor.remove_card(20)
    assert not editor.reading.faults
    editor.new(blank=True)
    assert len(saved.sheets(arriving())) == 4
    assert DeckEditorPage(arriving()).sheet == editor.sheet
    editor.switch(first)
    assert editor.sheet.name == "First"


@pytest.mark.slow
def test_naming_an_old_encoding_mends_the_imported_deck_and_makes_no_second():
    sheet = (ROOT / "tests/samples/deck-1.csv").read_text(encoding="utf-8-sig")
    first = games.with_decks()[1].read(sheet.encode(), "").sheet.rows[0]["name"]
    tab = Viewer(DeckEditorPage(arriving()))
    tab.do("upload:", [sheet.replace(f'"{first}"', '"Wąż"', 1).encode("cp1250")], name="old.csv")
    assert "old encoding" in tab.html
    tab.do("choose:", value="cp1250")
    assert [deck.rows[0]["name"] for deck in saved.sheets(arriving()).values()] == ["Wąż"]
