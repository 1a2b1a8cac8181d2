"""The house rules for magic, and starting from the middle of a round."""

import json
from pathlib import Path
from random import Random

import pytest

import tutor
from tutor.engine.events import Onlooker
from tutor.engine.timeline import Timeline
from tutor.games.pyramid.editor.draft import Draft
from tutor.games.pyramid.kit import KIT
from tutor.games.pyramid.rules import game
from tutor.games.pyramid.rules.state import Magic, Phase, Play
from tutor.pictures.scene import Scene, compose
from widgets.board.mover import Mover

SETUP = {
    "environments": ["satyr", "mandrake", "oak-giant", "cerberus"],
    "hands": [["ivy", "sphinx", "kraken"], ["dragon", "unicorn", "naiad"]],
    "decks": [
        ["phoenix", "hydra", "siren", "dryad", "pegasus"],
        ["salamander", "sea-goat", "minotaur", "bronze-bull", "shapeshifter"],
    ],
}
FIRST = [
    {"card": "ivy", "at": [0, 0], "capture": 1},
    {"card": "dragon", "at": [0, 0], "burn": ["ivy"], "capture": 0},
]
HOUSE = ["swap", "unsettle", "trade"]


def both_play_magic(rule):
    record = {"game": "pyramid", "options": {"magic": rule}, "setup": SETUP, "rounds": [FIRST]}
    return tutor.load(record).play("play sphinx 0,1", "play unicorn 0,1")


def lying(match, player):
    return [
        (placed.card, placed.at, bool(placed.burned)) for placed in match.view().pyramids[player]
    ]


def random_game(seed, options):
    line, rng = KIT.deal(seed, options), Random(seed)
    while movers := game.movers(line.state):
        player = rng.choice(sorted(movers))
        line = line.play(player, rng.choice(game.moves(line.state, player)))
    return line


def test_without_a_house_rule_nobody_is_asked_and_the_apology_is_under_why():
    match = both_play_magic("none")
    assert match.view().phase == "capture" and match.record()["format"] == 1
    assert "could not find" not in match.explain()
    assert "could not find" in KIT.rules_of(match._timeline.frames[-1].event)[-1].text


def test_a_swap_moves_burned_cards_too_and_the_tricks_winner_goes_first():
    match = both_play_magic("swap")
    assert (match.to_move, match.moves()) == (["Player 1"], ["magic ivy sphinx", "magic"])
    swapped = match.play("magic sphinx ivy")
    assert swapped == match.play("magic ivy sphinx")
    assert lying(swapped, "Player 1") == [("ivy", (0, 1), True), ("sphinx", (0, 0), False)]
    record = swapped.play("magic", "capture 0", "capture 1").record()
    assert record["rounds"][1] == [
        {"card": "sphinx", "at": [0, 1], "magic": ["ivy", "sphinx"], "capture": 0},
        {"card": "unicorn", "at": [0, 1], "capture": 1},
    ]


def test_unsettling_moves_the_rivals_cards_only():
    match = both_play_magic("unsettle")
    assert lying(match.play("magic dragon unicorn"), "Player 2")[0] == ("dragon", (0, 1), False)
    with pytest.raises(tutor.BadInput, match="Ivy is not in the other player’s pyramid"):
        match.play("magic ivy dragon")


def test_a_trade_leaves_the_card_on_the_deck_and_both_are_seen():
    view = both_play_magic("trade").play("magic salamander 0").view("Player 2")
    assert (view.decks[0][0], view.seen["Player 1"]) == ("salamander", ["hydra"])
    with pytest.raises(tutor.BadInput, match="Dragon is not in Player 1’s hand"):
        both_play_magic("trade").play("magic dragon 0")


@pytest.mark.parametrize("rule", HOUSE)
def test_nobody_is_asked_when_there_is_nothing_to_exchange(rule):
    idle = 6 if rule == "trade" else 1
    events = [
        frame.event for seed in range(12) for frame in random_game(seed, {"magic": rule}).frames
    ]
    assert {event.turn for event in events if event.kind == "nothing-to-exchange"} == {idle}
    assert idle not in {
        event.turn for event in events if event.kind in ("may-exchange", "may-trade")
    }


@pytest.mark.parametrize("rule", HOUSE)
def test_each_event_has_a_picture_that_moves_and_a_move_takes_two_clicks_in_either_order(rule):
    line = both_play_magic(rule)._timeline
    move = game.moves(line.state, 0)[0]
    for way in (1, -1):
        made = []
        mover = Mover(KIT, lambda player, move, made=made: made.append(move))
        mover.offer(game.view(line.state, 0), 0)
        for region in KIT.gestures.clicks(line.state, 0, move)[::way]:
            mover.click(region)
        assert made == [move]
    for event, view in list(line.play(0, move).play(1, Magic()).all_seen(Onlooker.PUBLIC))[-4:]:
        assert compose(KIT.artist, view, Scene(360, 400, event, moving=True)).sprites


def test_a_record_may_not_use_magic_that_was_not_offered():
    first = [{**FIRST[0], "magic": ["ivy", 0]}, FIRST[1]]
    with pytest.raises(tutor.BadInput, match="Round 1, Player 1: Only a player who played magic"):
        tutor.load({"game": "pyramid", "setup": SETUP, "rounds": [first]})


@pytest.mark.slow
@pytest.mark.parametrize("rule", ["none", *HOUSE])
def test_an_unchanged_edit_at_any_move_goes_on_as_the_game_did_and_is_recorded(rule):
    for seed in range(3):
        whole = random_game(seed, {"magic": rule})
        for made in range(len(whole.plies)):
            line = Timeline.begin(game, Draft.of(whole.cut(made).state).check())
            assert KIT.records.read(KIT.records.write(line), None).timeline == line
            for ply in whole.plies[made:]:
                line = line.play(*ply)
            assert game.scores(line.state) == game.scores(whole.state)
            assert KIT.records.read(KIT.records.write(line), None).timeline == line


def test_the_round_follows_an_edited_card():
    start = tutor.load({"game": "pyramid", "setup": SETUP})
    burning = start.play("play ivy 0,0", "play dragon 0,0")
    assert burning.edit().moves() == ["burn ivy", "burn"]
    assert burning.edit(swap=["dragon", "naiad"]).view().phase == Phase.CAPTURE.value
    waiting = start.play("play ivy 0,0").edit(swap=["ivy", "kraken"])
    assert waiting._timeline.state.committed == (Play("kraken", (0, 0)), None)


def test_the_frozen_sample_opens():
    record = json.loads((Path(__file__).parents[3] / "samples/pyramid-record-3.json").read_text())
    assert tutor.load(record).record() == record
