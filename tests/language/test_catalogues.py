"""Every language has every message of the source, and no other. `run.py words` mends most."""

import gettext
import os
import re
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

import tutor
from tutor import games, language
from tutor.errors import BadInput
from tutor.games.pyramid.formats.deck_file import standard
from tutor.games.pyramid.words.wording import name_of, player_name
from tutor.language.known import CATALOGUES
from tutor.language.upkeep import extract

pytestmark = pytest.mark.parametrize("code", list(language.languages())[1:])


def messages(path):
    with path.open("rb") as file:
        return {(message.context, message.id): message for message in read_po(file) if message.id}


def forms(text):
    return text if isinstance(text, tuple) else (text,)


def values(text):
    return set(re.findall(r"\{(\w+)(?::[^{}|]*)?\}", text))


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    extract(template := tmp_path_factory.mktemp("words") / "messages.pot")
    return messages(template)


@pytest.fixture
def catalogue(code):
    return messages(CATALOGUES / code / "LC_MESSAGES" / "messages.po")


def test_no_message_is_missing_or_stale(source, catalogue):
    assert len(source) > 2000
    done = {
        key
        for key, message in catalogue.items()
        if all(forms(message.string)) and not message.fuzzy
    }
    assert not source.keys() - done, "missing"
    assert not catalogue.keys() - source.keys(), "stale"


def test_a_translation_has_the_values_of_its_english(catalogue):
    for message in catalogue.values():
        # Any form may spell out its count, or give one that the English spells out.
        count = {"count"} if message.pluralizable else set()
        given = set().union(count, *map(values, forms(message.id)))
        for english, text in zip(forms(message.id), forms(message.string), strict=False):
            assert values(english) - count <= values(text), text
            assert set(re.findall(r"\{(\w*)", text)) <= given, text


def test_the_compiled_catalogue_is_the_written_one(code, catalogue):
    compiled = gettext.translation("messages", CATALOGUES, [code])
    for (context, english), message in catalogue.items():
        if message.pluralizable:
            assert compiled.ngettext(*english, 1) == message.string[0]
            assert compiled.ngettext(*english, 2) == message.string[1]
        else:
            found = compiled.pgettext(context, english) if context else compiled.gettext(english)
            assert found == message.string


def test_every_name_of_the_standard_deck_has_a_gender(code):
    with language.speaking(code):
        cards = standard().values()
        names = {name_of(side) for card in cards for side in (card, card.environment)}
        names |= {player_name(0), player_name(1)}
    assert names == {name for names in language.languages()[code].genders for name in names}


@pytest.mark.parametrize("game", games.NAMES)
def test_the_golden_transcript_of_the_example_game(code, game):
    """Set REWRITE_TRANSCRIPTS=1 to write them again, and then read the difference."""
    kit, path = games.kit(game), Path(__file__).with_name("transcripts") / f"{game}-{code}.txt"
    with language.speaking(code):
        told = kit.transcript(kit.records.read(kit.examples()[0].record, None).timeline) + "\n"
    if os.environ.get("REWRITE_TRANSCRIPTS"):
        path.write_text(told, encoding="utf-8")
    assert told == path.read_text(encoding="utf-8")


def test_a_side_is_understood_in_words(code):
    left = {"es": "izquierda", "pt": "esquerda"}[code]
    turned = tutor.load("4325B<***").record()
    with language.speaking(code):
        for word in (left, left.upper(), "left"):
            assert tutor.load(f"4 3 2 5 B {word} ***").record() == turned
    with pytest.raises(BadInput):
        tutor.load(f"4 3 2 5 B {left} ***")


def test_a_numbered_player_has_an_article_after_a_preposition(code, catalogue):
    """Prometheus' players are letters, and a class's are pupils, which take none."""
    bare = {"es": "a|de|para|con|contra|por", "pt": "a|de|em|por|para|com|contra"}[code]
    places = (
        "tutor/games/pyramid",
        "tutor/coach",
        "tutor/lab",
        "widgets/board",
        "widgets/apps/play",
    )
    assert not [
        text
        for message in catalogue.values()
        if any(path.startswith(places) for path, _ in message.locations)
        for text in forms(message.string)
        if re.search(rf"\b({bare}) \{{(player|name|rival|winner)\}}", text)
    ]
    with language.speaking(code):
        hand = language._("{player}’s hand", player=player_name(0))
    assert hand == {"es": "Mano del Jugador 1", "pt": "Mão do Jogador 1"}[code]
