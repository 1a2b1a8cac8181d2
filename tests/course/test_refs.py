"""Refs of practice, of questions in two parts and of puzzles keep making the same exercise."""

import json
from pathlib import Path

from tests.release.test_exercise_refs import changed


def test_a_stored_ref_makes_the_same_exercise():
    pinned = json.loads(Path(__file__).with_name("newer-refs.json").read_text(encoding="utf-8"))
    assert changed(pinned) == []
