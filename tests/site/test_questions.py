"""A hand-in can be marked only if Pyodide, of 32 bits and another version, asks the same."""

import shutil

import pytest

from tests.serving import ROOT
from tests.site import questions
from tutor.site import compiling

pytestmark = pytest.mark.thorough


def test_a_browser_makes_the_same_variants_as_the_tutor(tmp_path):
    for name in ("tutor", "lessons"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    compiling.run_in_pyodide(questions.__file__, tmp_path, compiling.libraries() / "wheels")
    expected = list(questions.codes())
    assert len(expected) > 50
    assert (tmp_path / "codes.txt").read_text().splitlines() == expected
