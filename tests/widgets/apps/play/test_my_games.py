"""No saved game goes unless its player asks."""

import time
from random import Random

import pytest

from tests.widgets.apps.play.test_play_page import move
from tests.widgets.screens import Viewer
from tutor.store.people import documents
from widgets import Play


def saved(play):
    return {document.name for document in play.autosave.saved()}


def played(seed):
    play = Play("prometheus", seed=seed).root
    move(play, -1)
    return play


@pytest.mark.slow
def test_whatever_else_is_done_every_game_with_a_move_stays(monkeypatch):
    rng, kept = Random(0), set()
    for seed in range(70):
        now = time.time() + rng.randint(-9999, 9999)
        with monkeypatch.context() as clock:
            clock.setattr(documents.time, "time", lambda now=now: now)
            play = Play("prometheus").root
            if rng.random() < 0.4:
                play = played(seed)
                kept.add(play.autosave.name)
            elif rng.random() < 0.5:
                play.set_up()
                play.inside.deal({})
        assert saved(play) == kept
    assert len(kept) > 21
    page = Viewer(Play("prometheus"))
    page.do("my_games:")
    page.do("more:")
    assert {entry.name for entry in page.root.inside.shown} == kept


def test_at_the_limit_a_new_game_is_refused_and_says_so(monkeypatch):
    monkeypatch.setattr(documents, "MAX_OF_A_KIND", 3)
    kept = {played(seed).autosave.name for seed in range(3)}
    page = Viewer(Play("prometheus", seed=9))
    with page.screen.changing():
        move(page.root, -1)
    assert saved(page.root) == kept
    assert any("Not saved. You can keep 3" in effect.get("text", "") for effect in page.effects)


@pytest.mark.parametrize("is_open", [False, True])
def test_the_list_shows_the_date_the_opponent_and_the_result_and_deletes_after_asking(
    monkeypatch, is_open
):
    monkeypatch.setenv("QUERY_STRING", "computer=easy")
    other, play = played(1).autosave.name, played(2)
    while play.mover is not None:
        move(play)
    name = play.autosave.name
    monkeypatch.setenv("QUERY_STRING", f"saved={name if is_open else other}")
    page = Viewer(Play("prometheus"))
    page.do("my_games:")
    finished, unfinished = page.root.inside.entries
    won = play.kit.game.result(play.timeline.state).winner == 0
    assert (finished.result, unfinished.result) == (
        "You won" if won else "You lost",
        "Not finished",
    )
    assert finished.opponents.startswith("Against ") and time.strftime("%Y") in finished.day
    page.do(f"ask_to_delete:{name}")
    assert saved(play) == {name, other}
    page.root.inside.delete(name)
    assert saved(play) == {other}
    assert bool(page.root.timeline.plies) != is_open
