"""A board behaves as any other widget does."""

import json
from xml.etree import ElementTree

import ipywidgets
import pytest
from ipywidgets import DOMWidget, HBox, IntSlider, Layout, link
from traitlets import TraitError

import tutor
import widgets
from tests.widgets.screens import Viewer
from widgets import PathBoard, PyramidBoard

ARGUMENTS = {
    "Chapter": ("pyramid", "chapter-1-start"),
    "PathBoard": (),
    "PyramidBoard": (),
    "DeckEditor": (),
    "Homework": (),
    "LessonEditor": (),
    "Teacher": (),
    "Pupil": (),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(set(widgets.__all__) - {"Try"}))
def test_every_public_name_is_a_widget(name):
    made = getattr(widgets, name)(*ARGUMENTS.get(name, ("pyramid",)), layout=Layout(width="500px"))
    assert isinstance(made, DOMWidget) and HBox([made]).children == (made,)
    assert made.layout.width == "500px"
    assert name in repr(made)


def test_a_slider_drives_a_board_and_the_board_drives_it():
    board, heard = PathBoard("4325B***"), []
    slider = IntSlider(max=len(board.match.events) - 1)
    assert board.index == slider.max
    link((slider, "value"), (board, "index"))
    board.observe(lambda change: heard.append(board.event), "index")
    slider.value = 2
    Viewer(board).do("step:1")
    assert slider.value == 3
    assert heard == board.match.events[2:4]


def test_the_event_is_read_only_and_the_index_stays_in_the_game():
    board = PathBoard("4325")
    with pytest.raises(TraitError):
        board.event = None
    board.index = 999
    assert board.event == board.match.events[-1]
    board.index = -2
    assert board.event == board.match.events[-2]


def test_setting_the_match_shows_it():
    board = PathBoard("4325B***", index=1)
    page = Viewer(board)
    board.match = "32"
    assert board.match == tutor.load("32")
    assert board.event == board.match.events[-1] and "lays a 4" not in page.html
    with pytest.raises(tutor.BadInput, match="cannot show a game of pyramid"):
        board.match = tutor.example("pyramid")


def test_a_click_is_reported_and_a_move_changes_the_match():
    start = tutor.deal("prometheus", seed=1)
    board, clicks, matches = PathBoard(start, controls=False), [], []
    board.on_click(clicks.append)
    board.observe(lambda change: matches.append(change.new), "match")
    page = Viewer(board)
    page.do("click:hand:A:A")
    assert clicks == ["hand:A:A"] and not matches
    board.playable = True
    page.do("click:hand:A:A")
    assert matches == [start.play("A")] and board.event == board.match.events[-1]
    assert "Step through" not in page.html


def test_an_observer_may_reply_to_a_move():
    board = PathBoard(tutor.deal("prometheus", seed=1), playable=True, viewer="A")

    def reply(change):
        if board.match.to_move == ["B"]:
            board.match = board.match.play(board.match.moves()[0])

    board.observe(reply, "match")
    page = Viewer(board)
    page.do(f"click:{min(page.root.stepper.board.scene.targets)}")
    assert len(board.match.played) > 1 and board.match.to_move == ["A"]
    assert board.index == len(board.match.events) - 1 and page.root.stepper.player == 0


@pytest.mark.parametrize("viewer", [None, "Player 1"])
def test_a_hidden_hand_never_reaches_the_browser(viewer):
    match = tutor.deal("pyramid", seed=2)
    secret = {move.split()[1] for move in match.moves("Player 2")}
    board = PyramidBoard(match, viewer=viewer, playable=True)
    page = Viewer(board)
    board.set_state({"viewer": "all", "index": 0})
    state = {key: value for key, value in board.get_state().items() if key not in ("_esm", "_css")}
    sent = json.dumps([page.sent, state, board._repr_mimebundle_()]).lower().replace(" ", "-")
    assert board.viewer == viewer and not any(card in sent for card in secret)
    board.viewer = "all"
    assert all(card in page.html.lower().replace(" ", "-") for card in secret)


def test_an_unknown_viewer_is_refused():
    with pytest.raises(tutor.BadInput, match='"all", "A", "B" or None'):
        PathBoard(tutor.deal("prometheus"), viewer="Zeus")


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: PathBoard("4325B***"), "B has 3"),
        (lambda: widgets.Try("prometheus", "claim", position="4325", ask="claim"), "Step 1"),
    ],
)
def test_an_output_carries_a_picture_and_words(make, words):
    data, _ = make()._repr_mimebundle_()
    assert len(ElementTree.fromstring(data["image/svg+xml"])) > 20
    assert words in data["text/plain"]


def test_closing_frees_every_widget():
    before = set(ipywidgets.widgets.widget._instances)
    board = PathBoard(index=3)
    Viewer(board).do("rehearse:")
    assert len(set(ipywidgets.widgets.widget._instances) - before) == 8
    board.close()
    assert not set(ipywidgets.widgets.widget._instances) - before
