"""The course loses no work, gives no secret away, and says nothing that is not so."""

from urllib.parse import urlencode

import pytest

from tests.widgets.apps.course.tab import TEACHING, Tab, opened, saved
from tests.widgets.screens import arriving
from tutor.course import catalog, mix_ups
from tutor.course.exercise import Exercise
from tutor.course.tasks import Pick
from widgets.apps.course.cards.ask import Ask
from widgets.apps.course.cards.milestone import Milestone
from widgets.apps.course.course_page import CoursePage
from widgets.shared import person

LESSON = """format = 1
game = "prometheus"
title = "Mine"
rules = ["claim"]
[[step]]
position = "{}"
ask = "claim"
"""


def wrong(exercise):
    others = [*exercise.beliefs.values(), getattr(exercise.task, "regions", ()), ["99"]]
    return next(
        answer for answers in others for answer in answers if answer not in exercise.solutions
    )


def through(tab, answer=lambda exercise: None):
    while not isinstance(card := tab.card, Milestone):
        if isinstance(card, Ask):
            tab.answer(answer(card.exercise))
        while tab.card is card:
            tab.do("go_on:" if "go_on:" in tab.offers else "tell:1")


def test_forgetting_an_item_is_asked_about_and_not_stored_as_a_mix_up(monkeypatch):
    tab = opened("pyramid", "lesson:adding-up", monkeypatch)
    tab.do("go:3")
    tab.answer("65")
    assert "leave something out?" in tab.html and "You gave Phoenix nothing" not in tab.html
    assert saved()[-1].misreading is None and not mix_ups.suspected(saved())


def test_no_wrong_answer_gets_a_bare_not_quite(monkeypatch):
    tab = opened("pyramid", "lesson:adding-up", monkeypatch)
    exercise = tab.root.activity.steps[5]
    task = exercise.task
    assert all(exercise.judge(answer).says for answer in (*task.regions, *task.buttons))


def test_a_lesson_is_done_at_its_last_answer_but_its_chapter_is_not(monkeypatch):
    tab = opened("prometheus", "lesson:winner", monkeypatch)
    run = tab.root.activity
    assert run.lesson is tab.root.course.chapter_of(run.lesson).lessons[-1]
    for index, step in enumerate(run.steps):
        if isinstance(step, Exercise):
            tab.do(f"go:{index}")
            tab.answer()
    assert opened("prometheus", "map", monkeypatch).root.progress.stars(run.lesson) == 3
    tab.do("go_on:")
    assert tab.card.title == "Lesson done!"


@pytest.mark.slow
def test_an_exam_keeps_its_verdicts_earns_nothing_for_nothing_and_is_new_next_time(monkeypatch):
    tab = opened("prometheus", "lesson:exam", monkeypatch)
    paper = tab.root.activity.steps
    for _ in range(len(paper) - 1):
        tab.answer(wrong(tab.card.exercise))
    progress = opened("prometheus", "map", monkeypatch).root.progress
    assert not progress.mastery and not progress.repairs(TEACHING)
    tab.answer(wrong(tab.card.exercise))
    assert tab.card.stars == 0 and "wreath" not in tab.html
    assert opened("prometheus", "map", monkeypatch).root.progress.mastery
    tab.choose("Do it again")
    retake = tab.root.activity.steps
    assert [exercise.skill for exercise in retake] == [exercise.skill for exercise in paper]
    assert not {exercise.fingerprint for exercise in retake} & {
        exercise.fingerprint for exercise in paper
    }
    assert opened("prometheus", "lesson:exam", monkeypatch).card.exercise.ref == retake[0].ref
    through(tab)
    assert tab.card.title == "You are a referee!"


def test_a_changed_question_is_asked_afresh(monkeypatch):
    catalog.own_folder().mkdir(parents=True, exist_ok=True)
    for chain in ("4325", "4335"):
        (catalog.own_folder() / "mine.toml").write_text(LESSON.format(chain))
        tab = opened("prometheus", "lesson:own-mine", monkeypatch)
        assert tab.card.is_open
        tab.answer()
    assert [attempt.answer for attempt in saved()] == ["3", "2"]


def test_after_a_wrong_pick_the_right_one_can_be_clicked_at_once(monkeypatch):
    tab = opened("prometheus", "lesson:count-steps", monkeypatch)
    steps = tab.root.activity.steps
    index = next(n for n, step in enumerate(steps) if isinstance(getattr(step, "task", 0), Pick))
    tab.do(f"go:{index}")
    tab.do(f"click:{wrong(steps[index])}")
    tab.do(f"click:{steps[index].solutions[0]}")
    assert [attempt.right for attempt in saved()] == [False, True]


def test_an_answer_meant_for_the_last_question_is_dropped(monkeypatch):
    tab = opened("prometheus", "lesson:exam", monkeypatch)
    about, region = tab.card.about, tab.card.exercise.solutions[0]
    tab.do(f"click:{region}", about=about)
    second = [offer for offer in tab.offers if offer.startswith(("click:", "answer:", "check:"))]
    for call in second:
        tab.do(call, about=about, form={"number": "1"})
    assert second
    assert len(saved()) == 1


def test_back_returns_to_the_map_and_a_reload_keeps_its_learner(monkeypatch):
    tab = opened("prometheus", "map", monkeypatch)
    tab.do("open:lesson:claim-it")
    onward = [effect for effect in tab.effects if effect["kind"] == "remember"][-1]
    assert onward["isNew"] and "Learner" in tab.html
    tab.do("travel:", value="at=map")
    assert tab.root.overview and not [
        effect for effect in tab.sent[-1]["effects"] if effect.get("isNew")
    ]
    first = tab.root.progress.me.person
    assert person.at(arriving()).add_profile("Eve").person != first
    monkeypatch.setenv("QUERY_STRING", urlencode(onward["query"]))
    assert Tab(CoursePage(arriving(), "prometheus")).root.progress.me.person.id == first.id


def test_a_learner_who_owns_up_is_told_the_mix_up_and_it_is_stored(monkeypatch):
    tab = opened("pyramid", "lesson:for-each", monkeypatch)
    tab.do("go:4")
    tab.answer("14")
    assert "data-misreading" not in tab.html
    tab.do("admit:")
    assert 'data-misreading="leaves-itself-out"' in tab.html
    assert mix_ups.suspected(saved()) == {"leaves-itself-out"}
    assert "data-misreading" in opened("pyramid", "lesson:for-each", monkeypatch).html
