"""A wrong argument to a public widget gets words, and never a raw error."""

import pytest

import widgets
from tests.widgets.screens import Viewer
from tutor import BadInput


@pytest.mark.parametrize(
    "name", ["Replay", "Play", "Rules", "Lab", "CourseMap", "Practice", "CheckUp", "BalancePage"]
)
@pytest.mark.parametrize("game", [None, 1, "chess"])
def test_a_game_that_is_none(name, game):
    with pytest.raises(BadInput, match="The game should be"):
        getattr(widgets, name)(game)


@pytest.mark.parametrize(("name", "words"), [("Chapter", "no chapter"), ("Practice", "no skill")])
def test_a_number_for_a_name(name, words):
    viewer = Viewer(getattr(widgets, name)("pyramid", 1))
    assert words in viewer.html + str(viewer.effects)
