"""In the pseudo-language, no page shows an English word: all of them come from the catalogue."""

import pytest

from tests.language.pseudo import bypassing, bypassing_html
from tests.serving import wait_for
from tests.widgets.screens import Viewer
from tutor import games
from widgets import Lab, Play, Replay, Rules

pytestmark = [pytest.mark.usefixtures("pseudo"), pytest.mark.parametrize("game", games.NAMES)]


def english_after(page, *calls):
    found = bypassing_html(page.html)
    for call in calls:
        page.do(call)
        found += bypassing_html(page.html)
    return found + bypassing(*(effect.get("text", "") for effect in page.effects))


@pytest.mark.slow
def test_replay(game):
    page = Viewer(Replay(game))
    steps = ["step:1"] * page.root.stepper.last
    assert not english_after(page, *steps, "open_dialog:open", "paste:")


def test_rules(game):
    page = Viewer(Rules(game))
    assert not english_after(page, *(f"turn_to:{name}" for name in page.root.sections))


@pytest.mark.slow
def test_play(game):
    page = Viewer(Play(game, seed=1))
    assert not english_after(page, "uncover:", "ask:")
    wait_for(lambda: page.root.adviser.job.done)
    assert not english_after(page, "poll:", "set_up:")


@pytest.mark.slow
def test_the_lab(game):
    tabs = [f"turn_to:{name}" for name in ("Note", "Coach", "Log", "Moves")]
    tools = ["offer_games:", "offer_rules:", "offer_keeping:", "open_dialog:"]
    page = Viewer(Lab(game))
    explorer = page.root.explorer
    start, first = explorer.stepper.timeline.start, explorer.stepper.timeline.plies[0]
    other = next(
        move for move in explorer.kit.game.moves(start, first.player) if move != first.move
    )
    explorer.commit(*explorer.study.play(explorer.line[0], first.player, other))
    assert not english_after(page, *tabs, *tools, "compare:", "back:", "edit:")
