"""Every kind of screen in the course, in the pseudo-language."""

import pytest

from tests.language.pseudo import bypassing, bypassing_html
from tests.widgets.apps.course.tab import TEACHING, Tab, each_game, play_out
from tests.widgets.screens import arriving
from tutor.course import practice
from tutor.course.lesson import Lesson
from widgets.apps.course.assigned import Assigned
from widgets.apps.course.cards.ask import Ask
from widgets.apps.course.cards.guide import Guide
from widgets.apps.course.cards.milestone import Milestone
from widgets.apps.course.course_page import ChapterPage, CheckUpPage, CoursePage, PracticePage
from widgets.shared import person

pytestmark = pytest.mark.usefixtures("pseudo")


class CheckedTab(Tab):
    """It looks for English after every message from the page."""

    def send(self, message, buffers=()):
        super().send(message, buffers)
        html = "".join(shown.html for shown in self.screen.shown.values())
        said = [effect.get("text", "") for effect in self.sent[-1]["effects"]]
        assert not bypassing_html(html, allowed=["Ada"]) + bypassing(*said)


@pytest.mark.slow
@each_game
def test_the_first_chapter_with_hints_mistakes_and_a_guided_game(game):
    tab = CheckedTab(
        ChapterPage(arriving(), game, CoursePage(arriving(), game).course.chapters[0].id)
    )
    for _lesson in tab.root.course.chapters[0].lessons:
        while not isinstance(card := tab.card, Milestone):
            if isinstance(card, Guide):
                play_out(tab)
            elif isinstance(card, Ask):
                for _step in range(3):
                    tab.do("hint:")
                tab.answer()
            while tab.card is card:
                tab.do("tell:1" if "tell:1" in tab.offers else "go_on:")
        tab.do("choose:0")
    tab.do("open:map")


def test_practice_a_repair_and_the_map_that_offers_it():
    tab = CheckedTab(PracticePage(arriving(), "prometheus", "claim"))
    while isinstance(tab.card, Ask):
        tab.hold("scores-face-values")
        tab.do("go_on:")
    tab.do("open:map")
    tab.do("open:repair:scores-face-values,map")
    while not isinstance(tab.card, Milestone):
        if isinstance(tab.card, Ask):
            tab.answer()
        tab.do("go_on:")


@pytest.mark.slow
def test_the_check_up_and_looking_back_at_an_answer():
    tab = CheckedTab(CheckUpPage(arriving(), "prometheus"))
    tab.do("choose:0")
    while isinstance(tab.card, Ask):
        tab.hold("scores-face-values")
    tab.do("review:0")


def test_profiles_and_a_bad_address(monkeypatch):
    monkeypatch.setenv("QUERY_STRING", "at=nowhere")
    person.at(arriving()).rename_profile("Ada")
    tab = CheckedTab(CoursePage(arriving(), "pyramid"))
    tab.do("open:")
    tab.do("delete:")
    assert "<dialog" in tab.html


def test_homework():
    lesson = Lesson("set", "", ("claim",), lambda: practice.series(TEACHING, "claim", 2, 5))
    tab = CheckedTab(Assigned(person.at(arriving()), TEACHING, lesson, "assignment:7", print))
    for step in (1, 0):
        tab.do(f"go:{step}")
        tab.answer("99")
        tab.do("go_on:")
    tab.do("go_on:")
    assert tab.card.stars == 0
