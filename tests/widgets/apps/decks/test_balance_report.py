import pytest

from tests.language.pseudo import bypassing_html
from tests.widgets.screens import Viewer, arriving
from tutor import games
from widgets.apps.decks.balance_report import BalanceReport


def simulated(viewer, **form):
    viewer.do("run:", form={"games": "200", **form})
    if job := viewer.root.job:
        job.stop()
        job.result()
        viewer.do("poll:")
    return viewer.html


@pytest.mark.parametrize("game", games.NAMES)
def test_every_rule_can_be_swept_from_the_values_on_offer(game, pseudo):
    viewer = Viewer(BalanceReport(arriving(), games.kit(game)))
    assert not bypassing_html(simulated(viewer))
    for option in games.kit(game).options:
        viewer.do("vary:", value=option.name)
        html = simulated(viewer, values="\n".join(viewer.root.varied.suggested))
        assert not viewer.root.problem and "olympus-balance" in html
        assert not bypassing_html(html)


def test_a_report_names_its_deck_and_rules_and_goes_when_another_deck_is_chosen():
    viewer = Viewer(BalanceReport(arriving(), games.kit("pyramid")))
    html = simulated(viewer, burn="all")
    assert "Deck: Practice deck." in html and "Fire burns: All the plants." in html
    viewer.do("choose:", value="standard")
    assert "olympus-balance" not in viewer.html


@pytest.mark.parametrize(("values", "words"), [("", "from 1 to 50 values"), ("3\n500", "0 to 99")])
def test_values_that_cannot_be_swept(values, words):
    viewer = Viewer(BalanceReport(arriving(), games.kit("prometheus")))
    viewer.do("vary:", value="letters")
    assert words in simulated(viewer, values=values)
