"""The course's page without a browser: only what the page offers is ever called."""

import json
from html import unescape
from pathlib import Path
from random import Random

import pytest

from tests.benchmarks.checkup import meant
from tests.widgets.screens import Viewer
from tutor import games
from tutor.course import catalog, practice
from tutor.course.lesson import Lesson
from tutor.course.tasks import Number, Pick, PickAll
from tutor.store import transfer
from tutor.store.errors import StoreError
from tutor.store.people import attempts, documents
from widgets.apps.course.app import Chapter, CheckUp, CourseMap, Practice
from widgets.apps.course.assigned import Assigned
from widgets.apps.course.cards.ask import Ask, AskStage
from widgets.apps.course.cards.card_view import CardView
from widgets.apps.course.cards.guide import Guide
from widgets.apps.course.cards.milestone import Milestone
from widgets.apps.course.progress import Progress
from widgets.shared import person

SAMPLES = Path(__file__).parents[3] / "samples"
TEACHING = games.described("prometheus").teaching()
each_game = pytest.mark.parametrize("game", games.NAMES)


class Tab(Viewer):
    @property
    def card(self):
        return getattr(self.root, "card_view", self.root).card

    @property
    def html(self):
        return unescape(super().html)

    @property
    def offers(self):
        return {name for shown in self.screen.shown.values() for name in shown.offers}

    def do(self, call, **entered):
        super().do(call, **entered)
        assert all(effect["kind"] != "fail" for effect in self.sent[-1]["effects"])

    def choose(self, label):
        self.do(f"choose:{[choice.label for choice in self.card.choices].index(label)}")

    def answer(self, text=None):
        exercise = self.card.exercise
        task, text = exercise.task, text or exercise.solutions[0]
        with self.root.changing():
            if isinstance(task, Number):
                self.do("check:", form={"number": text})
            elif isinstance(task, Pick | PickAll):
                for region in exercise.regions(text):
                    self.card.click(region)
                if isinstance(task, PickAll):
                    self.do("check:", form={})
                elif text in task.buttons:
                    self.do(f"answer:{text}")
            else:
                self.card.answer(text)

    def hold(self, misreading):
        self.answer(meant(self.card.exercise, [misreading], Random(0)))


def saved():
    me = person.current()
    return attempts.of_person(me.store, me.person.id)


def opened(game, at, monkeypatch):
    monkeypatch.setenv("QUERY_STRING", f"at={at}")
    return Tab(CourseMap(game))


def test_an_answer_that_cannot_be_saved_gets_no_feedback_and_counts_once_on_retry(monkeypatch):
    tab, record = Tab(Practice("prometheus", "claim")), attempts.record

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
    first, second = (Tab(Practice("prometheus", "claim")) for _ in range(2))
    first.answer("99")
    second.answer()
    assert [(attempt.answer, attempt.right) for attempt in saved()] == [("99", False)]
    assert 'data-verdict="wrong"' in second.html
    assert any("another tab" in effect.get("text", "") for effect in second.effects)
    first.do("go_on:")
    second.do("go_on:")
    assert first.card.exercise.ref == second.card.exercise.ref != saved()[0].exercise


def test_a_hint_is_not_forgotten_by_a_reload_or_in_another_tab():
    first, second = (Tab(Practice("prometheus", "claim")) for _ in range(2))
    first.do("hint:")
    assert 'data-hint="1"' in Tab(Practice("prometheus", "claim")).html
    second.answer()
    assert saved()[0].hints == 1


def test_practice_gets_harder_until_the_skill_is_mastered():
    tab, levels = Tab(Practice("prometheus", "claim")), []
    while isinstance(tab.card, Ask):
        levels.append(tab.card.exercise.ref.split("/")[2])
        tab.answer()
        tab.do("go_on:")
    assert levels == ["1", "1", "2", "3"]
    assert "Skill mastered!" in tab.html


def test_a_misreading_met_twice_is_repaired_and_practice_goes_on(monkeypatch):
    tab = Tab(Practice("prometheus", "claim"))
    while isinstance(tab.card, Ask):
        tab.hold("scores-face-values")
        tab.do("go_on:")
    assert sum(not attempt.right for attempt in saved()) == 2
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


@each_game
def test_the_check_up_survives_a_reload_and_names_the_misreading(game):
    tab = Tab(CheckUp(game))
    misreading = tab.root.teaching.misreadings[0]
    tab.choose("Start")
    for _ in range(3):
        tab.hold(misreading.name)
    waiting, tab = tab.card.exercise.ref, Tab(CheckUp(game))
    assert tab.card.exercise.ref == waiting
    while isinstance(tab.card, Ask):
        assert not {"hint:", "explore:"} & tab.offers
        tab.hold(misreading.name)
    assert str(misreading.belief) in tab.html
    assert len(saved()) <= 20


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


