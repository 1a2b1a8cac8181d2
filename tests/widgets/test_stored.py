"""What the apps keep in the store or an address, as the first release wrote it."""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from tests.widgets.screens import Viewer, arriving
from tutor import games
from tutor.classroom import topics
from tutor.lab import links
from tutor.store.people import documents
from widgets import Lab, Play
from widgets.shared import person

SAMPLES = Path(__file__).parents[1] / "samples"


def sample(name):
    return json.loads((SAMPLES / name).read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", games.NAMES)
def test_a_saved_game_goes_on(monkeypatch, game):
    me, saved = person.at(arriving()), sample("saved-games-1.json")[game]
    documents.save(me.store, me.person.id, f"play/{game}", "mine", saved, 0)
    monkeypatch.setenv("QUERY_STRING", "saved=mine")
    play = Play(game).root
    assert (len(play.timeline.plies), play.people) == (4, [0])
    assert play.kit.records.write(play.timeline) == saved["record"]


def test_a_stored_attempt_still_names_the_same_exercise():
    """A teacher opens old answers on their boards, and homework is made again from its seed."""
    for ref, (answers, board) in sample("exercises-1.json").items():
        exercise = topics.exercise(ref)
        assert sorted(exercise.solutions)[:3] == answers, ref
        assert digest(exercise.kit.records.write(exercise.timeline)) == board, ref


def digest(record):
    return sha256(json.dumps(record, sort_keys=True).encode()).hexdigest()[:8]


@pytest.mark.parametrize("deeds", [7, [7], [["", "step:x"]], [["none", ""]], [["path", 7]]])
def test_a_damaged_draft_opens_the_editor_with_a_message(monkeypatch, deeds):
    monkeypatch.setenv("QUERY_STRING", f"draft={links.pack({'deeds': deeds})}")
    tab = Viewer(Lab("prometheus"))
    assert "Use this position" in tab.html
    assert any("could not be made" in effect.get("text", "") for effect in tab.effects)
