import pytest

from tests.widgets.apps.course.tab import Tab, each_game, opened, play_out
from tests.widgets.screens import arriving
from tutor import games
from tutor.course import catalog
from tutor.course.lesson import Guided
from widgets.apps.course.cards.ask import Ask
from widgets.apps.course.cards.guide import Guide
from widgets.apps.course.cards.milestone import Milestone
from widgets.apps.course.course_page import ChapterPage


@each_game
@pytest.mark.thorough
def test_every_screen_of_the_course_shows_and_leads_to_the_next(game):
    tab = Tab(
        ChapterPage(
            arriving(), game, catalog.course(games.described(game).teaching()).chapters[0].id
        )
    )
    for lesson in tab.root.course.lessons.values():
        assert tab.root.activity.lesson is lesson
        while not isinstance(card := tab.card, Milestone):
            if isinstance(card, Guide):
                play_out(tab)
            elif isinstance(card, Ask):
                tab.answer()
            while tab.card is card:
                tab.do("tell:1" if "tell:1" in tab.offers else "go_on:")
        has_game = any(isinstance(step, Guided) for step in lesson.steps)
        assert tab.card.stars in ((1, 2, 3) if has_game else (3,))
        # A theme's lesson leads first to its puzzles.
        tab.do("choose:1" if lesson.id in tab.root.teaching.themes else "choose:0")
    assert "You have finished the course!" in tab.html


@pytest.mark.parametrize("at", ["lesson:none", "practice:none", "repair:none", "%00", "lesson:"])
def test_a_bad_address_opens_the_map_with_a_message(at, monkeypatch):
    tab = opened("prometheus", at, monkeypatch)
    assert 'role="alert"' in tab.html
    assert "open:checkup" in tab.offers


def test_a_finished_chapter_opens_at_the_map():
    chapter = catalog.course(games.described("prometheus").teaching()).chapters[0]
    tab = Tab(ChapterPage(arriving(), "prometheus", chapter.id))
    for lesson in chapter.lessons:
        assert ChapterPage(arriving(), "prometheus", chapter.id).at == f"lesson:{lesson.id}"
        tab.root.progress.keep(
            f"lesson:{lesson.id}", is_lesson=True, stars=3, step=len(lesson.steps)
        )
    assert ChapterPage(arriving(), "prometheus", chapter.id).at == "map"
