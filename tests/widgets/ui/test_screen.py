"""The browser is not trusted: it can call only what the page offers."""

import pytest

from tests.widgets.screens import Viewer
from tutor import games
from widgets import Play, Replay


@pytest.fixture
def replay():
    return Viewer(Replay("prometheus"))


def test_only_offered_calls_are_made(replay):
    stepper = replay.root.stepper
    for forged in ("step:-1", "step:5", "__init__:", "go:7"):
        replay.send({"part": stepper.controls.id, "do": forged})
    assert stepper.index == 0
    replay.do("step:1")
    assert stepper.index == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    "value", [None, [], {"a": 1}, "nan", "-5", "1e999 1 1", "9" * 5000], ids=range(7)
)
def test_a_forged_value_does_no_harm(replay, value):
    for call in ("slide:", "resize:"):
        replay.do(call, value=value)
    assert replay.root.stepper.index == 0
    assert all(effect["kind"] != "fail" for effect in replay.effects)


def test_a_fault_gives_a_plain_notice(replay, monkeypatch):
    monkeypatch.setattr(replay.root.stepper.mover, "offer", lambda *_: 1 / 0)
    replay.do("step:1")
    assert replay.effects[-1]["kind"] == "fail"
    assert "Zero" not in replay.effects[-1]["text"]


def test_an_upload_past_the_limit_is_refused_by_name(replay):
    replay.do("open_dialog:open")
    replay.do("upload:", value="<big>.json", buffers=[b" " * (2 * 1024 * 1024 + 1)])
    assert "&lt;big&gt;.json: It is larger than 2 MB" in replay.html


def test_a_step_sends_only_the_parts_that_changed(replay):
    log = replay.root.stepper.log
    replay.do("step:1")
    assert [run.id in replay.sent[-1]["parts"] for run in log.runs] == [True, False, False, False]
    assert replay.root.id not in replay.sent[-1]["parts"]


def test_two_tabs_on_one_game_overwrite_nothing(monkeypatch):
    first = Viewer(Play("prometheus", seed=1))
    first.do("uncover:")
    first.do("click:hand:A:A")
    monkeypatch.setenv("QUERY_STRING", f"saved={first.root.autosave.name}")
    second = Viewer(Play("prometheus"))
    second.do("uncover:")
    for tab, end in ((first, 0), (second, -1)):
        tab.do(f"click:{sorted(tab.root.stepper.board.scene.targets)[end]}")
    kit = games.kit("prometheus")
    kept = {found.body["record"]["chain"] for found in first.root.autosave.listing()}
    assert kept == {kit.write_notation(tab.root.timeline) for tab in (first, second)}
    assert len(kept) == 2


@pytest.mark.parametrize("game", games.NAMES)
def test_every_deal_opens_with_the_hand_covered(game):
    for seed in range(20):
        play = Play(game, seed=seed).root
        assert (play.looking, play.stepper.player) == (None, None)


@pytest.mark.slow
def test_a_capture_needs_no_uncovering():
    play = Play("pyramid", seed=3).root
    for player in (0, 1):
        play.stepper.mover.on_move(player, play.kit.game.moves(play.timeline.state, player)[0])
    play.stepper.go(play.stepper.last)
    assert play.looking is None
    assert play.stepper.board.scene.targets == {"deck:0", "deck:1"}
