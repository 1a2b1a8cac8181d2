from typing import get_args

import pytest

from tutor.games.pyramid.formats.clause_forms import FORMS, write_clause
from tutor.games.pyramid.formats.deck_file import changed, read_clause, standard
from tutor.games.pyramid.kit import KIT
from tutor.games.pyramid.rules import clauses
from tutor.games.pyramid.words.cards import clause_badge, clause_text
from tutor.games.pyramid.words.wording import card_name
from tutor.language.pseudo import disguise

CLAUSES = [form.sample for forms in FORMS.values() for form in forms.values()]


def test_each_type_of_clause_has_a_form_that_is_written_as_it_was_read():
    assert {type(clause) for clause in CLAUSES} == set(get_args(clauses.Clause))
    for forms in FORMS.values():
        for kind, form in forms.items():
            data = write_clause(form.sample)
            assert (data["kind"], data.keys()) == (kind, {"kind", *form.keys})
            assert read_clause(forms, data) == form.sample


@pytest.mark.parametrize("rule", dict.fromkeys(map(clauses.rule_of, CLAUSES)))
def test_each_kind_of_clause_has_a_rule(rule):
    assert rule in KIT.rules, f"tutor/games/pyramid/words/rules.toml needs a heading [{rule}]"


@pytest.mark.parametrize("words", [clause_text, clause_badge])
def test_each_kind_of_clause_has_words_of_its_own(words):
    assert len({words(clause, standard()) for clause in CLAUSES}) == len(CLAUSES)


def test_the_practice_decks_names_are_translated_and_a_users_are_not(pseudo):
    deck = changed(standard(), {"ivy": {"name": "Bindweed"}})
    assert card_name(deck, "dragon") == disguise("Dragon")
    assert card_name(deck, "ivy") == "Bindweed"
    assert deck["dragon"].name == "Dragon"
