import pytest

from tests.widgets.apps.course.tab import Tab, each_game, saved
from tests.widgets.screens import arriving
from widgets.apps.course.cards.ask import Ask
from widgets.apps.course.course_page import CheckUpPage


@pytest.mark.slow
@each_game
def test_the_check_up_survives_a_reload_and_names_the_misreading(game):
    tab = Tab(CheckUpPage(arriving(), game))
    misreading = tab.root.teaching.misreadings[0]
    tab.choose("Start")
    for _ in range(3):
        tab.hold(misreading.name)
    waiting, tab = tab.card.exercise.ref, Tab(CheckUpPage(arriving(), game))
    assert tab.card.exercise.ref == waiting
    while isinstance(tab.card, Ask):
        assert not {"hint:", "explore:"} & tab.offers
        tab.hold(misreading.name)
    assert str(misreading.belief) in tab.html
    assert len(saved()) <= 20
