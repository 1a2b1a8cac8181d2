import pytest

import tutor
from tutor import games
from tutor.lab import rule_change

PYRAMID, PROMETHEUS = games.kit("pyramid"), games.kit("prometheus")


@pytest.mark.parametrize("kit", [PYRAMID, PROMETHEUS], ids=lambda kit: kit.name)
def test_the_same_rules_give_the_same_game(kit):
    for example in kit.examples():
        old = kit.example(example.name).timeline
        replayed = rule_change.replay(kit, old, {})
        assert replayed.timeline.state == old.state
        assert replayed.sentences() == ["This game goes just the same."]


@pytest.mark.parametrize("kit", [PYRAMID, PROMETHEUS], ids=lambda kit: kit.name)
def test_every_option_has_a_control_that_reads_what_it_shows(kit):
    values = kit.records.options(kit.deal(0).start)
    assert {option.name for option in kit.options} == values.keys() - {"deck"}
    for option in kit.options:
        assert option.parse(option.show(values[option.name])) == values[option.name]


def test_the_first_event_that_differs_is_found():
    old = PYRAMID.example().timeline
    replayed = rule_change.replay(PYRAMID, old, {"hierarchy": "magic > fire > water > plant"})
    assert replayed.timeline.frames[replayed.index].event.rule == "trick"
    assert "water beats fire" in replayed.before and "fire beats water" in replayed.now
    assert replayed.timeline.frames[replayed.index].event.turn == 6  # Water first meets fire.


def test_a_move_that_is_no_longer_legal_is_named():
    old = PROMETHEUS.read_notation("4325B***", 3).timeline
    replayed = rule_change.replay(PROMETHEUS, old, {"letters": 0})
    assert PROMETHEUS.write_notation(replayed.timeline) == "4325"
    assert "B" in replayed.illegal and "letter" in replayed.reason
    assert rule_change.changes(PROMETHEUS, old, replayed.timeline) == ["Letters for each player: 0"]


def test_with_fewer_players_no_move_is_skipped():
    changed = tutor.load("4325B***").with_rules(players=2)
    assert changed.played == ["4", "3", "2", "5"]
    assert "no longer legal" in changed.notes[-1] and "A's turn" in changed.notes[-1]


def test_a_change_in_the_count_of_an_edited_position_is_noticed():
    edited = tutor.example("pyramid").edit(swap=["Kraken", "Oak Giant"])
    changed = edited.with_rules(most_tie="last_trick")
    assert changed.winner != edited.winner
    assert changed.notes[0].startswith("Before:") and changed.notes[1].startswith("Now:")


def test_a_game_that_no_longer_crashes_does_not_go_the_same():
    crashed = tutor.load({"game": "prometheus", "options": {"table": 5}, "chain": "555X"})
    for match in (crashed, crashed.edit()):
        assert "just the same" not in match.with_rules(table=9).notes[0]
