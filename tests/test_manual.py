"""Every file that the manual shows is one that the tutor takes. tests/api runs its Python."""

import json
import re
import shutil
import tomllib

import pytest
import tomli_w

from tests.serving import ROOT
from tutor import games, load
from tutor.classroom.plans import plan
from tutor.cli.check import check
from tutor.course.checking import Faults
from tutor.course.lesson_file import read_lesson
from tutor.games.pyramid.formats.deck_file import standard, write_deck
from tutor.lab import study_file

BLOCKS = {
    f"{page.stem}-{number}": (page.stem, kind, text)
    for page in sorted((ROOT / "docs").glob("*.md"))
    for number, (kind, text) in enumerate(
        re.findall(r"(?ms)^```(toml|json)\n(.*?)^```", page.read_text(encoding="utf-8"))
    )
    if not text.startswith('"olympus"')
}


def lesson(game, *steps):
    teaching = games.described(game).teaching()
    file = {
        "format": 1,
        "game": game,
        "title": "It",
        "rules": [*teaching.skills][:1],
        "step": steps,
    }
    return read_lesson(teaching, "it", file, checked=True)


@pytest.mark.parametrize("name", BLOCKS)
def test_an_example_is_sound(name, tmp_path):
    page, kind, text = BLOCKS[name]
    data = (json.loads if kind == "json" else tomllib.loads)(text)
    if "study" in data:
        assert len(study_file.read(games.kit(data["game"]), data).nodes) == len(data["nodes"])
    elif kind == "json":
        assert load(data).played
    elif page == "teaching":
        plan.check_topics(plan.read(data))
    elif "card" in data:
        assert data["card"][0] in write_deck(standard())["card"]
    elif "position" in data:
        assert lesson(page.removeprefix("lessons-"), data).steps
    else:
        folder = shutil.copytree(ROOT / "lessons" / "prometheus", tmp_path / "prometheus")
        (folder / "course.toml").write_text(tomli_w.dumps(data), encoding="utf-8")
        check([folder / "course.toml"])


def test_the_model_lesson_says_who_plays_and_its_marks_are_regions():
    text = (ROOT / "docs" / "lessons.md").read_text(encoding="utf-8")
    asked = tomllib.loads(BLOCKS["lessons-0"][2])["step"][-1]
    assert "ABC"[lesson("prometheus", asked).steps[0].task.player] == asked["say"][-2]
    marks = tomllib.loads(re.search(r"`(marks = .*?)`", text)[1])
    assert lesson("prometheus", {"position": "4", **marks}).steps[0].marks


def test_a_bare_check_finds_a_broken_lesson_of_ones_own(data_home, monkeypatch):
    monkeypatch.setattr("tutor.cli.check._check_lesson", lambda *_: "")
    (data_home / "lessons").mkdir(parents=True, exist_ok=True)
    (data_home / "lessons" / "mine.toml").write_text("title = ")
    with pytest.raises(Faults, match=r"mine\.toml"):
        check()
