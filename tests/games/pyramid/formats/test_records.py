import copy
import json
from pathlib import Path
from random import Random

import pytest

from tutor.errors import BadInput
from tutor.games.opening import open_file
from tutor.games.pyramid.formats import deck_file, records
from tutor.games.pyramid.kit import KIT
from tutor.games.pyramid.rules import game

HERE = Path(__file__).parents[1]
CASES = json.loads((HERE / "cases.json").read_text(encoding="utf-8"))
RECORD, CUSTOM = CASES[0]["record"], CASES[-1]["record"]
STANDARD = Path(deck_file.__file__).with_name("standard-deck.toml").read_text(encoding="utf-8")


def read(record, folder=None):
    return records.read(record, folder).timeline


def changed(record, path, value):
    """A copy with one value replaced or, given ..., taken out."""
    record = inner = copy.deepcopy(record)
    for key in path[:-1]:
        inner = inner[key]
    if value is ...:
        del inner[path[-1]]
    else:
        inner[path[-1]] = value
    return record


def paths(value, path=()):
    keys = value if isinstance(value, dict) else range(len(value) * isinstance(value, list))
    for key in keys:
        yield (*path, key)
        if isinstance(value[key], dict | list):
            yield from paths(value[key], (*path, key))


def test_a_record_is_written_as_the_referee_wrote_it():
    assert records.write(read(RECORD)) == RECORD


@pytest.mark.parametrize("seed", range(4))
def test_a_game_loads_back_equal_after_every_move_whoever_plays_first(seed):
    rng = Random(seed)
    line = KIT.deal(seed, {"deck": CUSTOM["deck"], "burn": "all"} if seed % 2 else {})
    while movers := game.movers(line.state):
        player = rng.choice(sorted(movers))
        line = line.play(player, rng.choice(game.moves(line.state, player)))
        assert read(json.loads(json.dumps(records.write(line)))) == line


def test_the_frozen_sample_opens():
    line = open_file(HERE.parents[1] / "samples" / "pyramid-record-1.json").loaded.timeline
    assert game.scores(line.state) == (17 + 33 + 7 + 19 + 10, 33 + 16 + 29 + 13)
    assert line.state.committed[1].card == "phoenix"
    assert line.state.options.restore == "all"


def test_an_unfinished_record_scores_as_it_stands():
    loaded = records.read(changed(RECORD, ["copies"], ...), None)
    summary = records.summary(loaded.timeline)
    assert (summary["over"], summary["winner"], summary["scores"]) == (False, None, [86, 100])
    assert summary["environments"]["mandrake"] is None
    assert "what Shapeshifter copies" in loaded.notes[0]
    first = changed(changed(RECORD, ["copies"], ...), ["rounds"], RECORD["rounds"][:1])
    assert records.summary(read(first))["scores"] == [0, 11]


def test_a_capture_that_left_no_choice_may_be_left_out():
    assert read(changed(RECORD, ["rounds", 1, 1, "capture"], ...)) == read(RECORD)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_deck_beside_the_record_is_read_and_then_carried_inside(tmp_path, encoding):
    text = STANDARD.replace("strength = 17", "strength = 18").replace("\n", "\r\n")
    (tmp_path / "my deck.toml").write_bytes(text.encode(encoding))
    line = read({**RECORD, "deck": "my deck.toml"}, tmp_path)
    assert game.scores(line.state) == (102, 119)
    assert read(records.write(line)) == line


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["format"], 4, "newer Olympus Tutor"),
        (["deck"], "../deck.toml", "must lie beside the record"),
        (["deck"], "gone.toml", "cannot be read"),
        (["setup"], ..., 'either "setup"'),
        (["setup", "hands", 0, 0], "sfinx", 'no card with the id "sfinx"'),
        (["setup", "hands", 0, 0], "ivy", "Ivy is there more than once"),
        (["setup", "hands", 0, 0], ..., "hands of 2 and 3"),
        (["rounds", 1, 0, "card"], "dragon", "Round 2, Player 1: Dragon is not in Player 1’s hand"),
        (["rounds", 1, 0, "at"], [1, 0], r"Round 2, Player 1: .* can be \[0, -1\] or \[0, 1\]"),
        (["rounds", 0, 1, "capture"], ..., 'Round 1, Player 2: .* Add "capture"'),
        (["rounds", 1, 1, "capture"], 1, "Round 2, Player 2: .* must take from the other deck"),
        (["rounds", 1, 1, "burn"], ["satyr"], 'Round 2, Player 2: .* no face-up plant .* "burn"'),
        (["rounds", 0, 0, "restore"], ["satyr"], "Only a player who played water"),
        (["rounds", 5, 0, "capture"], 0, "Round 6, Player 1: Nothing is left to capture"),
        (["rounds", 0, 0, "brun"], [], '"brun": There is no such key'),
        (["rounds"], RECORD["rounds"] * 2, "ends with round 6"),
        (["copies"], {"shapeshifter": "dragon"}, "Dragon is not in Player 2’s pyramid"),
        (["copies"], {"ivy": "dragon"}, "Ivy has no copy to make"),
        (["in_progress"], [[0, "dance"]], "is not a move"),
    ],
)
def test_a_faulty_record_names_the_place_and_the_fix(tmp_path, path, value, message):
    with pytest.raises(BadInput, match=message):
        read(changed(RECORD, path, value), tmp_path)


def test_a_record_from_nowhere_may_name_no_file():
    with pytest.raises(BadInput, match="did not come with the record"):
        read({**RECORD, "deck": "deck.toml"})


def test_other_options_keep_the_deal_even_with_another_deck():
    start = read(RECORD).start
    assert records.with_options(start, records.options(start)) == start
    other = records.with_options(start, {"burn": "all", "deck": CUSTOM["deck"]})
    assert (other.options.burn, other.hands[0]) == ("all", ("c0", "c17", "c11"))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_a_damaged_record_gives_a_game_or_a_clear_error(seed):
    sample = (HERE.parents[1] / "samples" / "pyramid-record-1.json").read_text(encoding="utf-8")
    record, rng, errors = (RECORD, CUSTOM, json.loads(sample))[seed], Random(seed), 0
    junk = [..., None, True, -1, 0, 1, 9, 2.5, 1e400, "", "?", "ivy", "c1", [], [[]], {}, {"a": []}]
    everywhere = list(paths(record))
    for _ in range(400):
        try:
            line = read(changed(record, rng.choice(everywhere), rng.choice(junk)))
        except BadInput:
            errors += 1
        else:
            assert KIT.transcript(line)
    assert errors > 200
