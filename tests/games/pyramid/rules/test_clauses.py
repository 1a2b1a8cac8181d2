"""The clauses that a deck may use and the rulebook does not have."""

from random import Random

import pytest

from tutor.engine.events import Onlooker
from tutor.games.pyramid.formats import deck_file, deck_sheet, deck_sheet_files
from tutor.games.pyramid.kit import KIT
from tutor.games.pyramid.rules import scoring

# Naiad is at the base's left. It touches Kraken and Dragon, and not Hydra, Phoenix or Ivy.
LYING = {
    (0, 0): "naiad",
    (0, 1): "kraken",
    (0, 2): "hydra",
    (1, 0): "dragon",
    (1, 1): "phoenix",
    (2, 0): "ivy",
}
WORTHS = [
    ("", "each other water: 5", 10),
    ("", "at least 2 other water: 9", 9),
    ("", "at least 3 other water: 9", 0),
    ("", "at least 1 adjacent fire: 9", 9),
    ("", "at least 2 adjacent fire: -9", 0),
    ("", "with Phoenix and Kraken: 30", 30),
    ("", "with Phoenix, Kraken, and Ivy: -30, on top: 3", -30),
    ("", "with Phoenix and Sphinx: 30", 0),
    ("at least 1 adjacent fire", "always: 7", 7),
    ("at least 2 adjacent fire", "always: 7", 0),
    ("at least 2 other water", "always: 7", 7),
    ("at least 3 other water", "always: 7", 0),
    ("no other water", "always: 7", 0),
    ("no other night", "always: 7", 0),
]


def sheet_with(conditions, enhancers, **cells):
    sheet = deck_sheet.write(deck_file.standard())
    naiad = next(row for row in sheet.rows if row["id"] == "naiad")
    naiad |= {"conditions": conditions, "enhancers": enhancers, **cells}
    return deck_sheet.read(sheet)


def bonus(reading, lying):
    deck = deck_file.read_deck(reading.data)
    return scoring.tally({at: deck[card] for at, card in lying.items()}, (0, 0)).bonus


@pytest.mark.parametrize(("conditions", "enhancers", "points"), WORTHS)
def test_each_scores_as_the_rules_say(conditions, enhancers, points):
    assert bonus(sheet_with(conditions, enhancers), LYING) == points


def test_no_other_leaves_out_the_card_itself():
    assert bonus(sheet_with("no other water", "always: 7"), {(0, 0): "naiad"}) == 7


@pytest.mark.parametrize("partners", ["Ivy and Ivy", "Ivy, Hydra, Siren, Satyr, Dryad and Sphinx"])
def test_with_takes_two_to_five_different_creatures(partners):
    (fault,) = sheet_with("", f"with {partners}: 5").faults
    assert fault.cause == "This should name from 2 to 5 different creatures."


def test_only_a_deck_that_uses_them_needs_the_new_format():
    assert sheet_with("no adjacent fire", "with Ivy: 5").data["format"] == 1
    deck = deck_file.read_deck(sheet_with("no other water", "with Ivy and Hydra: 5").data)
    assert deck_file.write_deck(deck)["format"] == 2
    for kind in deck_sheet_files.KINDS:
        written = deck_sheet_files.write(deck, kind)
        assert deck_sheet_files.deck_of(deck_sheet_files.read(written)) == deck


def test_a_game_with_them_is_told_and_adds_up():
    sheet, rng = deck_sheet.write(deck_file.standard()), Random(0)
    for row in sheet.rows:
        row["conditions"], row["enhancers"], _points = rng.choice(WORTHS)
    for seed in range(8):
        line = KIT.deal(seed, {"deck": deck_sheet.read(sheet).data})
        while movers := KIT.game.movers(line.state):
            line = line.play(min(movers), rng.choice(KIT.game.moves(line.state, min(movers))))
        assert all(KIT.narrator.tell(*frame) for frame in line.all_seen(Onlooker.OPEN_HANDS))
        assert sum(event.points for event, _state in line.frames) == sum(
            KIT.game.scores(line.state)
        )
