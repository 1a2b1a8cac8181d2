import json
import re
from contextlib import suppress
from itertools import product
from pathlib import Path
from random import Random

import pytest

from tutor.errors import BadInput
from tutor.games.prometheus.exercises.positions import wander
from tutor.games.prometheus.formats import notation, records, turns
from tutor.games.prometheus.rules import game as rules
from tutor.games.prometheus.rules.state import Move

HERE = Path(__file__).parent
CASES = json.loads((HERE.parent / "cases.json").read_text(encoding="utf-8"))
TYPED = json.loads((HERE / "typed-chains.json").read_text(encoding="utf-8"))
MATCH = "35C32B4342C**32B355B*4C*2X"
ERRORS = {
    "": "no tile",
    "4325B**": "Step 5: B earns 3 markers here, not 2, because the 4 on step 1, the 3 on step 2",
    "5<24": "Step 1: .* not a trap and cannot turn",
    "32A*": "Step 3: .* not a trap and A earns no marker",
    "52AB4": "Step 4: A number must follow a letter",
    "524?": 'Character 4: "\\?" is not a tile',
    "524X": "cannot crash here",
    "724": 'Step 1: The tile set has no 7.*"tiles" option',
    "X": "no tile",
    "4325B****": "3 markers here, not 4",
    "4325B**4": "3 markers here, not 2",
    "524A**3B**": "Step 4: A earns 1 marker here, not 2",
    "4325BX": "taken as written",
    "52*4": "Step 2: Only a letter earns markers",
    "**524": "Remove the \\*",
    "524A<>": "Character 6: This tile already has a side",
    "52X4": "nothing can follow",
    "5A": "no number of players",
    "504": "Character 2",
    "222<2<2<2": "Step 5: The path crashes here, but the chain goes on",
    "A55A55A55A55A55A": "Step \\d+: ",
    "2" * 9999: "Step 13: .* only 12 of the number 2",
    "5" * 10_001: "10,000 characters",
}


def chain(text, players=None):
    return notation.write(notation.read(text, players).timeline)


def bare(text):
    return re.sub("[<>]", "", text)


@pytest.mark.parametrize("case", TYPED, ids=range(len(TYPED)))
def test_the_reference_typed_chains(case):
    if "same_as" in case:
        assert notation.read(case["typed"]).timeline == notation.read(case["same_as"]).timeline
    else:
        assert case["typed"] in ERRORS


@pytest.mark.parametrize(("typed", "words"), ERRORS.items(), ids=range(len(ERRORS)))
def test_a_bad_chain_gets_its_place_and_cause(typed, words):
    with pytest.raises(BadInput, match=words):
        notation.read(typed)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("4325**B*****", "4325B***"),
        ("**4325B*****", "4325B***"),
        ("4325**B**", "4325B***"),
        ("524**3**2**4**", "524324"),
        ("32A**4**", "32A4"),
        ("**A**524", "A524"),
        ("*524A**", "524A*"),
        ("__524A\\*__", "524A*"),
        (f"**{MATCH}**", MATCH),
        (f"```text\n{MATCH}\n```", MATCH),
        (f"> `{MATCH.lower()}`.", MATCH),
        ("* 524A*", "524A*"),
        ("\ufeff5\u00a02\u200b4\u3000A∗", "524A*"),
        ("['5', '2', '4', 'A', '*']", "524A*"),
        ("5 -> 2 -> 4 -> A -> *", "524A*"),
        ("5-2-4-A->-*", "524A>*"),
        ("524A&gt;*", "524A>*"),
        ("524a*r", "524A>*"),
        ("５２４Ａ＞＊", "524A>*"),
    ],
)
def test_loose_typing(typed, meant):
    assert chain(typed) == chain(meant)


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_a_game_reads_the_same_in_bold_and_without_what_can_be_filled_in(case):
    full, players = case["chain"], case["players"]
    bold = re.sub(r"(\w[<>])", r"**\1**", full)
    escaped = re.sub(r"(\w[<>])", r"**\1**", full.replace("*", r"\*"))
    for typed in (bold, escaped, " ".join(full), f"**{full}**", full.rstrip("X")):
        assert chain(typed, players) == full, typed
    assert chain(full.replace("*", "").rstrip("X"), players) == full
    assert bare(chain(bare(full), players)) == bare(full)


def fits(text, players):
    """Every full chain that fits one without sides, by playing each choice of sides."""
    line, found = notation.read(text, players).timeline, []
    moves = [ply.move for ply in line.plies]
    for sides in product("<>", repeat=sum(bool(move.side) for move in moves)):
        state, chosen = line.start, iter(sides)
        for move in moves:
            if not state.ending:
                turned = Move(move.face, move.side and next(chosen))
                state = rules.play(state, state.player, turned)[-1].state
        found += [state.chain()] * (bare(state.chain()) == text)
    return found


def test_the_rulebook_match_ends_on_step_14_in_14_of_its_ways():
    ends = [notation.read(full).timeline.frames[-2].event for full in fits(MATCH, 3)]
    assert sum(event.facts["hit"] == 14 for event in ends) == 14


@pytest.mark.slow
def test_the_sides_filled_in_are_the_first_that_fit():
    rng, tried = Random(3), 0
    for _ in range(30):
        lines = [
            x for x in wander(rng, {}, care=0.5) if len(re.findall("[<>]", x.state.chain())) < 7
        ]
        text = bare(lines[-1].state.chain())
        assert chain(text, 2) == fits(text, 2)[0]
        tried += text.endswith("X")
    assert 3 < tried < 27


def test_the_search_stops_at_its_budget_and_asks_for_sides(monkeypatch):
    monkeypatch.setattr(turns, "BUDGET", 20)
    with pytest.raises(BadInput, match=r"Add < \(left\) or > \(right\)"):
        notation.read(MATCH)


def test_no_sides_fit_on_a_table_that_is_too_small():
    with pytest.raises(BadInput, match="No sides fit"):
        records.read({"options": {"table": [7, 3]}, "chain": "25555"})


def test_what_was_filled_in_is_said():
    assert [note.split()[-3:] for note in notation.read("524A").notes] == [
        ["fewest", "that", "fit."],
        ["side", "that", "fits."],
        ["on", "step", "4."],
    ]
    assert "added the X" in notation.read("224<2<54<", 2).notes[0]


@pytest.mark.slow
def test_fuzzed_chains_give_a_game_or_a_clear_error():
    rng, read = Random(4), 0
    for _ in range(1500):
        text = list(rng.choice(CASES)["chain"][: rng.randrange(1, 30)])
        for _ in range(rng.randrange(3)):
            at = rng.randrange(len(text) + 1)
            text[at : at + rng.randrange(2)] = rng.choice([*"129ABFX*<>\\ ß½\0\ud800", "**", ""])
        with suppress(BadInput):
            written = chain("".join(text))
            read += 1
            assert chain(written) == written
    assert read > 300
