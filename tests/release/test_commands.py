"""The first release's commands, with their flags and the keys that `--json` prints."""

import json
import os
import re
import subprocess

import pytest

import tutor
from tests.serving import ROOT, TUTOR

SAMPLES = ROOT / "tests" / "samples"
PYRAMID = SAMPLES / "pyramid-record-1.json"
FLAGS = {
    "": "--version",
    "backup": "",
    "check": "",
    "deck export": "",
    "deck show": "--json",
    "explain": "--players --json",
    "hint": "--players --hand --player --seconds --seed --json",
    "hub": "--teachers --kernels",
    "lab": "--port --browser --no-browser",
    "move": "--teacher --profile",
    "practice": "--count --seed --json",
    "restore": "",
    "roster": "--json",
    "serve": "--port --browser --no-browser --lan --certificate --base-url --behind-proxy"
    " --kernels --kernels-each",
    "sign-in": "--only",
}


def run(*words):
    plain = {**os.environ, "COLUMNS": "200", "TERM": "dumb"}
    return subprocess.run([*TUTOR, *words], capture_output=True, encoding="utf-8", env=plain)


def printed(*words):
    done = run(*words, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def lacking(found, keys):
    return set(keys.split()) - set(found)


@pytest.mark.parametrize("command", FLAGS)
@pytest.mark.thorough
def test_a_command_keeps_its_flags(command):
    done = run(*command.split(), "--help")
    assert done.returncode == 0
    assert not lacking(re.findall(r"--[\w-]+", done.stdout), FLAGS[command])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "keys"),
    [
        ("4325B***", "players chain scores turns over ending winner notes events"),
        (PYRAMID, "over scores tricks creatures environments winner notes events"),
    ],
    ids=["chain", "record"],
)
def test_explain_keeps_its_keys(source, keys):
    found = printed("explain", source)
    assert not lacking(found, keys)
    assert not lacking(found["events"][1], "kind rule text player points ruling")


@pytest.mark.slow
def test_hint_keeps_its_keys(tmp_path):
    found = printed("hint", "4325", "--players", "3", "--hand", "23445", "--seconds", "0.05")
    assert not lacking(found, "chain player moves notes")
    assert not lacking(found["moves"][0], "move win exact why")
    assert isinstance(found["moves"][0]["move"], str)
    fresh = tmp_path / "fresh.json"
    tutor.deal("pyramid").save(fresh)
    found = printed("hint", fresh, "--player", "1", "--seconds", "0.05")
    assert not lacking(found, "player moves notes")
    assert not lacking(found["moves"][0], "move win exact why")
    assert not lacking(found["moves"][0]["move"], "card at")


@pytest.mark.slow
def test_practice_keeps_its_keys():
    keys = "ref question position answer why misreadings"
    (claim,) = printed("practice", "claim", "--count", "1", "--seed", "1")
    assert not lacking(claim, f"{keys} chain players") and isinstance(claim["answer"], int)
    assert claim["ref"] == "prometheus/claim/1/563564"
    assert not lacking(printed("practice", "trick", "--count", "1")[0], keys)


def test_deck_show_keeps_its_keys():
    deck = printed("deck", "show", "standard")
    assert not lacking(deck, "format name card")
    assert not lacking(
        {key for card in deck["card"] for key in card},
        "id name type strength time traits enhancers environment conditions",
    )


def test_roster_prints_a_list_of_names(tmp_path):
    (tmp_path / "class.csv").write_text("First name,Last name\nAda,Byron\n")
    assert printed("roster", tmp_path / "class.csv") == ["Ada Byron"]


def test_bad_input_exits_with_2_and_a_message_on_standard_error():
    done = run("explain", "43?", "--json")
    assert (done.returncode, done.stdout) == (2, "") and len(done.stderr.splitlines()) == 1
