import pytest

from tutor.games.pyramid.formats.deck_file import changed, standard
from tutor.games.pyramid.kit import KIT
from tutor.games.pyramid.rules import cards
from tutor.games.pyramid.words.cards import clause_badge, clause_text
from tutor.games.pyramid.words.wording import card_name
from tutor.language.pseudo import disguise

CLAUSES = [
    *(cards.Condition(kind, "fire", 2) for kind in cards.CONDITIONS),
    *(cards.Enhancer(kind, -5, "fire", 2, "ivy") for kind in cards.ENHANCERS),
    *(cards.Environment(kind, "Lake", 5, "fire", 2) for kind in cards.ENVIRONMENTS),
]


def test_each_kind_of_clause_has_a_rule():
    assert {clause.rule for clause in CLAUSES} <= set(KIT.rules)


@pytest.mark.parametrize("words", [clause_text, clause_badge])
def test_each_kind_of_clause_has_words_of_its_own(words):
    assert len({words(clause, standard()) for clause in CLAUSES}) == len(CLAUSES)


def test_the_practice_decks_names_are_translated_and_a_users_are_not(pseudo):
    deck = changed(standard(), {"ivy": {"name": "Bindweed"}})
    assert card_name(deck, "dragon") == disguise("Dragon")
    assert card_name(deck, "ivy") == "Bindweed"
    assert deck["dragon"].name == "Dragon"
