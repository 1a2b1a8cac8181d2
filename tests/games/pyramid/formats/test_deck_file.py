import json
from unicodedata import normalize

import pytest

from tutor.errors import BadInput
from tutor.games.pyramid.formats import deck_file
from tutor.games.pyramid.formats.deck_file import BadDeck, read_deck, standard, write_deck
from tutor.games.pyramid.kit import KIT


def test_a_deck_is_written_with_the_keys_of_its_file():
    data = write_deck(standard())
    assert data["card"][11] == {
        "id": "kraken",
        "name": "Kraken",
        "type": "water",
        "strength": 17,
        "time": "night",
        "environment": {
            "name": "Old Forest",
            "points": 20,
            "kind": "at_least",
            "count": 3,
            "of": "plant",
        },
    }
    assert read_deck(data) == standard()


def test_capitals_and_stray_spaces_do_not_matter():
    data = write_deck(standard())
    data["card"][0] |= {"type": " Magic", "name": "Sphinx ", "strength": 16.0, "traits": ["Tailed"]}
    data["card"][0]["enhancers"][0] = {"kind": "On top", "points": "+15"}
    assert read_deck(data) == standard()


def test_accents_are_the_same_however_the_file_spells_them():
    text = json.dumps(write_deck(standard()))
    text = text.replace("Sphinx", "Fénix").replace("sphinx", "fénix")
    assert deck_file.parse_deck(normalize("NFD", text))["fénix"].name == "Fénix"


def test_all_faults_are_found_at_once_each_with_its_card_and_key():
    data = write_deck(standard())
    cards = data["card"]
    cards[0] |= {"type": "stone", "strength": "lots"}
    del cards[1]["enhancers"][0]["count"]
    cards[2]["colour"] = "red"
    cards[3]["enhancers"][0]["card"] = "griffin"
    cards[4]["id"] = "sphinx"
    cards[5]["environment"]["kind"] = "least"
    del cards[19]
    with pytest.raises(BadDeck) as caught:
        read_deck(data)
    assert [(fault.card, fault.key, fault.part) for fault in caught.value.faults] == [
        (None, "", ""),
        (0, "type", ""),
        (0, "strength", ""),
        (1, "enhancers", "count"),
        (2, "colour", ""),
        (3, "enhancers", "card"),
        (4, "id", ""),
        (5, "environment", "kind"),
    ]
    message = str(caught.value)
    assert 'Card 1, "type": This should be magic, water, fire or plant, not "stone".' in message
    assert "needs 20 cards, and this one has 19" in message


def test_a_faulty_file_is_named(tmp_path):
    (path := tmp_path / "deck.toml").write_text("format = 1\nname = 'Mine'", encoding="utf-8")
    with pytest.raises(BadInput, match=r"deck\.toml.*list the 20 cards"):
        deck_file.open_deck(path)


def test_a_deal_takes_a_deck_among_its_options():
    data = write_deck(standard()) | {"name": "Mine"}
    data["card"][0]["strength"] = 99
    assert KIT.deal(1, {"deck": data}).state.deck["sphinx"].strength == 99
    with pytest.raises(BadInput, match='Option "deck"'):
        KIT.deal(1, {"deck": "deck.toml"})
