"""Slides, tables, variants, marks and the dashboard's figures."""

from contextlib import closing
from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest

from tutor import games
from tutor.classroom import assignments, pairing, slides, topics
from tutor.classroom.figures import Figures
from tutor.classroom.marking import reports
from tutor.classroom.topics import Topic
from tutor.errors import BadInput
from tutor.store.classroom import classes, members
from tutor.store.database import Store
from tutor.store.people import attempts, persons
from tutor.store.people.attempts import Attempt

CLAIM = Topic("prometheus", "skill", "claim")
TODAY = str(date.today() + timedelta(days=1))
each_game = pytest.mark.parametrize("game", games.NAMES)


@pytest.fixture
def store():
    with closing(Store.open()) as opened:
        yield opened


@pytest.fixture
def six(store):
    return classes.create(store, persons.teacher(store).id, "6B").id


def attempt(key, right=False, **more):
    given = {"game": "prometheus", "exercise": key, "skill": "claim", "answer": "1", **more}
    return Attempt(key=key, right=right, **given)


def all_lessons(game):
    return [topic for chapter in topics.lessons(game).values() for topic in chapter]


@pytest.mark.slow
@each_game
def test_every_lesson_can_be_presented_with_each_answer_after_its_question(game):
    for topic in all_lessons(game):
        found = slides.slides(topic)
        asked = [(s.question, found[n + 1].heading) for n, s in enumerate(found) if s.question]
        assert asked == [(exercise.ref, "Answer") for exercise in topic.lesson.exercises]


@each_game
def test_a_repair_shows_the_mix_up_and_then_the_rule(game):
    misreading = topics.teaching_of(game).misreadings[0]
    first, second, *rest = slides.slides(Topic(game, "repair", misreading.name))
    assert str(misreading.belief) in first.words[0]
    assert second.words[0] == str(misreading.truth)
    assert misreading.name in topics.exercise(rest[0].question).exposes


def test_a_lab_link_is_presented_at_its_event():
    topic, start = slides.pasted("4325B***")
    link = f"http://127.0.0.1/voila/render/prometheus/lab.ipynb?position={topic.name}"
    assert (start, slides.pasted(f"{link}&event=3")) == (0, (topic, 3))
    assert slides.slides(topic)[slides.pasted(link)[1]].words[1] == "A: 0 · B: 3 · C: 0"


@pytest.mark.parametrize(
    ("pupils", "size", "most", "tables"),
    [(5, 2, 2, [2, 2]), (5, 2, 6, [3, 2]), (7, 6, 6, [4, 3]), (2, 6, 6, [2]), (30, 3, 6, [3] * 10)],
)
def test_tables_seat_as_many_as_the_game_allows(pupils, size, most, tables):
    found = pairing.groups(list(range(pupils)), size, most)
    assert list(map(len, found)) == tables
    assert len(set().union(*found)) == sum(tables)


@each_game
def test_each_pupil_has_their_own_variant_of_a_lesson_and_always_the_same(store, six, game):
    made = assignments.assign(store, six, all_lessons(game)[1], 0, TODAY)
    first, second = members.enrol(store, six, ["Ann", "Bob"])
    pupils = first, first, second
    ann, again, bob = ([e.ref for e in assignments.variant(made, p).exercises] for p in pupils)
    assert ann == again
    assert len(set(ann)) == len(set(bob)) == made.size
    assert len(set(ann) - set(bob)) == assignments.OWN_EXERCISES


@pytest.mark.parametrize(
    ("topic", "size", "due", "message"),
    [
        (CLAIM, 31, TODAY, "1 to 30"),
        (CLAIM, 2, "31/01", "Pick the day"),
        (CLAIM, 2, "2001-01-01", "has passed"),
        (CLAIM._replace(name="x"), 2, TODAY, "no such lesson"),
    ],
    ids=range(4),
)
def test_a_faulty_assignment_is_refused(store, six, topic, size, due, message):
    with pytest.raises(BadInput, match=message):
        assignments.assign(store, six, topic, size, due)


def test_only_a_first_answer_earns_a_mark_and_the_due_day_counts_whole(store, six):
    made = replace(assignments.assign(store, six, CLAIM, 2, TODAY), due="2020-03-02")
    tries = [attempt("a", context=made.context), attempt("a", True, context=made.context)]
    assert assignments.progress(made, [*tries, attempt("b", True)]).status == "Overdue"
    for when, status in [((2, 23, 59), "Done"), ((3, 0, 1), "Done late")]:
        last = attempt("b", True, context=made.context, at=datetime(2020, 3, *when).timestamp())
        got = assignments.progress(made, [*tries, last])
        assert (got.answered, got.right, got.status) == (2, 1, status)


def test_the_dashboard_follows_who_is_stuck_and_what_they_believe(store, six):
    ann, bob, cy = members.enrol(store, six, ["Ann", "Bob", "Cy"])
    figures = Figures(store, six)

    def answer(pupil, keys, **more):
        for key in keys:
            attempts.record(store, pupil.person_id, attempt(key, **more))
        figures.refresh()
        stuck = [p.name for p in figures.pupils if figures.standing(p, "prometheus").stuck]
        return stuck, [held[1:3] for held in figures.misreadings("prometheus")]

    assert answer(bob, "a", misreading="one-point-a-claim") == ([], [(1, 0)])
    assert answer(ann, "abc", misreading="one-point-a-claim") == (["Ann"], [(2, 1)])
    assert answer(ann, "defghi", right=True) == ([], [(1, 0)])
    head, *rows = reports.skills(figures)
    column = 1 + list(CLAIM.teaching.skills).index("claim")
    assert [row[column] for row in rows] == [99, 11, None]
    assert all(len(row) == len(head) for row in rows) and rows[2][0] == cy.name
