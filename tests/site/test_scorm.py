"""What a SCORM package tells its platform, and what it refuses. The browser's tests run one."""

import json
import re
from dataclasses import replace
from random import Random
from urllib.parse import urlencode
from xml.etree import ElementTree

import pytest

from tests.classroom.test_at_home import mistake
from tests.site.test_building import refusal
from tests.widgets.apps.course.tab import SAMPLES, TEACHING, Tab, play_out
from tests.widgets.screens import arriving
from tutor.course import catalog
from tutor.course.lesson import Lesson
from tutor.site import scorm, scorm_data
from tutor.site.scorm_data import Suspended
from widgets.apps.course.homework.hosted_page import HostedPage
from widgets.shared import person


class Hosted(Tab):
    @property
    def card(self):
        return self.root.assigned.card_view.card

    @property
    def report(self):
        return json.loads(re.search("data-report='([^']*)'", self.html)[1])


@pytest.fixture
def launch(monkeypatch):
    """Each launch is on a device that has none of the work."""
    catalog.own_folder().mkdir()
    (catalog.own_folder() / "lesson.toml").write_bytes((SAMPLES / "lesson-1.toml").read_bytes())

    def launched(suspended="", lesson="own-lesson", game="prometheus"):
        me = person.at(arriving())
        me.delete_profile(me.person.id)
        monkeypatch.setenv("QUERY_STRING", urlencode({"suspended": suspended}))
        return Hosted(HostedPage(arriving(), game, lesson))

    return launched


def test_the_first_format_resumes_answers_and_a_game(launch):
    tab = launch((SAMPLES / "scorm-suspend-1.txt").read_text())
    run = tab.root.assigned.activity
    assert list(map(run.outcome, run.steps)) == ["", "", "solved", "right", ""]
    assert len(tab.card.stepper.timeline.plies) == 1
    assert tab.report["cmi.core.score.raw"] == "50"
    assert tab.report["cmi.core.lesson_status"] == "completed"


@pytest.mark.slow
@pytest.mark.parametrize("game", ["prometheus", "pyramid"])
def test_a_whole_game_fits_and_a_lesson_with_no_question_stays_done(launch, game):
    tab = launch(lesson="whole-game", game=game)
    play_out(tab)
    played = tab.card.stepper.timeline
    assert tab.report["cmi.core.lesson_status"] == "incomplete"
    tab = launch(tab.report["cmi.suspend_data"], "whole-game", game)
    assert tab.card.is_over and tab.card.stepper.timeline == played
    run = tab.root.assigned.activity
    for step in (len(run.steps), 0):
        with run.changing():
            run.go(step)
    report = launch(tab.report["cmi.suspend_data"], "whole-game", game).report
    assert report["cmi.core.lesson_status"] == "completed" and "cmi.core.score.raw" not in report


def test_an_exam_sends_its_mark_only_at_its_end(launch):
    tab = launch(lesson="exam")
    count = len(tab.root.lesson.exercises)
    for left in range(count, 0, -1):
        while not hasattr(tab.card, "exercise"):
            with tab.root.changing():
                tab.card.go_on()
        assert "cmi.core.score.raw" not in tab.report
        tab.answer(mistake(tab.card.exercise) if left == 1 else None)
    assert abs(int(tab.report["cmi.core.score.raw"]) - 100 * (count - 1) / count) <= 0.5


@pytest.mark.parametrize("cut", [None, 40])
def test_work_on_other_questions_is_not_resumed(launch, cut):
    tab = launch((SAMPLES / "scorm-suspend-1.txt").read_text()[:cut], "claim-it")
    assert tab.root.assigned.activity.index == 0 and "cmi.core.score.raw" not in tab.report
    assert "starts again" in tab.html


def test_the_longest_first_answers_fit_whatever_else_must_go():
    rng = Random(0)

    def amount():
        return f"{rng.randrange(10**15)}/{rng.randrange(10**14)}"

    answers = [[amount(), amount()] for _ in range(scorm_data.MAX_QUESTIONS)]
    games = {"3": [(0, amount()) for _ in range(300)]}
    text = scorm_data.write(Suspended(asks=1, step=3, answers=answers, games=games))
    assert len(text) <= 4096
    assert scorm_data.read(text).answers == [given[:1] for given in answers]


def test_a_title_stays_text_in_the_manifest():
    lesson = Lesson("own-lesson", 'Q&A <b> "ñ"\x0b', (), list)
    manifest = ElementTree.fromstring(scorm.manifest("pyramid", lesson, []))
    assert manifest.findtext(".//{*}title") == 'Q&A <b> "ñ" '


@pytest.mark.slow
def test_a_package_needs_a_zip_and_one_sound_lesson(tmp_path):
    target, faulty = tmp_path / "it.zip", tmp_path / "faulty.toml"
    faulty.write_text((SAMPLES / "lesson-1.toml").read_text().replace('"gain"', '"gian"'))
    assert "one .zip" in refusal(tmp_path / "folder", "--scorm", "claim-it")
    assert "prometheus/exam or pyramid/exam" in refusal(target, "--scorm", "exam")
    assert "faulty.toml, [[step]] 3" in refusal(target, "--scorm", faulty)
    assert list(tmp_path.glob("it*")) == []


def test_only_other_questions_give_the_item_another_identifier():
    def identifier(lesson):
        manifest = ElementTree.fromstring(scorm.manifest("prometheus", lesson, []))
        return manifest.find(".//{*}item").get("identifier")

    lessons = catalog.built_in(TEACHING).lessons
    assert identifier(lessons["claim-it"]) != identifier(replace(lessons["markers"], id="claim-it"))
    assert identifier(lessons["claim-it"]) == identifier(replace(lessons["claim-it"], title="New"))
