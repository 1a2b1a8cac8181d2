import copy
import multiprocessing
import pickle
from functools import partial
from importlib import import_module

import numpy as np
import pytest

import tutor
from tests.language.pseudo import bypassing_html
from tutor import games


def first(view):
    return view.moves[0]


def never_claims(view):
    return view.moves[-1]


@pytest.mark.parametrize("game", games.NAMES)
def test_a_report_has_a_row_for_each_game_and_its_seed_deals_it_again(game):
    report = tutor.simulate(game, games=np.int64(5), bots=[first, first])
    rows = report.table()
    assert [row["game"] for row in rows] == [1, 2, 3, 4, 5]
    for row in rows:
        match = tutor.deal(game, row["seed"])
        while not match.over:
            match = match.play(first(match.view()))
        assert match.winner == row["winner"]
        assert match.scores == {name: row[f"score {name}"] for name in match.scores}


@pytest.mark.slow
def test_each_bot_sits_in_its_own_seat():
    report = tutor.simulate("prometheus", games=6, bots=[never_claims, "hard"])
    assert report.scores["A"].mean == 0 and report.seats["B"].mean > 0.8
    assert "A was played by “never_claims”." in report._repr_html_()
    assert report == tutor.simulate("prometheus", games=6, bots=[never_claims, "hard"])


def test_there_are_as_many_players_as_bots_unless_the_options_say():
    assert list(tutor.simulate("prometheus", 2, bots=["easy", "medium", None]).seats) == [*"ABC"]
    with pytest.raises(tutor.BadInput, match="each of the 4 players, not 3"):
        tutor.simulate("prometheus", 2, bots=[first] * 3, players=4)


def test_a_bot_s_wrong_move_is_named_and_its_own_error_is_its_own():
    with pytest.raises(tutor.BadInput, match=r"moves: here A, .* It is '9'"):
        tutor.simulate("prometheus", 1, bots=lambda view: "9")
    with pytest.raises(tutor.BadInput, match="one argument"):
        tutor.simulate("prometheus", 1, bots=lambda: "2")
    with pytest.raises(ZeroDivisionError):
        tutor.simulate("prometheus", 1, bots=lambda view: 1 / 0)


def test_progress_shows_only_in_a_long_run(capsys, monkeypatch):
    import_module("ipykernel.zmqshell")  # That alone does not make this a notebook.
    monkeypatch.setattr("tutor.api.progress_bar._QUIET_SECONDS", 600)
    tutor.simulate("prometheus", 3)
    assert not capsys.readouterr().err
    monkeypatch.setattr("tutor.api.progress_bar._QUIET_SECONDS", 0)
    tutor.sweep("prometheus", "letters", [1, 2], 3)
    assert "/6 " in capsys.readouterr().err


def test_a_sweep_is_a_simulation_for_each_value():
    found = tutor.sweep("prometheus", "players", np.arange(2, 5), games=30, seed=3, letters=2)
    for players, row in zip((2, 3, 4), found.table(), strict=True):
        alone = tutor.simulate("prometheus", 30, 3, players=players, letters=2).seats["A"]
        assert (row["players"], row["games"]) == (players, 30)
        assert (row["win A"], row["low A"], row["high A"]) == alone[:3]
        assert (row["win D"] is None) == (players < 4)
    assert "Letters for each player: 2." in found._repr_html_() and "<svg" in found._repr_html_()


def test_a_sweep_checks_every_value_before_it_plays():
    with pytest.raises(tutor.BadInput, match="from 2 to 6"):
        tutor.sweep("prometheus", "players", [2, 9], bots=lambda view: 1 / 0)


def test_decks_can_be_swept_and_two_cards_of_one_name_stay_apart(tmp_path):
    decks = games.with_decks()[1]
    deck = copy.deepcopy(dict(decks.open("standard"))) | {"name": "Twins <b>"}
    cards = next(value for value in deck.values() if isinstance(value, list))
    cards[1]["name"] = cards[0]["name"]
    found = tutor.sweep("pyramid", "deck", ["standard", deck], games=25)
    assert [len(report.pieces) for report in found.reports] == [20, 20]
    assert "Twins &lt;b&gt;" in found._repr_html_()
    assert "Deck: Twins &lt;b&gt;." in found.reports[1]._repr_html_()


@pytest.mark.slow
@pytest.mark.parametrize("game", games.NAMES)
def test_reports_cross_between_processes(game):
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        (report,) = pool.map(partial(tutor.simulate, game, 3, bots=first), [5])
    assert report == tutor.simulate(game, 3, 5, bots=first) == copy.deepcopy(report)
    assert report.widest == tutor.simulate(game, 3, 5, bots=first).widest
    option = games.kit(game).options[-1]
    found = tutor.sweep(game, option.name, list(option.choices), 2)
    assert pickle.loads(pickle.dumps(found))._repr_html_() == found._repr_html_()


@pytest.mark.parametrize("game", games.NAMES)
def test_no_words_bypass_the_catalogue(game, pseudo):
    report = tutor.simulate(game, 30, bots=[first, None])
    assert not bypassing_html(report._repr_html_(), allowed=["first"])
