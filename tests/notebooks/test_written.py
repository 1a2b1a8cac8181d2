"""The notebooks that read as lessons run, and the investigations find what is true."""

import json
import random
import re

import matplotlib.pyplot as plt
import nbformat
import pytest
from babel.messages.extract import DEFAULT_KEYWORDS

import tutor
from tests.language.pseudo import bypassing
from tests.serving import ROOT
from tutor.language.extraction import from_notebook
from widgets import PyramidBoard

NOTEBOOKS = ROOT / "notebooks"
INVESTIGATIONS = sorted(NOTEBOOKS.glob("*/investigation-*.ipynb"))


@pytest.fixture(autouse=True)
def plots(monkeypatch):
    """The axes of each plot that was shown."""
    shown = []
    plt.switch_backend("agg")
    monkeypatch.setattr(plt, "show", lambda: (shown.append(plt.gca()), plt.close()))
    return shown


def run(path):
    names = {}
    for cell in nbformat.read(NOTEBOOKS / path, 4).cells:
        if cell.cell_type == "code":
            exec(cell.source, names)
    return names


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(NOTEBOOKS.glob("*/chapter-*")), ids=lambda file: file.stem)
def test_a_chapter_runs_and_repeats_no_paragraph(path):
    run(path)
    cells = nbformat.read(path, 4).cells
    words = [cell.source for cell in cells if cell.cell_type == "markdown"]
    assert len(set(words)) == len(words) > 1


def test_the_template_runs(plots):
    names = run("my-lesson.ipynb")
    names["slider"].value = 3
    assert names["board"].index == 3 and plots


@pytest.mark.parametrize("path", INVESTIGATIONS, ids=lambda file: file.stem)
def test_an_investigation_waits_for_the_guess_and_translates_its_words(path, plots, pseudo, capsys):
    test = run(path)["test"]
    assert not plots
    capsys.readouterr()
    test(**{slider._kwarg: slider.min for slider in test.widget.kwargs_widgets})
    (axes,) = plots
    legend = [text.get_text() for text in axes.get_legend().texts]
    said = capsys.readouterr().out
    assert said and not bypassing(said, axes.get_xlabel(), axes.get_ylabel(), *legend)


def test_the_hands_dealt_agree_with_the_exact_chance(capsys):
    random.seed(0)
    run("prometheus/investigation-draw.ipynb")["test"](50)
    simulated, exact = map(int, re.findall(r"(\d+)%", capsys.readouterr().out)[-2:])
    assert exact == 78 and abs(simulated - exact) < 7


def test_the_traps_earn_just_what_their_games_scored():
    names = run("prometheus/investigation-traps.ipynb")
    for seed in range(40):
        earned = sum(mine + theirs for _, mine, theirs in names["numbers_laid"](seed))
        assert earned == pytest.approx(sum(names["played"](seed)[0].scores.values()))


def test_a_tile_that_is_level_with_the_best_is_named_beside_it():
    best_of = run("prometheus/investigation-traps.ipynb")["best_of"]
    gains = {"2": 51, "3": 50, "4": 5, "5": 10}
    laid = [(face, int(tile < gains[face]), 0) for face in gains for tile in range(100)]
    assert best_of(laid) == ["2", "3"]


@pytest.mark.parametrize("name", ["draw", "first", "traps"])
def test_each_press_is_a_new_sample_beside_the_old_until_the_game_changes(name, plots):
    random.seed(0)
    names = run(f"prometheus/investigation-{name}.ipynb")
    test, samples = names["test"], names["samples"]
    for _ in range(2):
        test(**{slider._kwarg: slider.min for slider in test.widget.kwargs_widgets})
    assert samples[0] != samples[1] and len(plots[1].lines) > len(plots[0].lines)
    names["fours" if name == "draw" else "players"].value += 1
    assert not samples


@pytest.mark.slow
def test_every_pyramid_is_built_once_and_the_best_is_the_coachs():
    names = run("pyramid/investigation-pyramids.ipynb")
    built = list(names["ways"](names["game"], names["cards"]))
    assert len({frozenset(ending.view("Player 2").pyramids["Player 2"]) for ending in built}) == 720
    best = tutor.example("pyramid").edit(arrange=2).scores["Player 2"]
    assert max(ending.scores["Player 2"] for ending in built) == best


def test_markdown_and_labels_are_extracted_but_no_formula_and_no_guide():
    def found(path):
        with (NOTEBOOKS / path).open("rb") as file:
            return [
                message[2]
                for message in from_notebook(file, DEFAULT_KEYWORDS, (), {"keys": "title"})
            ]

    messages = found("prometheus/investigation-draw.ipynb")
    assert "Predict" in messages and "Test my guess" in messages
    assert "binom" not in json.dumps(messages)
    assert found("prometheus/guide.ipynb") == [] and found("prometheus/course.ipynb") == ["Learn"]


def test_english_names_of_players_work_in_any_language(pseudo):
    match = tutor.deal("pyramid")
    second = list(match.scores)[1]
    assert second == "Player 2"
    assert match.view("Player 2").player == PyramidBoard(match, viewer="Player 2").viewer == second
