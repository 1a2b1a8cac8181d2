import json

from tests.widgets.apps.course.tab import SAMPLES, Tab, play_out, saved
from tests.widgets.screens import arriving
from tutor.course import catalog
from tutor.store import transfer
from tutor.store.errors import StoreError
from tutor.store.people import attempts, documents
from widgets.apps.course.course_page import ChapterPage, CoursePage, PracticePage
from widgets.apps.course.progress import Progress
from widgets.shared import person


def test_an_answer_that_cannot_be_saved_gets_no_feedback_and_counts_once_on_retry(monkeypatch):
    tab, record = Tab(PracticePage(arriving(), "prometheus", "claim")), attempts.record

    def lose_the_reply(*arguments):
        record(*arguments)
        raise StoreError("The connection was lost.")

    monkeypatch.setattr(attempts, "record", lose_the_reply)
    tab.answer()
    assert "The connection was lost." in tab.html
    assert "data-verdict" not in tab.html
    monkeypatch.setattr(attempts, "record", record)
    tab.answer()
    assert 'data-verdict="right"' in tab.html
    assert len(saved()) == 1


def test_two_tabs_on_one_exercise_count_the_first_answer_and_stay_in_step():
    first, second = (Tab(PracticePage(arriving(), "prometheus", "claim")) for _ in range(2))
    first.answer("99")
    second.answer()
    assert [(attempt.answer, attempt.right) for attempt in saved()] == [("99", False)]
    assert 'data-verdict="wrong"' in second.html
    assert any("another tab" in effect.get("text", "") for effect in second.effects)
    first.do("go_on:")
    second.do("go_on:")
    assert first.card.exercise.ref == second.card.exercise.ref != saved()[0].exercise


def test_a_hint_is_not_forgotten_by_a_reload_or_in_another_tab():
    first, second = (Tab(PracticePage(arriving(), "prometheus", "claim")) for _ in range(2))
    first.do("hint:")
    assert 'data-hint="1"' in Tab(PracticePage(arriving(), "prometheus", "claim")).html
    second.answer()
    assert saved()[0].hints == 1


def test_saved_progress_of_the_first_format_resumes_exercise_hints_and_game(monkeypatch):
    catalog.own_folder().mkdir()
    (catalog.own_folder() / "sample.toml").write_bytes((SAMPLES / "lesson-1.toml").read_bytes())
    body = json.loads((SAMPLES / "course-progress-1.json").read_text(encoding="utf-8"))
    me = person.at(arriving())
    documents.save(me.store, me.person.id, "course", "prometheus", body, 0)
    assert (
        Tab(PracticePage(arriving(), "prometheus", "claim")).card.exercise.ref
        == "prometheus/claim/2/12"
    )
    assert "2 of 3 stars" in Tab(CoursePage(arriving(), "prometheus")).html
    tab = Tab(ChapterPage(arriving(), "prometheus", "own"))
    assert (tab.card.say, tab.card.hints) == ("Now you are A.", 2)
    tab.do("go:4")
    assert tab.card.stepper.timeline.state.chain() == "A"
    play_out(tab, moves=4)
    assert (
        Tab(ChapterPage(arriving(), "prometheus", "own")).card.stepper.timeline
        == tab.card.stepper.timeline
    )


def test_two_people_made_one_keep_the_better_stars_of_each_lesson():
    old = person.at(arriving())
    new = old.add_profile("Ada")
    for me, earned in ((old, {"a": 3, "b": 1, "c": 2}), (new, {"a": 1, "b": 2, "d": 1})):
        for lesson, stars in earned.items():
            Progress(me, "prometheus").keep(lesson, stars=stars)
    transfer.merge(new.store, old.person.id, new.person.id)
    assert [Progress(new, "prometheus").place(name)["stars"] for name in "abcd"] == [3, 2, 2, 1]
