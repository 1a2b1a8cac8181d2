import json
from pathlib import Path
from random import Random

import pytest

from tutor.engine.events import Onlooker, Refused
from tutor.games.prometheus.exercises.positions import position, wander
from tutor.games.prometheus.formats import notation, records
from tutor.games.prometheus.rules import game as rules
from tutor.games.prometheus.rules.state import UNKNOWN, Move
from tutor.games.prometheus.words import narration

CASES = json.loads((Path(__file__).parents[1] / "cases.json").read_text(encoding="utf-8"))


def kinds(line, count):
    return [event.kind for event, _ in line.frames[-count:]]


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_a_reference_game_comes_out_exactly(case):
    loaded = notation.read(case["chain"], case["players"])
    known = {"players": case["players"], "chain": case["chain"], "over": True}
    assert records.summary(loaded.timeline) == case["want"] | known
    assert loaded.notes == ()


@pytest.mark.parametrize(
    ("chain", "players", "turns", "scores"),
    [
        ("524324", 2, [4, 6], [0, 0]),
        ("524A*", 3, [4], [1, 0, 0]),
        ("4325B***", 3, [5], [0, 3, 0]),
        ("32A", 2, [], [0, 0]),
        ("35C32B4342C**32B355B*4C*2X", 3, [4, 7, 11, 17, 20, 23], [0, 1, 3]),
    ],
)
def test_the_rulebook_examples(chain, players, turns, scores):
    summary = records.summary(notation.read(chain).timeline)
    assert (summary["players"], summary["turns"]) == (players, turns)
    assert list(summary["scores"].values()) == scores


def test_left_and_right_are_as_prometheus_sees_them():
    cells = [tile.cell for tile in position("222<2>5").state.path[:5]]
    assert cells == [(10, 10), (11, 10), (12, 10), (12, 9), (13, 9)]


@pytest.mark.parametrize(
    ("setting", "scores", "winner"), [("lost", (1, 0), 0), ("count", (1, 1), 1)]
)
def test_blocked_markers_count_only_under_the_option_and_then_break_a_tie(setting, scores, winner):
    line = position({"chain": "3334<A<*5B<X", "blocked_markers": setting})
    assert (line.state.scores, rules.result(line.state).winner) == (scores, winner)
    assert sum(event.points for event, _ in line.frames) == sum(scores)


def test_an_obstacle_and_a_small_table_end_the_game():
    assert position({"chain": "55", "obstacles": [[12, 10]]}).state.ending == "obstacle"
    assert position({"chain": "555", "table": [5, 3]}).state.ending == "edge"


def test_a_crash_by_the_very_last_number_is_a_crash():
    line = position({"chain": "55", "table": [5, 3], "hands": ["4", ""], "pile": 0})
    assert line.play(0, Move("4")).state.ending == "edge"


def test_markers_empty_the_pile_and_then_are_spares():
    line = position({"chain": "4325", "pile": 2}).play(0, Move("A", "<"))
    spares = [event.facts["spare"] for event, _ in line.frames if event.kind == "marker"]
    assert (spares, line.state.pile, line.state.scores) == ([False, False, True], (), (3, 0))


def test_a_player_with_no_number_is_skipped_and_a_short_hand_is_filled():
    line = position({"chain": "555", "players": 3, "hands": ["4", "", "35"], "pile": 9})
    line = line.play(0, Move("4"))
    assert kinds(line, 2) == ["draw", "skip"]
    assert (line.state.player, len(line.state.hands[0]), len(line.state.pile)) == (2, 5, 4)


@pytest.mark.parametrize(
    ("table", "player", "move", "rule", "words"),
    [
        ({"chain": "5"}, 0, "4", "players", "B's turn"),
        ({"chain": "5", "hand": "22"}, 1, "4", "number-next", "B has no 4"),
        ({"chain": "5"}, 1, "7", "tile-set", "2, 3, 4 and 5"),
        ({"chain": "5"}, 1, "A", "letter-first", "letter is A's"),
        ({"chain": "5B"}, 1, "B", "number-next", "already laid a letter"),
        ({"chain": "A55", "letters": 1}, 0, "A", "hand", "no letters left"),
        ({"chain": "325"}, 1, "B", "turn", "The 3 on step 1 and the 2 on step 2 point at step 4"),
        ({"chain": "5"}, 1, "B<", "turn", "cannot turn"),
        ({"chain": "224<2<54<X"}, 1, "B", "crash", "ended on step 6"),
    ],
)
def test_a_refusal_names_its_rule_and_the_facts(table, player, move, rule, words):
    state = position(table).state
    with pytest.raises(Refused) as caught:
        rules.play(state, player, records.read_move(move))
    assert caught.value.rule == rule
    assert words in narration.refusal(caught.value, state)


def test_a_sample_fits_the_view_and_the_tile_set():
    rng = Random(1)
    for line in wander(rng, {"players": 3}):
        view = rules.view(line.state, 1)
        world = rules.sample(view, rng)
        assert rules.view(world, 1) == view
        held = [*world.pile, *(number for hand in world.hands for number in hand)]
        assert UNKNOWN not in held
        assert all(held.count(number) <= world.unlaid[number] for number in held)


def test_a_drawn_number_is_told_only_to_those_who_may_see_it():
    line = position({"chain": "", "tiles": {"4": 20}}).play(0, Move("4"))
    assert "draws a 4" in narration.tell(*line.seen(-1, 0))
    for viewer in (1, Onlooker.PUBLIC):
        assert "draws a number" in narration.tell(*line.seen(-1, viewer))
