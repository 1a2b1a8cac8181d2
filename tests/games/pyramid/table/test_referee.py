import pytest

from tests.games.pyramid.table.players import answer_for, played, sat
from tutor.engine.events import Onlooker
from tutor.games.pyramid.coach.arrangement import best_pyramid
from tutor.games.pyramid.formats import records
from tutor.games.pyramid.kit import KIT
from tutor.games.pyramid.rules import game
from tutor.games.pyramid.table.referee import PyramidReferee
from tutor.games.refereeing import Table
from tutor.pictures.scene import Scene

REFEREE = PyramidReferee()


@pytest.mark.slow
@pytest.mark.parametrize("way", ["score", "follow"])
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"burn": "all", "most_tie": "last_trick"},
        {"magic": "swap", "most_tie": "last_trick"},
        {"magic": "unsettle"},
        {"magic": "trade"},
    ],
)
def test_a_game_from_the_table_scores_as_it_did_when_it_was_played(way, options):
    for seed in range(12):
        line = played(seed, options)
        sitting = sat(way, line, {**options, "names": ["Ana", "Ben"]})
        assert game.scores(sitting.view) == game.scores(line.state), seed
        again = records.read(records.write(sitting.timeline), None).timeline
        assert again == sitting.timeline
        assert game.scores(records.playable(again, seed).state) == game.scores(line.state)


@pytest.mark.slow
def test_scoring_takes_at_most_22_taps_with_the_one_that_begins_it():
    taps = [1 + len(sat("score", played(seed)).entries) for seed in range(100)]
    assert max(taps) <= 22


def test_a_game_that_is_half_followed_can_be_dealt_and_played_on():
    line, sitting = played(3), REFEREE.sit(Table("follow", {}, {}))
    while sitting.question:
        if sitting.timeline:
            again = records.read(records.write(sitting.timeline), None).timeline
            dealt = records.playable(again, 0)
            assert dealt.state.pyramids == sitting.view.pyramids
            assert game.moves(dealt.state, min(game.movers(dealt.state)))
        answers = {
            **sitting.table.answers,
            sitting.question.slot: answer_for(sitting.question, line),
        }
        sitting = REFEREE.sit(sitting.table._replace(answers=answers))


def test_a_round_is_told_with_the_names():
    envs = dict(
        zip((f"environment:{n}" for n in "1234"), ["ivy", "siren", "naiad", "hydra"], strict=True)
    )
    answers = {**envs, "card:0:1": "dragon", "card:1:1": "dryad", "burn:dragon": "burn dryad"}
    said = " ".join(REFEREE.sit(Table("follow", {"names": ["Ana", "Ben"]}, answers)).said)
    assert said.startswith("Ana wins the trick: Dragon is fire, and fire beats plant.")
    assert "Dragon burns Dryad." in said
    assert "Ben lost with a plant, and so may take from either deck too." in said


def test_correcting_a_card_to_one_that_lies_elsewhere_asks_for_that_place_again():
    table = sat("score", played(1)).table
    answers = REFEREE.answer(table.answers, "card:0:1", table.answers["card:1:4"])
    assert REFEREE.sit(table._replace(answers=answers)).question.slot == "card:1:4"


def test_each_player_sees_the_best_pyramid_from_their_own_cards():
    line = next(
        match
        for match in map(played, range(50))
        if not any(c.burned for c in match.state.pyramids[0])
    )
    words, plan = REFEREE.afterthoughts(line)[0]
    cards = [placed.card for placed in line.state.pyramids[0]]
    assert str(best_pyramid(cards).points) in words
    shown = {label for row in plan.rows for _slot, label in row}
    assert shown == {line.state.deck[card].name for card in cards}


@pytest.mark.slow
@pytest.mark.parametrize("size", [(348, 334), (931, 626)])
def test_no_picture_or_sentence_of_a_named_game_calls_anyone_player_1(size):
    line = sat("follow", played(2), {"names": ["Ana", "Ben"]}).timeline
    for event, view in line.all_seen(Onlooker.PUBLIC):
        shown = KIT.svg(view, Scene(*size, event, moving=True)) + KIT.narrator.tell(event, view)
        assert "Player" not in shown
        assert ">P1" not in shown
