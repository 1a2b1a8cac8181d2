import copy
import os
import pickle
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest
from markupsafe import escape

import tutor
from tests.language.pseudo import bypassing, bypassing_html
from tutor import games

ROOT = Path(__file__).parents[2]


@pytest.fixture(params=games.NAMES)
def match(request):
    return tutor.example(request.param)


def test_a_table_has_a_row_for_each_event_and_its_points_add_up(match):
    rows = match.table()
    assert [(row["kind"], row["rule"], row["text"]) for row in rows] == match.events
    assert len({tuple(row) for row in rows}) == 1
    for name, score in match.scores.items():
        assert sum(row["points"] for row in rows if row["player"] == name) == score
        assert (rows[0][f"score {name}"], rows[-1][f"score {name}"]) == (0, score)


def test_a_view_of_prometheus():
    view = tutor.deal("prometheus", seed=1).edit(path="4325", hand_a="2 2 5", to_move="A").view("A")
    assert (view.hand, view.step, view.traps) == ([2, 2, 5], 5, {5: 3, 9: 1})
    assert view.moves == ["A<", "A>", "2<", "2>", "5<", "5>"]
    assert (view.path[0].face, view.path[0].trap, view.room["straight"]) == ("4", 5, 6)
    assert tutor.load("4").view("A").moves == [] and tutor.load("4").view("B").hand == [None] * 5


def test_a_view_of_the_pyramid_game():
    match = tutor.deal("pyramid", seed=1)
    first, second = match.view("Player 1"), match.view("Player 2")
    match = match.play(first.moves[0], second.moves[0])
    view = match.view("Player 2")
    assert [placed.card for placed in view.pyramids["Player 1"]] == [first.hand[0]]
    assert view.cards[view.hand[0]].strength and view.decks[0][1:] == [None] * 4


@pytest.mark.parametrize("game", games.NAMES)
def test_a_view_is_the_same_whatever_is_hidden(game):
    match = tutor.deal(game, seed=2)
    match = match.play(match.moves()[0])
    kit, name = games.kit(game), list(match.scores)[1]
    other = kit.game.sample(kit.game.view(match._timeline.state, 1), Random(5))
    assert other != match._timeline.state
    twin = tutor.Match(kit, type(match._timeline).begin(kit.game, other))
    assert vars(twin.view(name)) == vars(match.view(name))


def test_a_match_is_copied_and_pickled(match):
    for original in (match, match.at(3), match.edit(), tutor.load("4325B")):
        for clone in (
            copy.copy(original),
            copy.deepcopy(original),
            pickle.loads(pickle.dumps(original)),
        ):
            assert clone == original and hash(clone) == hash(original)
            assert (clone.events, clone.notes) == (original.events, original.notes)
    for value in (
        match.view(),
        match.at(1).hint(seconds=0),
        match.compare(match.at(4)),
        match.events,
    ):
        assert pickle.loads(pickle.dumps(value)) == value


def test_a_pickle_from_another_process_is_an_equal_match(match):
    code = (
        f"import pickle, sys, tutor; pickle.dump(tutor.example({match.game!r}), sys.stdout.buffer)"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "7"}
    made = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, cwd=ROOT, env=environment
    )
    assert pickle.loads(made.stdout) in {match}


def test_a_fault_keeps_its_parts_in_a_pickle():
    with pytest.raises(tutor.BadInput) as caught:
        tutor.load("4<")
    fault = pickle.loads(pickle.dumps(caught.value))
    assert (str(fault), fault.place, fault.rule) == (str(caught.value), "Step 1", "turn")


def test_numpy_values_count_as_pythons():
    n = np.int64
    options = {"players": n(3), "table": np.array([9, 9]), "tiles": {n(2): n(20), n(3): n(9)}}
    match = tutor.deal("prometheus", seed=n(4), **options)
    assert match == tutor.deal("prometheus", 4, players=3, table=9, tiles={"2": 20, "3": 9})
    assert match.play(n(2)).at(n(0)).with_rules(letters=n(5)) == match
    assert match.edit(hand_a=np.array([2, 3])).view("A").hand == [2, 3]
    assert match.hint(seconds=np.float32(0), seed=n(1)) and match.svg(n(400), n(400))
    assert tutor.load(n(4325), players=n(3)) == tutor.load("4325", 3)


