"""What keeps the code easy to find one's way in. import-linter checks the layers."""

import ast
import tomllib
from collections import Counter
from graphlib import TopologicalSorter

import grimp
import pytest

from tests.serving import ROOT
from tutor.games import NAMES

PACKAGES = ("tutor", "widgets")


def files(pattern):
    return [path for package in PACKAGES for path in (ROOT / package).rglob(pattern)]


def test_no_import_goes_in_a_circle():
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 300


def test_the_games_have_the_same_folders():
    games = [path.parent for path in (ROOT / "tutor" / "games").glob("*/kit.py")]
    folders = {
        game.name: {path.parent.name for path in game.glob("*/__init__.py")} for game in games
    }
    assert folders == dict.fromkeys(NAMES, folders[NAMES[0]])


@pytest.mark.slow
def test_shared_code_names_no_game():
    """So a new game is a folder, a line in `GAMES` and a board in `widgets/public.py`."""
    homes = [ROOT / "tutor" / "games" / name for name in NAMES] + [ROOT / "widgets" / "public.py"]
    assert not [
        f"{path.relative_to(ROOT)}:{node.lineno}"
        for path in files("*.py")
        if not any(path.is_relative_to(home) for home in homes)
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant) and node.value in NAMES
    ]


def test_no_game_may_import_another():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    apart = [contract.get("modules") for contract in settings["tool"]["importlinter"]["contracts"]]
    assert [f"tutor.games.{name}" for name in NAMES] in apart


def test_no_folder_is_crowded():
    sizes = Counter(path.parent for path in files("[!_]*.py"))
    assert not [folder for folder, size in sizes.items() if size > 17]


def test_template_lines_are_short():
    long = [
        f"{path.relative_to(ROOT)}:{number}"
        for path in files("*.html")
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        if len(line) > 120
    ]
    assert not long


@pytest.mark.slow
def test_nothing_is_translated_at_import():
    def calls(node):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in (
            "_",
            "ngettext",
            "pgettext",
        ):
            yield node.lineno
        if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
            for child in ast.iter_child_nodes(node):
                yield from calls(child)

    assert not [
        f"{path.relative_to(ROOT)}:{line}"
        for path in files("*.py")
        # A command's help is written once for each run, which has one language.
        if path.parent.name != "cli"
        for line in calls(ast.parse(path.read_bytes()))
    ]
