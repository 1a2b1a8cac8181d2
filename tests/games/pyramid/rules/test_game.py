"""Whole games from a separate referee program, then the rulings and options that they leave out."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from tutor.engine.events import Onlooker, Refused
from tutor.errors import BadInput
from tutor.games.pyramid.exercises.positions import read_position
from tutor.games.pyramid.formats.option_fields import OPTIONS
from tutor.games.pyramid.kit import KIT
from tutor.games.pyramid.rules import game, scoring
from tutor.games.pyramid.rules.options import read_options
from tutor.games.pyramid.rules.state import HIDDEN, Burn, Capture, Copy, Phase, Play, Restore

CASES = json.loads((Path(__file__).parents[1] / "cases.json").read_text(encoding="utf-8"))
COPIER = {"enhancers": [{"kind": "copy"}]}
RIVAL = "dragon salamander phoenix / minotaur satyr / oak-giant"


def at(**position):
    return read_position(position)


def kinds(line):
    return [frame.event.kind for frame in line.frames]


def refusal(line, player, move):
    with pytest.raises(Refused) as caught:
        line.play(player, move)
    return caught.value.rule, KIT.narrator.refusal(caught.value, line.state)


@pytest.mark.parametrize("case", CASES)
def test_a_refereed_game_comes_out_exactly(case):
    line = KIT.records.read(case["record"], None).timeline
    assert KIT.records.summary(line) == {"over": True, **case["want"]}
    points = Counter()
    for event, _ in line.frames:
        points[event.player] += event.points
    assert [points[0], points[1]] == case["want"]["scores"]


@pytest.mark.parametrize("case", CASES[::4])
def test_the_quick_ways_agree_with_the_explained_ones(case):
    line = KIT.records.read(case["record"], None).timeline
    state = line.start
    for number, ply in enumerate(line.plies, 1):
        state = game.after(state, *ply)
        assert state == line.cut(number).state
        for pyramid in (scoring.creatures(state.deck, laid) for laid in state.pyramids):
            assert scoring.total(pyramid) == sum(scoring.tally(pyramid, a).points for a in pyramid)


def test_each_card_of_the_count_is_a_turn_of_its_own():
    line = KIT.records.read(CASES[0]["record"], None).timeline
    counted = {
        (e.turn, e.facts["card"]) for e, _ in line.frames if e.turn > 8 and "card" in e.facts
    }
    assert len(counted) == len({turn for turn, _ in counted}) == 12


@pytest.mark.parametrize(
    ("one", "free"),
    [
        ("", [(0, 0)]),
        ("kraken", [(0, -1), (0, 1)]),
        ("kraken naiad", [(0, -2), (0, 1), (1, -1)]),
        ("kraken naiad / siren", [(0, -2), (0, 1)]),
        ("kraken naiad hydra", [(1, -1), (1, 0)]),
        ("kraken naiad hydra / siren ivy", [(2, -1)]),
    ],
)
def test_the_places_for_the_next_card(one, free):
    assert sorted({move.at for move in game.moves(at(one=one).state, 0)}) == free


@pytest.mark.parametrize(
    ("one", "place", "words"),
    [
        ("", (0, 1), "middle of the base"),
        ("", (1, 0), "nothing to rest on"),
        ("kraken", (0, 0), "already a card"),
        ("kraken", (0, 2), "no gap"),
        ("kraken naiad", (1, 0), "two cards under it"),
        ("kraken naiad hydra", (0, 2), "it is full"),
    ],
)
def test_a_wrong_place_is_refused_with_its_reason(one, place, words):
    rule, says = refusal(at(one=one, hands=["ivy", ""]), 0, Play("ivy", place))
    assert rule == "place"
    assert words in says


@pytest.mark.parametrize(("one", "two", "last", "winner"), [("", "", 0, 0), ("ivy", "satyr", 1, 1)])
def test_a_tied_trick_goes_to_the_last_winner(one, two, last, winner):
    change = {"hydra": {"strength": 17}}
    line = at(one=f"{one} kraken!", two=f"{two} hydra!", last_trick=last, change=change)
    assert line.state.tricks == (winner,)


def test_the_hierarchy_may_be_a_cycle():
    cycle = {"magic": ["water", "fire", "plant"], "water": ["fire"], "fire": ["plant"]}
    cycle["plant"] = ["water"]
    assert at(one="kraken!", two="ivy!").state.tricks == (0,)
    assert at(one="kraken!", two="ivy!", options={"hierarchy": cycle}).state.tricks == (1,)
    option = OPTIONS[0]
    assert option.parse(option.show(cycle)) == cycle
    assert option.parse("Fire, water, plant, magic") == ["fire", "water", "plant", "magic"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"hierarchy": "magic > water > fire"}, "either that magic beats plant"),
        ({"hierarchy": "magic > water > fire > plant, plant > water"}, "either that water beats"),
        ({"hierarchy": ["magic", "water", "fire", "stone"]}, '"stone" is not a type'),
        ({"hierarchy": 3}, "list the four types"),
        ({"burn": "two"}, 'Option "burn": This should be one or all'),
        ({"burns": "all"}, "no such option"),
    ],
)
def test_a_bad_option_says_why(options, words):
    with pytest.raises(BadInput, match=words):
        read_options(options)


def test_fire_burns_one_plant_or_by_option_all():
    table = {"one": "phoenix dragon!", "two": "ivy dryad!"}
    assert game.moves(at(**table).state, 0) == [Burn(("ivy",)), Burn(("dryad",)), Burn()]
    assert "only one plant" in refusal(at(**table), 0, Burn(("ivy", "dryad")))[1]
    line = at(**table, options={"burn": "all"})
    assert game.moves(line.state, 0) == [Burn(("ivy", "dryad")), Burn()]
    assert game.scores(line.play(0, Burn(("ivy", "dryad"))).state)[1] == 0
    assert "all the plants or none" in refusal(line, 0, Burn(("ivy",)))[1]


@pytest.mark.parametrize(
    ("card", "words"),
    [("sphinx", "not a plant"), ("ivy", "already burned"), ("satyr", "not in the other player")],
)
def test_what_cannot_burn(card, words):
    line = at(one="satyr phoenix dragon!", two="(ivy) sphinx dryad!")
    assert refusal(line, 0, Burn((card,)))[0] == "burn"
    assert words in refusal(line, 0, Burn((card,)))[1]


def test_water_restores_only_what_burned_in_an_earlier_round():
    table = {"one": "(ivy) (satyr) dryad / kraken!", "two": "phoenix cerberus sphinx / dragon!"}
    line = at(**table).play(1, Burn(("dryad",)))
    assert game.moves(line.state, 0) == [Restore(("ivy",)), Restore(("satyr",)), Restore()]
    assert "this very round" in refusal(line, 0, Restore(("dryad",)))[1]
    line = at(**table, options={"restore": "all"}).play(1, Burn(("dryad",)))
    assert game.moves(line.state, 0) == [Restore(("ivy", "satyr")), Restore()]
    line = at(one="dryad kraken!", two="phoenix dragon!").play(1, Burn(("dryad",)))
    assert kinds(line)[-1] == "burned-just-now"


def test_the_tricks_winner_chooses_first():
    line = at(one="satyr cerberus!", two="dryad dragon!")
    assert refusal(line, 0, Burn(("dryad",)))[0] == "choice-order"
    assert game.movers(line.play(1, Burn()).state) == {0}
    assert "choice-order" in line.frames[-1].event.also
    assert (
        "choice-order" not in at(one="satyr cerberus!", two="sphinx dragon!").frames[-1].event.also
    )


def test_a_plant_that_has_just_burned_may_take_the_card_just_uncovered():
    line = at(one="dryad!", two="dragon!", decks=["ivy kraken", "sphinx"])
    line = line.play(1, Burn(("dryad",))).play(1, Capture(0)).play(0, Capture(0))
    assert line.state.hands[0][-1] == "kraken"
    line = at(one="siren!", two="sphinx!").play(1, Capture(0))
    assert refusal(line, 0, Capture(0))[0] == "capture"


def test_a_restored_plant_claims_an_environment():
    line = at(one="(ivy) dryad kraken!", two="dragon phoenix sphinx!", environments="marsh")
    line = line.play(0, Restore(("ivy",))).play(1, Capture(0)).play(0, Capture(1))
    assert line.state.owners == (0,)


@pytest.mark.parametrize(
    ("rule", "place", "owner"),
    [("nobody", "highlands", None), ("last_trick", "highlands", 1), ("last_trick", "delta", None)],
)
def test_a_tied_crown(rule, place, owner):
    one = "unicorn bronze-bull (dryad) / sphinx pegasus / mandrake"
    two = "dragon salamander phoenix / minotaur (satyr) / (oak-giant)"
    line = at(one=one, two=two, environments=place, last_trick=1, options={"most_tie": rule})
    assert line.state.owners == (owner,)


def test_copiers_take_turns_and_cannot_copy_each_other_or_a_burned_card():
    one = "shapeshifter kraken naiad / (dryad) sphinx / siren"
    change = {"kraken": COPIER, "dragon": COPIER}
    line = at(one=one, two=RIVAL, change=change, last_trick=1)
    assert line.state.todo[0][1:] == (1, "dragon")
    line = line.play(1, Copy("dragon", "satyr"))
    assert [move.card for move in game.moves(line.state, 0)] == ["naiad", "sphinx", "siren"]
    for card, words in ("kraken", "is a copier"), ("dryad", "is burned"), ("satyr", "is not in"):
        assert words in refusal(line, 0, Copy("shapeshifter", card))[1]


def test_a_copiers_condition_is_judged_before_any_copying():
    needs = {**COPIER, "conditions": [{"kind": "at_least", "count": 2, "of": "plant"}]}
    line = at(
        one="shapeshifter kraken naiad / dryad sphinx / siren", two=RIVAL, change={"kraken": needs}
    )
    line = line.play(0, Copy("shapeshifter", "dryad"))
    assert line.state.phase is Phase.OVER
    (blocked,) = (frame for frame in line.frames if frame.event.kind == "copy-blocked")
    assert "but there is only Dryad" in KIT.narrator.tell(*blocked)


def test_a_copy_counts_for_crowns_and_claims_nothing():
    one = "shapeshifter kraken pegasus / dryad unicorn / mandrake"
    two = "dragon siren phoenix / minotaur satyr / oak-giant"
    line = at(one=one, two=two, environments="lagoon delta").play(0, Copy("shapeshifter", "kraken"))
    assert line.state.owners == (None, 0)


def test_a_copier_with_nothing_to_copy_stays_as_it_is():
    one = "shapeshifter (ivy) (dryad) / (mandrake) kraken / naiad"
    line = at(one=one, two=RIVAL, change={"kraken": COPIER, "naiad": COPIER})
    assert kinds(line).count("nothing-to-copy") == 3
    assert game.scores(line.state)[0] == 2 + 17 + 4


def test_a_view_remembers_captures_but_not_whether_one_was_played():
    line = at(one="siren!", two="sphinx!", hands=["ivy dryad", "satyr hydra"], decks=["kraken", ""])
    line = line.play(1, Capture(0)).play(0, Capture(1))
    played = [line.play(1, Play(card, (0, 1))).state for card in ("kraken", "satyr")]
    view, other = (game.view(state, 0) for state in played)
    assert view == other
    assert (view.hands[1], view.seen[1]) == ((HIDDEN,) * 3, ("kraken",))
    worlds = [game.sample(view, Random(seed)) for seed in range(30)]
    assert all(
        "kraken" in world.hands[1] and world.committed[1].card in world.hands[1] for world in worlds
    )
    assert len({world.committed[1].card for world in worlds}) > 5
    assert all(
        set(deck[1:]) == {HIDDEN} for deck in game.view(played[0], Onlooker.OPEN_HANDS).decks
    )
