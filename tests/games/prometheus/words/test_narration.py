"""Set REWRITE_TRANSCRIPTS=1 to write the transcripts again, and then read the difference."""

import os
from pathlib import Path

import pytest

from tutor.games.prometheus.exercises.positions import position
from tutor.games.prometheus.kit import KIT

EXAMPLES = {example.name: example for example in KIT.examples()}


@pytest.mark.parametrize("name", ["rulebook", "tie", "blocked", "rocks", "last-tile"])
def test_a_golden_transcript(name):
    told = KIT.transcript(KIT.records.read(EXAMPLES[name].record, None).timeline) + "\n"
    path = Path(__file__).parent / "transcripts" / f"{name}.txt"
    if os.environ.get("REWRITE_TRANSCRIPTS"):
        path.write_text(told, encoding="utf-8")
    assert told == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("rule", KIT.rules)
def test_every_rule_has_a_picture_and_a_ruling_says_what_is_ours(rule):
    event, view = KIT.illustration(rule)
    assert KIT.narrator.tell(event, view)
    assert not any(view.pile)
    assert KIT.rules[rule].ruling or not KIT.rules[rule].is_ruling


def test_the_text_twin_works_nothing_out_for_a_question():
    view = KIT.game.view(position("24A<*54>").state, 0)
    told, asked = (" ".join(KIT.narrator.describe(view, spoilers)) for spoilers in (True, False))
    assert "Step 10 is a trap worth 2 points" in told
    assert "trap" not in asked
    assert "Points" not in asked
    assert "Step 4: A's marker" in asked


@pytest.mark.parametrize("rule", sorted(KIT.rules.keys() - {"draw"}))
def test_only_the_rule_of_drawing_is_pictured_by_a_draw(rule):
    assert KIT.illustration(rule).event.kind != "draw"
