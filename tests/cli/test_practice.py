import json
import subprocess

import pytest

from tests.serving import TUTOR
from tutor import games


def run(*arguments):
    command = [*TUTOR, "practice", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")


@pytest.mark.slow
def test_claims_are_what_a_letter_would_really_earn():
    items = json.loads(run("claim", "--count", "30", "--seed", "4", "--json").stdout)
    assert len(items) == 30
    kit = games.kit("prometheus")
    for item in items:
        line = kit.read_notation(item["chain"], item["players"]).timeline
        player = line.state.player
        earned = [
            line.play(player, move).state.scores[player] - line.state.scores[player]
            for move in kit.game.moves(kit.records.playable(line, 0).state, player)
            if move.face.isalpha()
        ]
        assert item["question"]
        assert item["answer"] == max(earned)
        assert all(type(n) is int and n != item["answer"] for n in item["misreadings"].values())
    assert sum(bool(item["misreadings"]) for item in items) >= 15


@pytest.mark.slow
def test_a_seed_gives_the_same_sheet_in_any_process(monkeypatch):
    sheets = []
    for hashing, seed in (("1", "7"), ("2", "7"), ("1", "8")):
        monkeypatch.setenv("PYTHONHASHSEED", hashing)
        sheets.append(run("trick", "--count", "3", "--seed", seed).stdout)
    assert sheets[0] == sheets[1] != sheets[2]
    assert "\n3. " in sheets[0].partition("Answers")[2]


@pytest.mark.parametrize(
    ("arguments", "message"), [(["clam"], "claim"), (["claim", "--count", "-1"], "--count")]
)
def test_bad_input(arguments, message):
    done = run(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
