import re
from urllib.parse import urlencode

import pytest

from tests.serving import wait_for
from tests.widgets.screens import Viewer
from tutor import games
from widgets import Lab, Play, Replay
from widgets.apps.lab.playing_out import PlayingOut


def address(page):
    query = {}
    for effect in page.effects:
        query |= effect.get("query", {})
    return urlencode({key: value for key, value in query.items() if value is not None})


def reloaded(page, monkeypatch):
    monkeypatch.setenv("QUERY_STRING", address(page))
    return Viewer(Lab(page.root.kit.name)).root.explorer


def test_words_are_saved_as_they_are_typed_and_undone_as_one(monkeypatch):
    page = Viewer(Lab("prometheus"))
    page.do("turn_to:Note")
    for typed in ("Go", "Good"):
        page.do("annotate:", form={"comment": typed})
    page.do("offer_keeping:")
    for typed in ("Mi", "Mine"):
        page.do("retitle:", value=typed)
    again = reloaded(page, monkeypatch)
    assert (again.study.title, again.study.nodes[again.current].comment) == ("Mine", "Good")
    assert len(page.root.explorer.past) == 2


def wait_for_coach(page):
    thinker = page.root.asides.top
    wait_for(lambda: thinker.job.done)
    page.send({"part": thinker.id, "do": "poll:"})


@pytest.mark.slow
def test_a_tile_that_the_game_never_draws_is_shown_in_a_new_deal():
    page = Viewer(Lab("prometheus"))
    page.do("offer_rules:")
    page.do("change_rules:", form={"tiles": "12 of 2, 12 of 3, 12 of 4, 12 of 5, 12 of 6"})
    assert "just the same" in page.html and "first difference" not in page.html
    page.do("deal:")
    wait_for_coach(page)
    kit, line = page.root.kit, page.root.explorer.stepper.timeline
    assert kit.game.result(line.state) and page.root.asides.top is None
    assert 6 in line.start.pile[:30] + sum(line.start.hands, ())


@pytest.mark.slow
def test_a_clear_change_is_told_with_its_direction():
    page = Viewer(Lab("prometheus"))
    page.do("offer_rules:")
    page.do("change_rules:", form={"letters": "0"})
    while "data-effect" not in page.html:
        wait_for_coach(page)
    assert re.search(r"The highest score: from [1-9]\.\d to 0\.0\.", page.html)


def test_a_changed_rule_says_when_the_game_first_differs():
    page = Viewer(Lab("pyramid"))
    page.do("offer_rules:")
    page.do("change_rules:", form={"hierarchy": "magic > fire > water > plant"})
    if isinstance(page.root.asides.top, PlayingOut):
        wait_for_coach(page)
    assert "The first difference: Round 6" in page.html and "Watch a new deal" not in page.html
    page.do("close_all:")


def test_a_reload_after_using_a_position_shows_that_position(monkeypatch):
    page = Viewer(Lab("pyramid"))
    page.do(f"go:{page.root.explorer.stepper.last}")
    page.do("edit:")
    page.do("finish:")
    again = reloaded(page, monkeypatch)
    assert again.state == page.root.explorer.state and not again.stepper.timeline.plies


@pytest.mark.parametrize("game", games.NAMES)
def test_an_unchanged_position_can_always_be_used(game):
    kit = games.kit(game)
    editor = games.editor(kit)
    for example in kit.examples():
        timeline = kit.records.playable(kit.example(example.name).timeline, 0)
        for plies in range(len(timeline.plies) + 1):
            checked = editor.check(editor.begin(timeline.cut(plies).state))
            assert not isinstance(checked, list), (example.name, plies, checked)


def test_open_takes_each_of_our_own_addresses():
    play = Viewer(Play("prometheus")).root
    play.stepper.mover.on_move(0, play.kit.game.moves(play.timeline.state, 0)[-1])
    kit, replay = play.kit, Viewer(Replay("prometheus"))
    last = kit.examples()[-1].name
    for query, timeline in {
        f"saved={play.autosave.name}": play.timeline,
        f"example={last}&event=3": kit.example(last).timeline,
        "chain=4325&players=2": kit.read_notation("4325", 2).timeline,
    }.items():
        replay.do("open_dialog:open")
        replay.do(
            "paste:", form={"text": f"http://tutor/voila/render/prometheus/lab.ipynb?{query}"}
        )
        assert replay.root.stepper.timeline.state == timeline.state


def test_using_an_unchanged_position_in_mid_round_keeps_the_burn_and_the_captures():
    page = Viewer(Lab("pyramid"))
    explorer = page.root.explorer
    kinds = [frame.event.kind for frame in explorer.stepper.timeline.frames]
    page.do("slide:", value=str(kinds.index("may-burn")))
    before = explorer.state
    page.do("edit:")
    page.do("finish:")
    assert explorer.state.todo == before.todo
    assert [task.phase.value for task in before.todo] == [
        "burn",
        "burn",
        "capture",
        "capture",
        "claim",
    ]
