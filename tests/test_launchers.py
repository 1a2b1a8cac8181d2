"""The files that start the tutor by a double-click. The Windows one cannot be run here."""

import shutil
import subprocess
import sys

import pytest

from tests.serving import ROOT

FOR_UNIX = ["start-olympus-tutor.sh", "Start Olympus Tutor.command"]


def launch(name, tmp_path, *, python):
    folder, programs = tmp_path / "Zoë's tutor (1)", tmp_path / "bin"
    for made in (folder, programs):
        made.mkdir()
    for launcher in FOR_UNIX:
        shutil.copy(ROOT / launcher, folder)
    (folder / "run.py").write_text("import os; print('started in', os.getcwd())")
    for program in ("sh", "dirname", "uname", "cat"):
        (programs / program).symlink_to(shutil.which(program))
    if python:
        (programs / "python3.11").symlink_to(python)
    options = {"env": {"PATH": str(programs)}, "stdin": subprocess.DEVNULL, "encoding": "utf-8"}
    return subprocess.run([folder / name], capture_output=True, cwd=tmp_path, **options)


@pytest.mark.parametrize("name", FOR_UNIX)
def test_it_runs_the_tutor_from_its_own_folder(name, tmp_path):
    done = launch(name, tmp_path, python=sys.executable)
    assert done.returncode == 0 and done.stdout.strip().endswith("tutor (1)")


@pytest.mark.parametrize("name", FOR_UNIX)
def test_without_python_it_says_where_to_get_it(name, tmp_path):
    done = launch(name, tmp_path, python=None)
    assert done.returncode == 1 and "python.org/downloads" in done.stdout


def test_the_windows_launcher_is_ascii_with_the_line_endings_that_its_labels_need():
    text = (ROOT / "Start Olympus Tutor.bat").read_bytes()
    assert text.isascii() and text.count(b"\r\n") == text.count(b"\n") > 10
