import json
import subprocess
import sys

import pytest

import tutor

MATCH = "35C32B4342C**32B355B*4C*2X"


def explain(*arguments):
    command = [sys.executable, "-m", "tutor", "explain", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def test_the_rulebooks_match_as_json():
    found = json.loads(explain(MATCH, "--json").stdout)
    assert found["scores"] == {"A": 0, "B": 1, "C": 3}
    assert found["turns"] == [4, 7, 11, 17, 20, 23]
    assert (found["players"], found["over"], found["ending"], found["winner"]) == (
        3,
        True,
        "path",
        "C",
    )
    assert found["chain"].replace("<", "").replace(">", "") == MATCH
    assert all(event["kind"] and event["rule"] and event["text"] for event in found["events"])


def test_an_unfinished_game_has_no_ending():
    found = json.loads(explain("32A", "--players", "2", "--json").stdout)
    assert (found["over"], found["ending"], found["winner"]) == (False, None, None)


def test_for_people_it_says_what_was_filled_in():
    text = explain("4325B").stdout
    assert "does not say" in text
    assert text.endswith("Score so far: A has 0, B has 3, C has 0.\n")


def test_a_record_saved_on_windows(tmp_path):
    game, path = tutor.example("pyramid"), tmp_path / "game é.json"
    path.write_bytes(json.dumps(game.record(), indent=1).replace("\n", "\r\n").encode("utf-16"))
    assert json.loads(explain(path, "--json").stdout)["scores"] == list(game.scores.values())


@pytest.mark.parametrize(
    ("given", "message"), [("4325B**", "Step 5"), ("gone.json", "gone.json: The file cannot")]
)
def test_bad_input_exits_with_2_and_one_message(given, message):
    done = explain(given)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert message in done.stderr


@pytest.mark.parametrize("game", ["prometheus", "pyramid"])
@pytest.mark.parametrize(
    "dress", ["```json\n{}\n```\n", "# Our game\n\n{}", "// Monday\n```\n{}```"]
)
def test_a_record_copied_from_a_message_is_the_same_game(game, dress):
    record = tutor.example(game).record()
    typed = json.dumps({**record, "game": f" {game.upper()} "})
    assert tutor.load(dress.replace("{}", typed)).record() == record


def test_a_fault_in_a_fenced_record_keeps_its_line():
    with pytest.raises(tutor.BadInput, match="Line 3, column 1"):
        tutor.load('```json\n{"game": \n}\n```')
