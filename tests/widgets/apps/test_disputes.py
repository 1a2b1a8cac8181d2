import pytest

from tests.widgets.screens import Viewer
from tutor import games
from widgets import Replay, Rules


def test_a_faulty_chain_opens_at_its_fault_and_can_be_mended(monkeypatch):
    monkeypatch.setenv("QUERY_STRING", "chain=35C32B4342C***32")
    page = Viewer(Replay("prometheus"))
    assert "C earns 2 markers here, not 3" in page.html
    assert [mark.region for mark in page.root.stepper.board.scene.marks] == ["step:11"]
    page.do("open_dialog:open")
    assert ">35C32B4342C***32</textarea>" in page.html
    page.do("mend:")
    assert len(page.root.stepper.timeline.state.path) == 15
    assert "not 3" not in page.html


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "words", "wanted"),
    [
        ("prometheus", "tie", {"winner", "no-score"}),
        ("prometheus", "draw", {"winner", "no-score", "draw"}),
        ("prometheus", "EDGE", {"crash", "table"}),
        ("prometheus", "off the table", {"crash", "blocked-markers"}),
        ("prometheus", "what if it is a tie?", {"winner"}),
        ("pyramid", "tie", {"score-tie", "most-tie", "trick-tie"}),
        ("pyramid", "draw", {"score-tie", "capture"}),
        ("pyramid", "next to", {"adjacent"}),
    ],
)
def test_the_search_knows_a_players_words(game, words, wanted):
    page = Viewer(Rules(game))
    page.do("find:", value=words)
    assert wanted <= {entry.rule.id for entry in page.root.entries}


def test_a_search_that_finds_nothing_says_so_and_a_section_ends_it():
    page = Viewer(Rules("prometheus"))
    for words in ("<zebra>", "?!"):
        page.do("find:", value=words)
        assert "No rule has those words" in page.html
        assert "<zebra>" not in page.html
    page.do("turn_to:The end")
    assert (page.root.asked, page.root.entries[0].rule.id) == ("", "crash")


@pytest.mark.parametrize("game", games.NAMES)
def test_every_rule_has_a_position_with_a_move_to_make(game):
    kit = games.kit(game)
    assert all(kit.game.movers(kit.trial(rule).state) for rule in kit.rules)
    page = Viewer(Rules(game))
    page.do(f"try_out:{page.root.entries[0].rule.id}")
    stepper = page.root.trial.stepper
    while not stepper.timeline.plies:
        page.do(f"click:{min(stepper.board.scene.targets - set(stepper.mover.picked))}")
    page.do("again:")
    assert not stepper.timeline.plies