@each_game
def test_every_screen_of_the_course_shows_and_leads_to_the_next(game):
    tab = Tab(Chapter(game, catalog.course(games.described(game).teaching()).chapters[0].id))
    for lesson in tab.root.course.lessons.values():
        assert tab.root.activity.lesson is lesson
        while not isinstance(card := tab.card, Milestone):
            if isinstance(card, Guide):
                play_out(tab)
            elif isinstance(card, Ask):
                tab.answer()
            while tab.card is card:
                tab.do("tell:1" if "tell:1" in tab.offers else "go_on:")
        assert tab.card.stars == 3
        tab.do("choose:0")
    assert "You have finished the course!" in tab.html


def play_out(tab, moves=1000):
    guide = tab.card
    for _ in range(moves):
        if guide.is_over:
            break
        with guide.changing():
            if guide.is_mine:
                guide.stepper.mover.choose(0)
            else:
                tab.do("finish:" if "finish:" in tab.offers else "advance:")


def test_saved_progress_of_the_first_format_resumes_exercise_hints_and_game(monkeypatch):
    catalog.own_folder().mkdir()
    (catalog.own_folder() / "sample.toml").write_bytes((SAMPLES / "lesson-1.toml").read_bytes())
    body = json.loads((SAMPLES / "course-progress-1.json").read_text(encoding="utf-8"))
    me = person.current()
    documents.save(me.store, me.person.id, "course", "prometheus", body, 0)
    assert Tab(Practice("prometheus", "claim")).card.exercise.ref == "prometheus/claim/2/12"
    assert "2 of 3 stars" in Tab(CourseMap("prometheus")).html
    tab = Tab(Chapter("prometheus", "own"))
    assert (tab.card.say, tab.card.hints) == ("Now you are A.", 2)
    tab.do("go:4")
    assert tab.card.stepper.timeline.state.chain() == "A"
    play_out(tab, moves=4)
    assert Tab(Chapter("prometheus", "own")).card.stepper.timeline == tab.card.stepper.timeline


def test_two_people_made_one_keep_the_better_stars_of_each_lesson():
    old = person.current()
    new = old.add_profile("Ada")
    for me, earned in ((old, {"a": 3, "b": 1, "c": 2}), (new, {"a": 1, "b": 2, "d": 1})):
        for lesson, stars in earned.items():
            Progress(me, "prometheus").keep(lesson, stars=stars)
    transfer.merge(new.store, old.person.id, new.person.id)
    assert [Progress(new, "prometheus").place(name)["stars"] for name in "abcd"] == [3, 2, 2, 1]


@pytest.mark.parametrize("at", ["lesson:none", "practice:none", "repair:none", "%00", "lesson:"])
def test_a_bad_address_opens_the_map_with_a_message(at, monkeypatch):
    tab = opened("prometheus", at, monkeypatch)
    assert 'role="alert"' in tab.html
    assert "open:checkup" in tab.offers


def test_a_held_question_tells_the_browser_nothing_until_it_is_revealed():
    exercise, answers = practice.generate(TEACHING, "claim", 2, 0), []
    card_view = CardView(TEACHING.kit)
    card_view.put(
        Ask(exercise, lambda verdict, hints: answers.append(verdict.answer), stage=AskStage.HELD)
    )
    tab = Tab(card_view)
    tab.answer("99")
    assert answers == ["99"]
    assert {name.partition(":")[0] for name in tab.offers} == {"resize", "click"}
    for secret in (exercise.key.says, exercise.ref, "Not quite"):
        assert secret not in tab.html + str(tab.effects)
    assert all(not mark.text for mark in card_view.board.scene.marks)
    with card_view.changing():
        card_view.card.stage = AskStage.REVEALED
    assert exercise.key.says in tab.html


def test_homework_has_no_help_before_the_first_answer_and_cannot_be_skipped():
    lesson = Lesson("set", "Claims", ("claim",), lambda: practice.series(TEACHING, "claim", 2, 5))
    tab = Tab(Assigned(person.current(), TEACHING, lesson, "assignment:7", print))
    tab.do("go:1")
    assert not {"hint:", "explore:"} & tab.offers
    tab.answer("99")
    assert {"hint:", "explore:"} <= tab.offers
    tab.do("go_on:")
    tab.choose("Answer it")
    tab.answer()
    assert [attempt.context for attempt in saved()] == ["assignment:7"] * 2
