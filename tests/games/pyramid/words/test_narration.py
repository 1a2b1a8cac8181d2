"""To accept a change of wording, read the diff and then run with UPDATE_GOLDEN=1."""

import os
from pathlib import Path

import pytest

from tutor.games.pyramid.formats import records
from tutor.games.pyramid.kit import KIT

LINES = {example.name: records.read(example.record, None).timeline for example in KIT.examples()}


@pytest.mark.parametrize("name", ["first", "fire", "house"])
def test_the_golden_transcript(name):
    path = Path(__file__).with_name("transcripts") / f"{name}.txt"
    if os.environ.get("UPDATE_GOLDEN"):
        path.write_text(KIT.transcript(LINES[name]) + "\n", encoding="utf-8")
    assert KIT.transcript(LINES[name]) + "\n" == path.read_text(encoding="utf-8")


def test_the_examples_illustrate_every_rule():
    assert [rule for rule in KIT.rules if KIT.illustration(rule) is None] == []
    assert KIT.illustration("burn").event.kind == "burn"


def test_a_ruling_says_what_we_chose():
    assert all(rule.ruling for rule in KIT.rules.values() if rule.standing == "ruling")


def test_a_face_down_card_is_named_only_to_its_owner():
    line = LINES["first"]
    assert KIT.narrator.tell(*line.seen(1, 0)) == "Player 1 puts Mandrake face down, in the base."
    assert KIT.narrator.tell(*line.seen(1, 1)) == "Player 1 puts a card face down, in the base."
    assert "Mandrake" not in " ".join(KIT.narrator.describe(line.seen(1, 1).state, True))


def test_without_spoilers_the_twin_gives_every_card_and_nothing_worked_out():
    told, plain = (
        " ".join(KIT.narrator.describe(LINES["first"].state, spoilers))
        for spoilers in (True, False)
    )
    card = "Dryad: plant, day, strength 12. +7 for each water creature in the pyramid."
    crown = "more water creatures. It belongs to Player 1."
    assert f"{card} It touches" in told
    assert crown in told
    assert card in plain
    assert not any(words in plain for words in ("It is worth", "It touches", crown))
