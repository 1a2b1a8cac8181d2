"""In the pseudo-language, no text of a command bypasses the catalogue."""

import re
import sys
from contextlib import suppress
from pathlib import Path

import pytest
import typer
from babel.messages.extract import extract_from_file

from tests.language.pseudo import bypassing
from tutor import cli
from tutor.cli._help import translate_help

pytestmark = pytest.mark.usefixtures("pseudo")


def helps(command):
    yield command.help
    for each in (*getattr(command, "params", ()), *getattr(command, "commands", {}).values()):
        yield from helps(each)


def test_all_help_is_marked_for_translators_and_translated():
    command = typer.main.get_command(cli._app(""))
    marked = {
        message
        for path in Path(cli.__file__).parent.glob("*.py")
        for _, message, _, _ in extract_from_file("python", path)
    }
    assert set(filter(None, helps(command))) - marked == set()
    translate_help(command)
    assert not bypassing(*helps(command))


@pytest.mark.parametrize(
    "words",
    [
        "explain 4325B***",
        "hint 4325 --seconds 0.05",
        "hint 4325 --player 9",
        "practice claim --count 2 --seed 1",
        "practice trick --count 1 --seed 1",
        "practice claim --count 9999",
        "roster 6",
        "restore 6",
        "sign-in",
        "hub",
        "deck export standard 6",
    ],
)
def test_what_a_command_prints(words, monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "6").write_bytes("Ñ Ç\nÑ Ç\n".encode("cp1252"))
    monkeypatch.setattr(sys, "argv", ["olympus-tutor", *words.split()])
    with suppress(SystemExit):
        cli.main()
    printed = "".join(capsys.readouterr())
    assert "«" in printed and not bypassing(re.sub(r"--\w+|\.toml", "", printed))
