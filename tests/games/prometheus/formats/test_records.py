import json
import re
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from tutor.engine.timeline import Timeline
from tutor.errors import BadInput
from tutor.games.opening import open_file
from tutor.games.prometheus.editor.draft import Draft
from tutor.games.prometheus.exercises.positions import position, wander
from tutor.games.prometheus.formats import notation, records
from tutor.games.prometheus.formats.option_fields import OPTIONS
from tutor.games.prometheus.rules import game as rules
from tutor.games.prometheus.rules.state import UNKNOWN, Move

TESTS = Path(__file__).parents[3]
SAMPLE = TESTS / "samples" / "prometheus-record-1.json"
CASES = json.loads((TESTS / "games/prometheus" / "cases.json").read_text(encoding="utf-8"))
DEALT = {
    "format": 1,
    "game": "prometheus",
    "options": {"players": 2, "table": [21, 21], "obstacles": [[3, 0]]},
    "hands": [[5, 4, 4, 2, 3], [2, 2, 3, 5, 5]],
    "pile": [4, 3] + [2] * 9 + [3] * 9 + [4] * 9 + [5] * 9,
    "chain": "524B<*",
}


def again(line):
    return records.read(json.loads(json.dumps(records.write(line)))).timeline


def test_the_frozen_sample_opens():
    state = open_file(SAMPLE).loaded.timeline.state
    assert (state.chain(), state.hands, state.pile) == ("524B<*2>", ((4, 5), (2, 3)), (3,))


def test_the_manual_s_record_and_typed_chains_are_true():
    manual = (TESTS.parent / "docs" / "prometheus.md").read_text(encoding="utf-8")
    record = json.loads(re.search(r"```json\n(.*?)```", manual, re.DOTALL)[1])
    assert records.read(record).timeline.state.scores == (0, 1)
    rows = re.findall(r"^\| `(.*\*.*)` \| `(\S+)` \|$", manual, re.MULTILINE)
    assert len(rows) == 4
    for typed, meant in rows:
        assert notation.read(typed).timeline.state.chain() == meant


def test_a_dealt_record_draws_and_takes_markers_from_the_top():
    state = records.read(DEALT).timeline.state
    assert state.hands == ((2, 2, 3, 4, 4), (2, 3, 3, 5, 5))
    assert len(state.pile) == 34


@pytest.mark.parametrize("case", CASES[::4], ids=range(len(CASES[::4])))
def test_a_chain_is_given_hands_that_could_have_played_it(case):
    line = notation.read(case["chain"], case["players"]).timeline
    dealt = records.playable(line, 7)
    assert dealt.plies == line.plies
    stack = sorted([*dealt.start.pile, *(n for hand in dealt.start.hands for n in hand)])
    assert stack == sorted([2, 3, 4, 5] * 12)
    assert (again(line), again(dealt), records.playable(line, 7)) == (line, dealt, dealt)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"format": 3}, "newer"),
        ({"moves": []}, '"moves": There is no such key'),
        ({"options": {"player": 2}}, 'Option "player": There is no such option'),
        ({"options": {"players": 7}}, "from 2 to 6"),
        ({"options": {"players": 3}}, "3 hands"),
        ({"options": {"players": True}}, "whole number"),
        ({"options": {"table": [102, 5]}}, "3 to 101"),
        ({"options": {"tiles": {"2": 1001}}}, "1,000 tiles"),
        ({"options": {"tiles": {"0": 48}}}, "from 1 to 9"),
        ({"options": {"obstacles": [[-1, 0]]}}, "off the table"),
        ({"options": {"obstacles": [[10, 10]]}}, "first tile"),
        ({"options": {"blocked_markers": "keep"}}, '"lost" or "count"'),
        ({"pile": [4, 3]}, "hold 3 of the number 2, but the tile set has 12"),
        ({"pile": [4, "..."]}, '"pile": This should list numbers'),
        ({"hands": [[5], [2]]}, "A should be dealt 5"),
        ({"chain": "54"}, '"chain", step 2: B has no 4 in hand'),
        ({"start": {"chain": "22"}, "chain": ""}, '"pile": It holds numbers'),
        ({"start": {"chain": "225"}}, '"start", step 3: .* must turn'),
    ],
)
def test_a_bad_record_gets_its_place_and_cause(change, words):
    with pytest.raises(BadInput, match=words):
        records.read(DEALT | change)


def test_fuzzed_records_give_a_game_or_a_clear_error():
    rng, read = Random(2), 0
    junk = [
        None,
        True,
        -1,
        0,
        3,
        2.5,
        10**30,
        "",
        "B",
        "52X",
        [],
        [[]],
        [None],
        [1, 2],
        {},
        {"2": 9},
    ]
    for _ in range(1500):
        record = json.loads(rng.choice([json.dumps(DEALT), SAMPLE.read_text(encoding="utf-8")]))
        part = rng.choice([record, *(v for v in record.values() if isinstance(v, dict | list))])
        key = rng.choice(list(part) if isinstance(part, dict) else range(len(part)))
        part[key] = rng.choice(junk)
        if rng.random() < 0.2:
            del part[key]
        with suppress(BadInput):
            line = records.read(record).timeline
            read += 1
            assert again(line) == line
    assert read > 100


def test_every_option_can_be_shown_and_typed_back():
    options = records.options(position({"obstacles": [[3, 0], [4, 9]]}).state)
    assert {o.name: o.parse(o.show(options[o.name])) for o in OPTIONS} == options


def test_other_options_keep_as_much_of_the_deal_as_they_can():
    start = rules.deal(1, {})
    assert records.with_options(start, {"table": [9, 9]})[1:] == start[1:]
    three = records.with_options(start, {"players": 3})
    assert (three.hands[:2], three.pile) == (start.hands, start.pile[:-5])
    small = records.with_options(start, {"tiles": {"2": 6, "7": 6}})
    assert sorted([*small.pile, *small.hands[0], *small.hands[1]]) == [2] * 6 + [7] * 6


def test_any_position_survives_a_draft_and_a_record():
    rng = Random(5)
    for options in ({}, {"players": 4, "blocked_markers": "count", "table": [9, 9]}) * 6:
        for line in wander(rng, options, care=0.5):
            state = Draft.of(line.state).check()
            assert state == line.state
        edited = Timeline.begin(rules, state)
        assert again(edited) == edited


def test_an_impossible_draft_gives_all_its_reasons_and_can_still_be_drawn():
    draft = Draft.of(position("").state)._replace(
        tiles=(Move("2", "<"), Move("7"), Move("4"), Move("A"), Move("B"), Move("E")),
        hands=((2,) * 13, ()),
        player=0,
    )
    assert [(reason.place, reason.rule) for reason in draft.check()] == [
        ("Step 1", "turn"),
        ("Step 3", "turn"),
        ("Step 5", "number-next"),
        ("Step 6", "players"),
        ("", "hand"),
        ("", "tile-set"),
        ("", "tile-set"),
        ("", "number-next"),
        ("", "number-next"),
    ]
    assert len(draft.preview().path) == 6


def test_a_draft_s_pile_gives_way_to_its_hands():
    draft = Draft.of(rules.deal(1, {}))
    state = draft._replace(hands=((5,) * 5, (5,) * 5)).check()
    assert (len(state.pile), state.pile.count(5), UNKNOWN in state.pile) == (38, 2, False)
