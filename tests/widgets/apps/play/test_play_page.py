import pytest

from tests.widgets.screens import Viewer
from tutor import games
from widgets import Play

each_game = pytest.mark.parametrize("game", games.NAMES)


def move(play, choice=0):
    play.stepper.go(play.stepper.last)
    player = play.mover
    play.stepper.mover.on_move(player, play.kit.game.moves(play.timeline.state, player)[choice])


@each_game
def test_coming_back_finds_the_same_deal_even_before_a_move(game):
    first = Viewer(Play(game)).root
    assert Play(game).root.timeline == first.timeline
    move(first)
    assert Play(game).root.timeline == first.timeline
    assert not Play(game, seed=1).root.timeline.plies


def test_asking_for_the_computer_does_not_resume_a_game_between_people(monkeypatch):
    move(Play("prometheus", seed=1).root)
    monkeypatch.setenv("QUERY_STRING", "computer=easy")
    assert not Play("prometheus").root.timeline.plies


@each_game
def test_trying_again_keeps_the_finished_game_and_lists_both(game):
    page = Viewer(Play(game, seed=1))
    play = page.root
    while play.mover is not None:
        move(play)
    finished, name = play.timeline, play.autosave.name
    play.aftermath.review()
    play.asides.top.retry(2)
    assert len(play.timeline.plies) == 2
    page.do("my_games:")
    assert [entry.moves for entry in play.inside.entries] == [2, len(finished.plies)]
    page.do(f"resume:{name}")
    assert play.timeline.plies == finished.plies


@pytest.mark.parametrize("call", ["lab:", "save_record:"])
def test_between_people_the_hands_are_not_given_away_unasked(call):
    page = Viewer(Play("pyramid", seed=1))
    page.do(call)
    assert not [effect for effect in page.effects if effect["kind"] in ("go", "download")]
    page.do("agreed:")
    assert page.effects[-1]["kind"] in ("go", "download")


def test_a_trick_is_revealed_with_every_hand_covered():
    for seed in range(6):
        play = Play("pyramid", seed=seed).root
        for _ in range(2):
            play.uncover()
            move(play)
        assert play.looking is None


@each_game
def test_a_move_plays_itself_out_and_the_computer_then_moves(game, monkeypatch):
    monkeypatch.setenv("QUERY_STRING", "computer=easy&seed=1")
    page = Viewer(Play(game))
    play = page.root
    with page.screen.changing():
        move(play, 1)
    while play.mover != 0 or not play.is_now:
        if play.is_now:
            play.computer.job.result()
        page.do("poll:" if play.is_now else "tick:")
        assert play.is_now or "data-every" in page.html
    assert {ply.player for ply in play.timeline.plies} == {0, 1}


def test_a_fault_in_a_rule_is_named_as_the_form_names_it():
    page = Viewer(Play("prometheus", seed=1))
    page.do("set_up:")
    page.do("deal:", form={"hand_size": "99"})
    label = next(option.label for option in page.root.kit.options if option.name == "hand_size")
    assert page.root.inside.problem == f"{label}: This should be from 1 to 20."
