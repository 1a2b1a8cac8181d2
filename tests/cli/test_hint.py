import json
import subprocess

import pytest

from tests.serving import TUTOR
from tutor import games
from tutor.games.opening import open_text


def hint(*words):
    command = [*TUTOR, "hint", "--seconds", "0.05", *map(str, words)]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_each_move_can_be_appended_to_the_filled_in_chain():
    printed = json.loads(hint("5243", "--players", 2, "--hand", "2 2 3 5 5", "--json").stdout)
    assert printed["chain"] == "5243<"
    assert {move["move"] for move in printed["moves"]} == {
        *"235",
        *(f"A{number}{side}" for number in "235" for side in "<>"),
    }
    for move in printed["moves"]:
        whole = printed["chain"] + move["move"]
        assert open_text(whole, 2).loaded.timeline.state.chain() == whole
        # These let B score and then crash the path, whatever the hidden numbers are.
        loses = move["move"] in ("3", "A2<", "A3<", "A5<")
        assert move["exact"] is loses and move["why"]
        assert move["win"] == 0 if loses else 0 < move["win"] < 1


def test_a_pyramid_move_has_a_records_keys(tmp_path):
    kit, path = games.kit("pyramid"), tmp_path / "game.json"
    record = kit.examples()[0].record
    path.write_text(json.dumps({**record, "rounds": record["rounds"][:5], "copies": {}}), "utf-8")
    moves = json.loads(hint(path, "--player", 1, "--json").stdout)["moves"]
    played = record["rounds"][5][1]
    assert {"card": played["card"], "at": played["at"]} in [move["move"] for move in moves]
    assert [move["exact"] for move in moves] == [True] * 3
    assert sum(move["share"] for move in moves) == pytest.approx(1, abs=1e-3)


def test_people_are_told_that_a_hand_was_dealt():
    printed = hint("4325", "--players", 3).stdout
    assert "B's was dealt" in printed and "It scores 3 now." in printed


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["524", "--hand", "234"], "--hand: B holds 5 numbers here, not 3."),
        (["524", "--hand", "23459"], "--hand: No 9 is left"),
        (["524", "--hand", "two"], "--hand: A hand is written as its numbers"),
        (["524", "--player", 0], "It is not A's move."),
        (["524", "--player", 2], "0 is A, 1 is B"),
        (["524", "--seconds", "nan"], "--seconds"),
        (["35C32B4342C**32B355B*4C*2X"], "The game is over"),
    ],
)
def test_bad_input_exits_with_2(words, message):
    done = hint(*words)
    assert (done.returncode, done.stdout) == (2, "") and message in done.stderr
