"""The deck editor's form: clauses built from parts, emblems, and cards that are renamed."""

import pytest

from tests.serving import ROOT
from tutor import games
from tutor.games.decks import ClauseList
from tutor.games.pyramid.drawing.large_card import card_picture
from tutor.games.pyramid.formats import deck_file, deck_sheet_clauses, deck_sheet_files
from tutor.games.pyramid.formats.clause_forms import FORMS
from tutor.language import speaking

DECKS = games.with_decks()[1]
COLUMNS = {"conditions": "conditions", "enhancers": "enhancers", "environment": "environment rule"}


def items(sheet, index):
    return [item for section in DECKS.fields(sheet, index).values() for item in section]


def edit(sheet, index, changes):
    form = {}
    for item in items(sheet, index):
        fields = [item]
        if isinstance(item, ClauseList):
            fields = [item.adder, *(part for clause in item.clauses for part in clause.parts)]
        form |= {field.name: field.value for field in fields if field}
    assert changes.keys() <= form.keys()
    return DECKS.edited(sheet, index, form | changes)


def deck_of(sheet):
    reading = DECKS.check(sheet)
    assert not reading.faults
    return deck_file.read_deck(reading.data)


def clauses(sheet, index, column):
    return next(item for item in items(sheet, index) if item.name == column).clauses


@pytest.mark.parametrize("language", ["en", "es"])
def test_an_untouched_form_changes_no_card(language):
    with speaking(language):
        sheet = before = DECKS.model()
        for index in range(DECKS.size):
            sheet = edit(sheet, index, {})
        assert deck_of(sheet) == deck_of(before)


@pytest.mark.slow
@pytest.mark.parametrize("key", FORMS)
def test_every_kind_of_clause_goes_through_its_menus_unchanged(key):
    for example in deck_sheet_clauses.examples(key):
        sheet = DECKS.model()
        sheet.rows[0][COLUMNS[key]] = example
        (built,) = clauses(sheet, 0, COLUMNS[key])
        assert built.icon
        assert all(part.value in part.choices for part in built.parts if part.choices)
        assert deck_of(edit(sheet, 0, {})) == deck_of(sheet)


def test_a_clause_grows_part_by_part_with_its_sentence():
    sheet = DECKS.model()
    sheet.rows[0]["enhancers"] = ""
    for changes, sentence in [
        ({"kind": "each"}, "+10 for each fire creature in the pyramid."),
        ({"where": "_adjacent", "of": "water"}, "+10 for each water creature that touches it."),
        ({"points": "-"}, "Type its points, as a whole number."),
        ({"points": "1,5"}, "Type its points, as a whole number."),
        ({"points": "7"}, "+7 for each water creature that touches it."),
        ({"kind": "with"}, "+7 with Unicorn in the pyramid."),
        ({"card0": "phoenix", "card1": "kraken"}, "+7 with Phoenix and Kraken in the pyramid."),
    ]:
        sheet = edit(sheet, 0, {f"enhancers.0.{part}": value for part, value in changes.items()})
        (built,) = clauses(sheet, 0, "enhancers")
        assert built.says == sentence
        assert bool(built.icon) != bool(DECKS.check(sheet).faults)
    assert not deck_of(edit(sheet, 0, {"enhancers.0.kind": ""}))["sphinx"].enhancers


def test_text_that_cannot_be_read_stays_until_a_kind_is_chosen():
    sheet = DECKS.model()
    sheet.rows[0]["conditions"] = "plenty of fish"
    assert edit(sheet, 0, {"strength": "3"}).rows[0]["conditions"] == "plenty of fish"
    assert deck_of(edit(sheet, 0, {"conditions.0.kind": "none"}))["sphinx"].conditions


