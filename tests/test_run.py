"""A failed install names its cause. Each case is the real pip's, in a copy of the checkout."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.serving import ROOT, free_port


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkout")
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    (folder / "requirements").mkdir()
    (folder / "requirements/run.txt").write_text("sums==1.0\n")
    (folder / "index/sums").mkdir(parents=True)
    (folder / "index/sums/index.html").write_text('<a href="sums-1.0.tar.gz">sums-1.0.tar.gz</a>')
    return folder


def last_words(checkout, index):
    env = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    env |= {"PIP_CONFIG_FILE": os.devnull, "PIP_INDEX_URL": index, "PIP_RETRIES": "1"}
    command = [sys.executable, checkout / "run.py", "--version"]
    done = subprocess.run(command, capture_output=True, text=True, env=env)
    assert done.returncode == 1 and "ERROR" in done.stderr
    assert not list(checkout.glob(".venv/installed-*"))
    return done.stderr.splitlines()[-1]


@pytest.mark.thorough
def test_a_package_without_a_wheel_is_named_and_the_internet_is_not_blamed(checkout):
    said = last_words(checkout, (checkout / "index").as_uri())
    assert "no ready-made sums==1.0 for this Python" in said and "internet" not in said


@pytest.mark.thorough
def test_an_index_that_does_not_answer(checkout):
    assert "could not be reached" in last_words(checkout, f"http://127.0.0.1:{free_port()}/")
