"""The reference and the guides do what they say."""

import doctest
import json
from pathlib import Path

import pytest

import tutor
import widgets
from tutor.games.pyramid.formats.deck_file import standard
from tutor.games.pyramid.formats.deck_sheet_files import write

ROOT = Path(__file__).parent.parent.parent
REFERENCE = ROOT / "docs" / "api.md"


def run(game):
    notebook = ROOT / "notebooks" / game / "guide.ipynb"
    names = {}
    for cell in json.loads(notebook.read_text(encoding="utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    return names


@pytest.mark.slow
def test_the_examples_run(monkeypatch):
    # On a busy machine a progress bar would join the output.
    monkeypatch.setattr("tutor.api.progress_bar._QUIET_SECONDS", 600)
    result = doctest.testfile(str(REFERENCE), module_relative=False, encoding="utf-8")
    assert result.attempted > 10 and not result.failed


def test_the_readmes_example_runs():
    code = (ROOT / "README.md").read_text(encoding="utf-8").split("```python")[1].split("```")[0]
    exec(code, names := {})
    names["slider"].value = 2
    assert names["board"].index == 2


def test_every_public_name_is_listed():
    text = REFERENCE.read_text(encoding="utf-8")
    members = [name for name in dir(tutor.load("5")) if not name.startswith("_")]
    for module in (tutor, widgets):
        assert all(getattr(module, name) for name in module.__all__)
    names = [*tutor.__all__, *widgets.__all__, *members]
    assert [n for n in names if not any(f"{mark}{n}" in text for mark in ("`", "`tutor."))] == []


@pytest.mark.slow
def test_the_prometheus_guide_answers_its_question():
    found = run("prometheus")
    assert (found["blocked"].scores["C"], found["left_open"].scores["C"]) == (0, 3)
    assert found["blocked"].played == ["B", "4<"]


@pytest.mark.slow
def test_the_pyramid_guide_answers_its_question():
    found = run("pyramid")
    assert found["match"].scores == {"Player 1": 143, "Player 2": 138}
    assert found["swapped"].scores["Player 2"] == 148
    assert found["best"].winner == "Player 2"


def test_a_match_is_saved_and_loaded_with_a_deck_from_a_sheet(tmp_path):
    sheet = tmp_path / "Mine.csv"
    sheet.write_bytes(write(standard(), "csv").replace(b"Kraken", b"Leviathan"))
    match = tutor.deal("pyramid", seed=3, deck=sheet)
    while not match.over:
        match = match.play(match.moves()[0])
    match.save(tmp_path / "game.json")
    sheet.unlink()
    assert tutor.load(tmp_path / "game.json") == match
    assert "Leviathan" in json.dumps(match.record()["deck"])
    assert match._repr_svg_().startswith("<svg")


def test_a_board_refuses_the_other_game():
    with pytest.raises(tutor.BadInput, match="PyramidBoard cannot show"):
        widgets.PyramidBoard("524")