def test_a_renamed_card_keeps_its_emblem_and_the_cards_that_name_it():
    sheet = DECKS.model()
    index = list(deck_file.standard()).index("kraken")
    sheet.rows[0]["enhancers"] = "with Phoenix and Kraken: 5"
    for name in ("Krake", "", "Siren", "Squid"):
        sheet = edit(sheet, index, {"name": name})
    deck = deck_of(sheet)
    assert (deck["squid"].emblem, deck["sphinx"].enhancers[0].cards) == (
        "kraken",
        ("phoenix", "squid"),
    )
    assert not deck_of(edit(sheet, index, {"name": "Kraken"}))["kraken"].emblem


def test_a_second_card_of_one_name_is_to_be_mended_but_a_saved_deck_still_plays():
    sheet = edit(DECKS.model(), 1, {"name": "sphinx "})
    (fault,) = DECKS.check(sheet, distinct_names=True).faults
    assert (fault.card, fault.column) == (1, "name")
    assert len(deck_of(sheet)) == DECKS.size


@pytest.mark.slow
@pytest.mark.parametrize("kind", DECKS.kinds)
def test_any_emblem_is_drawn_and_kept_in_every_kind_of_file(kind):
    decks = [deck_of(edit(DECKS.model(), 0, {"emblem": emblem})) for emblem in deck_file.emblems()]
    assert len({card_picture(deck["sphinx"], deck) for deck in decks}) == len(decks)
    data = deck_sheet_files.write(decks[5], kind)
    assert deck_sheet_files.deck_of(deck_sheet_files.read(data, f"deck.{kind}")) == decks[5]


@pytest.mark.parametrize(
    ("column", "typed", "english"),
    [
        ("time", "Nocturnal", "night"),
        ("time", "daytime", "day"),
        ("time", "Ocaso", "twilight"),
        ("type", "Água", "water"),
        ("traits", "cuernos y cola", "horned; tailed"),
        ("traits", "nenhum", ""),
        ("emblem", "Fénix", "phoenix"),
        ("conditions", "at least 2 nocturnal creatures", "at least 2 night"),
        ("conditions", "al menos 2 criaturas de agua; sin fuego", "at least 2 water; no fire"),
        ("conditions", "pelo menos 1 fogo vizinho", "at least 1 adjacent fire"),
        ("conditions", "ninguna criatura vecina con cuernos", "no adjacent horned"),
        ("enhancers", "cada otra criatura de agua: 5", "each other water: 5"),
        ("enhancers", "no topo: 20, sempre: 3", "on top: 20; always: 3"),
        ("enhancers", "fuerza vecina", "adjacent strength"),
        ("enhancers", "con Phoenix, Ivy y Kraken: 9", "with Phoenix and Ivy and Kraken: 9"),
        ("environment rule", "más de noche", "most night"),
        ("environment rule", "um de cada tipo", "one of each type"),
    ],
)
def test_a_sheet_may_use_the_rulebook_and_any_of_our_languages(column, typed, english):
    one, other = DECKS.model(), DECKS.model()
    one.rows[0][column], other.rows[0][column] = typed, english
    assert deck_of(one) == deck_of(other) == deck_of(edit(one, 0, {}))


def test_a_sheet_may_have_the_editors_labels_as_headings():
    text = deck_sheet_files.write(deck_file.standard(), "csv").decode("utf-8-sig")
    spanish = "Nombre,Tipo,Fuerza,Momento,Rasgos,Condiciones,Potenciadores,Entorno,"
    spanish += "Es para quien tenga,Puntos del entorno,id,deck name\n"
    imported = deck_sheet_files.read((spanish + text.partition("\n")[2]).encode())
    assert deck_sheet_files.deck_of(imported) == deck_file.standard()


def test_the_frozen_sample_of_format_2_opens():
    deck = deck_sheet_files.open_deck(ROOT / "tests/samples/deck-2.toml")
    assert deck["sphinx"].emblem == "hydra"
    assert deck_sheet_clauses.write(
        "enhancers", deck_file.write_card(deck["sphinx"])["enhancers"]
    ) == ("each other water: 5; with phoenix and kraken: 9; at least 1 adjacent fire: 3")
