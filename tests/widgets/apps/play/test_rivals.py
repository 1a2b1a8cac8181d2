"""The ladder of rivals, and what is stored of it."""

import json

from tests.serving import ROOT
from tests.widgets.screens import Viewer
from tutor.coach.players import Level
from tutor.store.people import documents
from widgets import Play
from widgets.shared.coach import rivals


def test_the_frozen_sample_opens_play_against_the_next_rival():
    me = Viewer(Play("prometheus")).root.autosave.me
    body = json.loads((ROOT / "tests/samples/rivals-1.json").read_text(encoding="utf-8"))
    documents.save(me.store, me.person.id, rivals.KIND, "pyramid", body, 0)
    assert Viewer(Play("pyramid")).root.seats == [None, Level.CAREFUL]
