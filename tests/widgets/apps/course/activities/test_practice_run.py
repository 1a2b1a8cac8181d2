from tests.widgets.apps.course.tab import TEACHING, Tab, opened, saved
from tests.widgets.screens import arriving
from widgets.apps.course.cards.ask import Ask
from widgets.apps.course.course_page import PracticePage


def test_practice_gets_harder_until_the_skill_is_mastered():
    tab, levels = Tab(PracticePage(arriving(), "prometheus", "claim")), []
    while isinstance(tab.card, Ask):
        levels.append(tab.card.exercise.ref.split("/")[2])
        tab.answer()
        tab.do("go_on:")
    assert levels == ["1", "1", "2", "3"]
    assert "Skill mastered!" in tab.html


def test_a_misreading_met_twice_is_repaired_and_practice_goes_on(monkeypatch):
    tab = Tab(PracticePage(arriving(), "prometheus", "claim"))
    while isinstance(tab.card, Ask):
        tab.hold("scores-face-values")
        tab.do("go_on:")
    # The first may look like a slip. The second is named, since the pattern has come back.
    _first, second = (attempt for attempt in saved() if not attempt.right)
    assert second.misreading == "scores-face-values"
    tab.choose("Clear it up")
    assert str(TEACHING.misreading("scores-face-values").belief) in tab.html
    tab.do("go_on:")
    ref = tab.card.exercise.ref
    tab = opened("prometheus", tab.root.at, monkeypatch)
    assert tab.card.exercise.ref == ref
    for _ in range(3):
        tab.answer()
        tab.do("go_on:")
    assert "Cleared up!" in tab.html
    tab.choose("Go on")
    assert (tab.root.at, tab.root.progress.repairs(TEACHING)) == ("practice:claim", [])


def test_the_next_exercise_is_made_while_the_verdict_is_read(monkeypatch):
    tab = Tab(PracticePage(arriving(), "prometheus", "claim"))
    assert "make_ahead:" not in tab.offers
    tab.answer()
    answered = tab.card.exercise.ref
    tab.do("make_ahead:")
    assert Tab(PracticePage(arriving(), "prometheus", "claim")).card.exercise.ref == answered
    monkeypatch.setattr("tutor.course.practice._draws", None)
    tab.do("go_on:")
    assert tab.card.exercise.ref != answered
