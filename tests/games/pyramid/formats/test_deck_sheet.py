import csv
import io
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from tutor.errors import BadInput
from tutor.games.pyramid.formats import deck_sheet_clauses, deck_sheet_files
from tutor.games.pyramid.formats.clause_forms import FORMS
from tutor.games.pyramid.formats.deck_file import read_deck, standard, write_deck

SAMPLES = Path(__file__).parents[3] / "samples"
IDS = {"sea goat": "sea-goat", "r 2": "r-2", "Salt and Ash": "both", "Salt": "salt", "Ash": "ash"}


def table():
    return list(
        csv.reader(io.StringIO(deck_sheet_files.write(standard(), "csv").decode("utf-8-sig")))
    )


def read(rows, delimiter=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return deck_sheet_files.read(text.getvalue().encode(encoding))


@pytest.mark.parametrize("name", ["deck-1.csv", "deck-1.xlsx"])
def test_the_frozen_samples_open(name):
    assert write_deck(deck_sheet_files.open_deck(SAMPLES / name)) == write_deck(standard())


@pytest.mark.parametrize("kind", deck_sheet_files.KINDS)
def test_any_text_survives_each_kind_of_file(kind):
    data = write_deck(standard()) | {"name": '=1+1 "Ωμέγα"; <b>'}
    data["card"][0] |= {"name": "-007, Zoë", "id": "Big_ONE"}
    data["card"][1] |= {"id": "big_one"}
    data["card"][2]["enhancers"] = [
        {"kind": "with", "card": card, "points": -3} for card in ("Big_ONE", "big_one")
    ]
    data["card"][2]["environment"] |= {"name": "@home", "points": -5}
    written = deck_sheet_files.write(read_deck(data), kind)
    assert write_deck(deck_sheet_files.deck_of(deck_sheet_files.read(written))) == data


def test_every_kind_has_a_short_form():
    for key, known in FORMS.items():
        typed = deck_sheet_clauses.examples(key)
        found = [
            deck_sheet_clauses.read(key, text, {"phoenix": "Phoenix", "kraken": "Kraken"})
            for text in typed
        ]
        assert {clause["kind"] for clause in found} == set(known)
        assert deck_sheet_clauses.write(key, found) == "; ".join(typed)


@pytest.mark.parametrize(
    ("key", "typed", "means"),
    [
        ("enhancers", "+10", "always: 10"),
        ("enhancers", "flat 10", "always: 10"),
        ("enhancers", "−5 per NIGHT creature", "each night: -5"),
        ("enhancers", "+6 for each adjacent plant", "each adjacent plant: 6"),
        ("enhancers", "each_adjacent  plants = 6 points", "each adjacent plant: 6"),
        ("enhancers", "+20 if 2+ day", "at least 2 day: 20"),
        ("enhancers", "2 or more day +20", "at least 2 day: 20"),
        ("enhancers", "2 day: 20", "at least 2 day: 20"),
        ("enhancers", "15 on top", "on top: 15"),
        ("enhancers", "+10 with Sea Goat", "with sea-goat: 10"),
        ("enhancers", "with R 2: 7", "with r-2: 7"),
        ("enhancers", "with Salt and Ash: 7", "with both: 7"),
        ("enhancers", "with Ash and Salt: 7", "with ash and salt: 7"),
        ("enhancers", "+7 with R 2 and Salt and Ash", "with r-2 and both: 7"),
        ("enhancers", "+5 for every other water creature", "each other water: 5"),
        ("conditions", "1+ adjacent fire", "at least 1 adjacent fire"),
        ("conditions", "No Plants", "no plant"),
        ("conditions", "2+ horned", "at least 2 horned"),
        ("environment", "first to 3 water cards", "at least 3 water"),
        ("environment", "The most night", "most night"),
    ],
)
def test_clauses_may_be_typed_loosely(key, typed, means):
    assert deck_sheet_clauses.write(key, [deck_sheet_clauses.read(key, typed, IDS)]) == means


def test_a_sheet_as_spreadsheets_save_it_is_the_same_deck():
    header, *rows = table()
    messy = [["Our cards, café edition"], [], ["", *(h.upper() for h in header[::-1]), "Notes"]]
    for row in rows:
        row[1], row[2], row[10] = f" {row[1].title()} ", f"{row[2]},0", ""
        messy += [["", *row[::-1], "checked"], []]
    messy.append([""] * 12 + ["20 cards"])
    for encoding in ("cp1252", "utf-16"):
        assert write_deck(deck_sheet_files.deck_of(read(messy, ";", encoding))) == write_deck(
            standard()
        )


def test_numbers_may_be_saved_in_scientific_notation():
    rows = table()
    for row in rows[1:]:
        row[2] = f"{int(row[2]):.2E}"
    assert write_deck(deck_sheet_files.deck_of(read(rows))) == write_deck(standard())


def test_all_faults_are_listed_at_once_by_row_and_column():
    rows = table()
    rows[1][1:3] = "ice", "1.5"
    rows[2][5:7] = "no dragons", "each water; with Zeus: 4; copy: 3"
    rows[3][7:10] = "", "biggest", "ten"
    rows[5][0], rows[5][10] = "Pegasus", ""
    with pytest.raises(BadInput) as raised:
        deck_sheet_files.deck_of(read(rows[:-1]))
    assert [line.split(":")[0] for line in str(raised.value).splitlines()] == [
        "The deck has 11 faults.",
        "A deck needs 20 cards, and this one has 19.",
        "Row 2, column B (type)",
        "Row 2, column C (strength)",
        "Row 3, column F (conditions)",
        *["Row 3, column G (enhancers)"] * 3,
        "Row 4, column H (environment)",
        "Row 4, column I (environment rule)",
        "Row 4, column J (environment points)",
        "Row 6, column A (name)",
    ]


@pytest.mark.parametrize(
    ("column", "heading", "message"),
    [
        (6, "enhancres", 'column G: "enhancres" should be one column, called "enhancers"'),
        (5, "Enhancer", 'column G: An earlier column is already "enhancers"'),
        (2, "might", 'Row 1: The row of headings needs "strength"'),
    ],
)
def test_a_wrong_heading_never_loses_its_column_silently(column, heading, message):
    rows = table()
    rows[0][column] = heading
    with pytest.raises(BadInput, match=message):
        read(rows)


def test_a_huge_sheet_is_refused():
    with pytest.raises(BadInput, match="5,000 rows"):
        read(table()[:1] + table()[1:] * 250)


@pytest.mark.parametrize("kind", deck_sheet_files.KINDS)
@pytest.mark.thorough
def test_a_damaged_file_gives_a_deck_or_a_clear_error(kind):
    rng, clean, decks = Random(kind), deck_sheet_files.write(standard(), kind), []
    noise = [
        b"",
        b'"',
        b",",
        b";",
        b"\n",
        b"9" * 5000,
        b"-",
        b":",
        b"\xff",
        b"{",
        "²".encode(),
        b" ",
    ]
    for _ in range(120):
        data = bytearray(clean)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(data))
            data[at : at + rng.randint(0, 6)] = rng.choice(noise)
        with suppress(BadInput):
            decks.append(
                deck_sheet_files.deck_of(deck_sheet_files.read(bytes(data), f"deck.{kind}"))
            )
    assert len(decks) < 120 and all(len(deck) == 20 for deck in decks)
