import pytest

from tests.widgets.apps.course.tab import each_game, opened
from tutor import games
from tutor.course import catalog
from widgets.apps.course.cards.ask import Ask
from widgets.apps.course.cards.milestone import Milestone


@pytest.mark.slow
@each_game
def test_an_exam_gives_no_help_until_its_end(game, monkeypatch):
    lessons = catalog.course(games.described(game).teaching()).lessons.values()
    exam = next(lesson for lesson in lessons if lesson.exam)
    slip = next(task for task in exam.exercises if task.exposes)
    tab = opened(game, f"lesson:{exam.id}", monkeypatch)
    while not isinstance(tab.card, Milestone):
        if isinstance(tab.card, Ask):
            assert not {"hint:", "explore:", "go:0"} & tab.offers
            assert "track-step right" not in tab.html
            tab.hold(slip.exposes[0] if tab.card.exercise is slip else "")
        else:
            tab.do("go_on:" if "go_on:" in tab.offers else "tell:1")
    assert f"{len(exam.exercises) - 1} of {len(exam.exercises)} calls right" in tab.html
    tab.do(f"review:{exam.exercises.index(slip)}")
    assert slip.key.says in tab.html
    assert "explore:" in tab.offers