def test_honest_shortcuts(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    match = tutor.load("432")
    assert match.play(5) == match.play(["5"]) == tutor.load(b"4325")
    assert tutor.load(match) is match
    assert match.compare("4325A***").accounts[0].total.change == 3
    match.save("~/x.json")
    assert (
        tutor.load(tmp_path / "x.json")
        == tutor.load("~/x.json")
        == tutor.load(Path("~/x.json"))
        == match
    )


def test_players_fills_in_a_record_and_may_not_contradict_it():
    assert len(tutor.load({"game": "prometheus", "chain": "43"}, players=4).scores) == 4
    for record in (tutor.load("43").record(), tutor.example("pyramid").record()):
        assert tutor.load(record, players=2) == tutor.load(record)
        with pytest.raises(tutor.BadInput, match="for 2 players, not 4"):
            tutor.load(record, players=4)


ODD = [None, True, -1, 0.05, float("nan"), 10**30, "", "?", b"?", [], [[None]], {}, {1: 2}, print]
ODD += [np.zeros((2, 2)), range(10**9), Path("nowhere/at/all"), ...]
CALLS = {
    "load": lambda m, odd: tutor.load(odd),
    "load players": lambda m, odd: tutor.load(m.record(), odd),
    "load key": lambda m, odd: tutor.load({**m.record(), "game": odd}),
    "load options": lambda m, odd: tutor.load({**m.record(), "options": odd}),
    "deal": lambda m, odd: tutor.deal(odd),
    "deal seed": lambda m, odd: tutor.deal(m.game, odd),
    "example": lambda m, odd: tutor.example(m.game, odd),
    "best_pyramid": lambda m, odd: tutor.best_pyramid(odd),
    "best_pyramid deck": lambda m, odd: tutor.best_pyramid(["dragon"], odd),
    "simulate": lambda m, odd: tutor.simulate(odd, 1),
    "simulate games": lambda m, odd: tutor.simulate(m.game, odd),
    "simulate seed": lambda m, odd: tutor.simulate(m.game, 1, odd),
    "simulate bots": lambda m, odd: tutor.simulate(m.game, 1, bots=odd),
    "simulate bot": lambda m, odd: tutor.simulate(m.game, 1, bots=[odd, None]),
    "a bot's move": lambda m, odd: tutor.simulate(m.game, 1, bots=lambda view: odd),
    "sweep option": lambda m, odd: tutor.sweep(m.game, odd, [1], 1),
    "sweep values": lambda m, odd: tutor.sweep(m.game, games.kit(m.game).options[0].name, odd, 1),
    "play": lambda m, odd: m.play(odd),
    "play player": lambda m, odd: m.play(m.moves()[0], player=odd),
    "at": lambda m, odd: m.at(odd),
    "view": lambda m, odd: m.view(odd),
    "compare": lambda m, odd: m.compare(odd),
    "hint seconds": lambda m, odd: m.hint(seconds=odd),
    "save": lambda m, odd: m.save(odd),
    "svg": lambda m, odd: m.svg(odd),
}


def refuses_briefly_or_works(call):
    for odd in ODD:
        try:
            call(odd)
        except tutor.BadInput as fault:
            assert len(str(fault)) < 320 and str(fault).count("\n") <= 2, (odd, fault)


@pytest.mark.parametrize("name", CALLS)
def test_an_odd_argument_works_or_gets_a_short_refusal(match, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    refuses_briefly_or_works(lambda odd: CALLS[name](match.at(2), odd))


def test_an_odd_option_or_change_works_or_gets_a_short_refusal(match):
    start, kit = match.at(2), games.kit(match.game)
    for name in [*kit.records.options(start._timeline.start), "nothing"]:
        refuses_briefly_or_works(lambda odd, name=name: tutor.deal(match.game, **{name: odd}))
        refuses_briefly_or_works(lambda odd, name=name: start.with_rules(**{name: odd}))
    changes = "path add hand_a pile to_move players table obstacles swap burn arrange hand_1 deck_1"
    for name in [*changes.split(), "environments", "last_trick", "face"]:
        refuses_briefly_or_works(lambda odd, name=name: start.edit(**{name: odd}))


@pytest.mark.slow
def test_a_page_holds_every_sentence_and_names_no_other_file(match):
    page = match.html()
    assert page.startswith("<!doctype html>") and len(page) < 3_000_000
    assert all(escape(event.text) in page for event in match.events)
    assert " src=" not in page and "http" not in page.replace(
        "http://www.w3.org/2000/svg", ""
    ).replace("http-equiv", "")


def test_no_words_bypass_the_catalogue(match, pseudo):
    assert not bypassing_html(match.at(4).html())
    assert not bypassing(match, match.compare(match.at(3)), *match.with_rules().notes)
