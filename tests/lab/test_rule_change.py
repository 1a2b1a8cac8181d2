import pytest

import tutor
from tutor import games
from tutor.coach.continuing import play_on
from tutor.games.pyramid.rules.state import Magic
from tutor.lab import rule_change

PYRAMID, PROMETHEUS = games.kit("pyramid"), games.kit("prometheus")
SEED = 0
"""Of a deal in which magic comes into play after the first round."""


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


def with_magic(house_rule, uses_it):
    """A whole game in which magic is offered, and is always used or always declined."""
    line = PYRAMID.deal(SEED, {"magic": house_rule})
    while movers := PYRAMID.game.movers(line.state):
        moves = PYRAMID.game.moves(line.state, min(movers))
        line = line.play(min(movers), Magic() if Magic() in moves and not uses_it else moves[0])
    return line


@pytest.mark.parametrize("house_rule", ["swap", "unsettle", "trade"])
def test_a_declined_choice_that_is_no_longer_offered_is_passed_over(house_rule):
    old = with_magic(house_rule, uses_it=False)
    replayed = rule_change.replay(PYRAMID, old, {"magic": "none"})
    assert len(replayed.timeline.plies) < len(old.plies) == replayed.used
    assert replayed.timeline.state.pyramids == old.state.pyramids and not replayed.illegal
    assert replayed.now == "Nothing happens here."
    used = rule_change.replay(PYRAMID, with_magic(house_rule, uses_it=True), {"magic": "none"})
    assert "no longer legal" in used.sentences()[-1]


@pytest.mark.parametrize("house_rule", ["swap", "unsettle", "trade"])
def test_a_new_choice_is_not_called_an_illegal_move(house_rule):
    old = with_magic("none", uses_it=False)
    replayed = rule_change.replay(PYRAMID, old, {"magic": house_rule})
    assert not replayed.illegal and "a choice that the old game" in replayed.sentences()[-1]
    assert replayed.before == "Nothing happens here." and " may " in replayed.now
    line, chosen = play_on(games.coach(PYRAMID), replayed.timeline, old, replayed.used)
    assert isinstance(line.plies[chosen[0]].move, Magic)
    assert PYRAMID.game.result(line.state)
