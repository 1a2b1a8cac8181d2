import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tutor import games
from tutor.cli.check import app
from tutor.errors import BadInput
from tutor.games.pyramid.formats import deck_file, deck_sheet_files

SAMPLES = Path(__file__).parents[1] / "samples"
LESSON = (SAMPLES / "lesson-1.toml").read_text(encoding="utf-8")
DECK = deck_sheet_files.write(deck_file.standard(), "toml").decode()
RECORD = json.dumps(games.kit("prometheus").examples()[0].record)
STUDY = {"format": 1, "game": "prometheus", "study": "Mine"}
START = {"start": {"game": "prometheus", "chain": ""}}


def check(*paths):
    return CliRunner().invoke(app, list(map(str, paths)), catch_exceptions=False).stdout


def saved(folder, name, content):
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder / name


def test_a_plan_is_checked_as_a_plan(tmp_path):
    text = (SAMPLES / "plan-1.toml").read_text(encoding="utf-8")
    assert 'the plan "Scoring" is sound' in check(saved(tmp_path, "good.toml", text))
    with pytest.raises(BadInput, match=r"bad\.toml, step 2: There is no such lesson"):
        check(saved(tmp_path, "bad.toml", text.replace("lesson/for-each", "lesson/gone")))


@pytest.mark.slow
def test_everything_built_in_is_sound():
    said = check()
    assert said.count("the course of") == 2
    assert said.count("the lesson") >= 24
    assert "deck" in said


@pytest.mark.parametrize(
    ("name", "content", "what"),
    [
        ("a.toml", LESSON, 'the lesson "Three traps in one"'),
        ("a.toml.txt", LESSON, "the lesson"),
        ("a.toml", DECK, "the deck"),
        ("a.xlsx", deck_sheet_files.write(deck_file.standard(), "xlsx"), "the deck"),
        ("a.json", RECORD, "the game"),
        ("a.txt", "4325B***", "the game"),
        ("a.json", json.dumps({**STUDY, "nodes": [START]}), "the study"),
    ],
    ids=lambda value: str(value)[:10],
)
def test_each_kind_of_file_is_recognised(tmp_path, name, content, what):
    assert what in check(saved(tmp_path, name, content))


def test_all_faults_of_all_files_come_at_once(tmp_path):
    files = {
        "rule.toml": (
            LESSON.replace('["claim", "trap"]\n\n', '["clam"]\n'),
            '"rules": There is no',
        ),
        "goal.toml": (LESSON.replace("points = 3", "points = 4"), "[[step]] 3: The goal cannot"),
        "chain.toml": (LESSON.replace("B***", "B**"), '[[step]] 2, "position"'),
        "syntax.toml": (LESSON.replace('caught."', "caught."), "line 10"),
        "deck.toml": (DECK.replace('"fire"', '"mud"', 1), "mud"),
        "game.json": (RECORD.replace("C**", "C*"), '"chain"'),
        "study.json": (json.dumps({**STUDY, "nodes": [START, {"after": 7}]}), "node 2"),
    }
    paths = [saved(tmp_path, name, content) for name, (content, _) in files.items()]
    with pytest.raises(BadInput) as caught:
        check(*paths, tmp_path / "missing.toml")
    rest = str(caught.value)
    for name, (_, message) in [*files.items(), ("missing.toml", ("", "cannot be read"))]:
        _, found, rest = rest.partition(name)
        assert found
        assert message in rest.partition(str(tmp_path))[0]
