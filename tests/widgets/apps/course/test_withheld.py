"""No page gives away a pupil's unfinished marked work."""

import json
import re

import pytest

from tests.widgets.apps.classroom.school import TOMORROW, School
from tutor import games
from tutor.classroom import assignments
from tutor.classroom.at_home import link
from tutor.classroom.topics import Topic
from tutor.course import catalog, chapter_notebooks
from tutor.course.authoring import drafts
from tutor.store.classroom import made_lessons
from tutor.store.people import persons
from widgets.apps.course.cards.ask import Ask
from widgets.apps.course.cards.set_card import SetCard
from widgets.apps.course.course_page import CoursePage
from widgets.apps.course.homework.homework_page import HomeworkPage
from widgets.apps.course.try_page import TryPage
from widgets.apps.lab.lab_page import LabPage
from widgets.apps.replay.replay_page import ReplayPage


@pytest.fixture
def school(monkeypatch):
    return School(monkeypatch)


def assign(school, topic):
    return assignments.assign(school.store, school.id, topic, 0, TOMORROW, extras=False)


def cells(game, lesson):
    """The calls of `Try` that a chapter's notebook makes for a lesson."""
    found = []
    for step in lesson.source["step"]:
        if "ask" in step:
            names = {"Try": lambda *given, **keys: found.append((given, keys)), "_": str}
            exec(chapter_notebooks._call(game, lesson.source, step), names)
    return found


@pytest.mark.slow
@pytest.mark.parametrize("game", games.NAMES)
def test_a_notebook_shows_no_question_of_a_set_lesson_until_it_is_done(school, game):
    lesson = list(catalog.built_in(games.described(game).teaching()).lessons.values())[4]

    def cards():
        pages = (
            school.pupil(app=lambda visit: TryPage(visit, *given, **keys))  # noqa: B023
            for given, keys in cells(game, lesson)
        )
        return {type(page.root.card_view.card) for page in pages}

    assert cards() == {Ask}
    work = assign(school, Topic(game, "lesson", lesson.id))
    assert cards() == {SetCard}
    run = school.pupil(query=f"work={work.id}").root.assigned.activity
    for exercise in run.lesson.exercises:
        run.ask(exercise, lambda: None).answer(exercise.solutions[0])
    assert cards() == {Ask}


def test_the_course_withholds_the_original_of_a_teachers_copy(school):
    lesson = Topic("prometheus", "lesson", "big-claims").lesson
    teacher = persons.hub_user(school.store, "owl").id
    assign(school, Topic.of(made_lessons.create(school.store, teacher, drafts.copy_of(lesson))))
    page = school.pupil(app=lambda v: CoursePage(v, "prometheus"), query="at=lesson:big-claims")
    page.do("go:1")
    assert isinstance(page.root.card_view.card, SetCard)
    assert "hint:" not in page.offers


@pytest.mark.parametrize("app", [ReplayPage, LabPage])
def test_the_game_of_a_set_exam_does_not_open(school, app):
    race = games.kit("pyramid").example("race").timeline

    def opens():
        page = school.pupil(app=lambda visit: app(visit, "pyramid"), query="example=race")
        return "is an exam" not in json.dumps(page.effects) + page.html

    assert race.plies and opens()
    assign(school, Topic("pyramid", "lesson", "exam"))
    assert not opens()


def test_a_link_for_home_leads_a_signed_in_pupil_to_their_own_work(school):
    work = assign(school, Topic("prometheus", "lesson", "big-claims"))
    query = re.split("[?#]", link.write("https://site.test/", work))[-1]
    page = school.pupil(app=HomeworkPage, query=query)
    assert "Your teacher has set this one" in page.html
    assert "enter:" not in page.offers
