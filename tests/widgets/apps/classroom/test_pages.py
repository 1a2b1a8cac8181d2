"""The teacher's and pupils' pages, given whatever a browser might send."""

import json
import subprocess
import sys

import pytest
from sqlalchemy import event

import widgets
from tests.widgets.apps.classroom.school import REF, TOMORROW
from tutor import games
from tutor.classroom import activities, assignments, pairing, polls, topics
from tutor.classroom.topics import Topic
from tutor.errors import BadInput
from tutor.store.classroom import classes, members, paired_games, rooms, status
from tutor.store.errors import StoreError
from tutor.store.people import attempts, persons
from widgets.apps.classroom.teaching.teacher_page import TABS, TeacherPage
from widgets.apps.course.course_page import CoursePage

HELP = ("hint", "explore", "lab", "undo", "save", "ask", "review", "what_if")
"""How the calls that give help begin."""


def offered(tab):
    return [
        (candidate.name, candidate.is_wanted) for candidate in tab.root.panel.importing.candidates
    ]


def test_a_pupil_cannot_build_the_teachers_app(school):
    with pytest.raises(BadInput, match="for teachers"):
        school.pupil(app=TeacherPage)


def test_a_teacher_reaches_no_colleagues_class(school):
    classes.create(school.store, persons.hub_user(school.store, "fox").id, "7A")
    fox = school.teacher(f"class={school.id}&tab=pupils", "fox")
    fox.do("switch:", value=school.id)
    fox.forge(f"open:pupil,{school.pupils[1]}", "delete:", "delete_class:")
    assert "no such class" in fox.effects[-1]["text"]
    assert "Zoë" not in json.dumps(fox.sent, ensure_ascii=False)
    assert len(members.of_class(school.store, school.id)) == 2


def test_nothing_of_the_answer_reaches_a_pupil_before_the_reveal(school):
    exercise = topics.exercise(REF)
    polls.ask(school.store, school.id, REF)
    wrong, right = school.pupil(0), school.pupil(1)
    wrong.forge("hint:", "explore:", "reveal:", "tell:1")
    wrong.type_answer("98")
    right.type_answer(exercise.solutions[0])
    wrong.forge("again:")
    wrong.type_answer("97")
    assert rooms.votes(school.store, school.id)[1][school.pupils[0]] == "98"
    for tab in (wrong, right):
        assert not [call for call in tab.offers if call.startswith(HELP)]
        sent = json.dumps(tab.sent, ensure_ascii=False)
        assert not [s for s in (exercise.key.says, REF, "Right!", "Not quite") if s in sent]
    polls.reveal(school.store, school.room)
    wrong.tick()
    assert exercise.key.says in wrong.html
    assert "explore:" in wrong.offers


@pytest.mark.slow
@pytest.mark.parametrize("app", ["Replay", "Play", "Lab", "CourseMap"])
def test_other_pages_are_withheld_during_a_poll_or_a_paired_game(school, app):
    def build(_visit):
        return getattr(widgets, app)("prometheus")

    early = school.pupil(app=build)
    assert len(early.offers) > 1
    polls.ask(school.store, school.id, REF)
    early.send({"hello": True})
    assert early.offers == school.pupil(app=build).offers == ["check:"]
    early.do("check:")
    assert early.effects[-1]["address"].startswith("./class.ipynb")
    activities.end_poll(school.store, school.id)
    assert len(school.pupil(app=build).offers) > 1
    pairing.pair_up(school.store, school.id, "prometheus", school.pupils, 2)
    assert school.pupil(app=build).offers == ["check:"]


def test_a_paired_game_shows_one_hand_and_offers_no_help(school):
    pairing.pair_up(school.store, school.id, "pyramid", school.pupils, 2)
    tabs = sorted((school.pupil(n) for n in (0, 1)), key=lambda tab: tab.root.game.seat)
    table = tabs[0].root.game.table
    kit, state = table.kit, table.timeline.state
    moves = [kit.game.moves(state, seat) for seat in (0, 1)]
    first, second = (kit.gestures.clicks(state, seat, moves[seat][0]) for seat in (0, 1))
    tabs[1].do(f"click:{second[0]}")
    for region in first:
        tabs[0].do(f"click:{region}")
    tabs[1].tick()
    assert tabs[1].root.game.stepper.mover.picked == second[:1]
    for seat, tab in enumerate(tabs):
        tab.forge("lab:", "back:", "go:0", "step:1")
        sent = json.dumps(tab.sent)
        assert all(f"card:{move.card}" in sent for move in moves[seat])
        assert not any(f"card:{move.card}" in sent for move in moves[1 - seat])
        assert not [call for call in tab.offers if call.startswith(HELP)]
    assert len(paired_games.of_class(school.store, school.id)[0].moves) == 1


def test_a_finished_paired_game_answers_a_what_if_on_the_class_page(school):
    pairing.pair_up(school.store, school.id, "pyramid", school.pupils, 2)
    [match] = paired_games.of_class(school.store, school.id)
    seen, people = pairing.ReplayedMatch(match), list(match.seats)
    while movers := seen.kit.game.movers(seen.timeline.state):
        move = seen.kit.game.moves(seen.timeline.state, min(movers))[0]
        pairing.play(school.store, seen, people[min(movers)], move)
        seen.update(paired_games.get(school.store, match.id))
    tab = school.pupil(school.pupils.index(people[1]))
    tab.do("what_if:")
    asked = tab.root.game.asides.top
    assert asked.fork.player == 1 and "The move to change" in tab.html
    tab.do("back:")
    assert "review:" in tab.offers and "Back to my class" in tab.html


def test_an_assignment_gives_no_help_first_and_only_its_own_class_can_open_it(school):
    mine = school.assign()
    other = school.assign(classes.create(school.store, persons.teacher(school.store).id, "7").id)
    outside = school.pupil(query=f"work={other.id}")
    outside.forge(f"open:{other.id}")
    assert outside.root.assigned is None
    tab = school.pupil(query=f"work={mine.id}")
    assert not [call for call in tab.offers if call.startswith(HELP)]
    assert tab.card.exercise.ref not in json.dumps(tab.sent)
    tab.type_answer("98")
    assert "hint:" in tab.offers
    assert [bool(attempts.of_person(school.store, each)) for each in school.pupils] == [True, False]


def test_a_lesson_that_is_set_cannot_be_looked_up_in_the_course(school):
    topic = Topic("prometheus", "lesson", "claim-it")
    work = assignments.assign(school.store, school.id, topic, 0, TOMORROW)

    def in_course():
        return school.pupil(
            app=lambda visit: CoursePage(visit, "prometheus"), query="at=lesson:claim-it"
        )

    tab = in_course()
    for step in range(len(topic.lesson.steps)):
        tab.forge(f"go:{step}")
        assert "Your teacher has set this one" in tab.html
    tab.do("choose:0")
    assert f"work={work.id}" in tab.effects[-1]["address"]
    homework = school.pupil(query=f"work={work.id}").root.assigned.activity
    for exercise in homework.lesson.exercises:
        homework.ask(exercise, print).answer(exercise.solutions[0])
    assert "Your teacher has set this one" not in in_course().html


def test_the_same_work_is_not_assigned_twice(school):
    school.assign()
    with pytest.raises(BadInput, match="already assigned"):
        school.assign()


def test_names_stay_text_on_every_tab_and_off_the_projector(school):
    school.assign()
    polls.ask(school.store, school.id, REF)
    school.pupil().type_answer("98")
    polls.reveal(school.store, school.room)
    pairing.pair_up(school.store, school.id, "prometheus", school.pupils, 2)
    for name in TABS:
        html = school.teacher(f"tab={name}").html
        assert "<img src=x" not in html
        assert ("Zoë" in html) == (name in {"pupils", "dashboard", "pairs", "gradebook"}), name
    activities.end_poll(school.store, school.id)
    for html in (school.pupil(1).html, school.teacher("tab=projector").html):
        assert "&lt;img src=x&gt;" in html and "<img src=x" not in html


def test_pages_say_when_the_database_is_away_and_then_go_on(school, monkeypatch):
    teacher, pupil = school.teacher("tab=ask"), school.pupil()
    polls.ask(school.store, school.id, REF)
    pupil.tick()

    def away(*arguments, **options):
        raise StoreError("The database cannot be reached.")

    with monkeypatch.context() as outage:
        outage.setattr(type(school.store), "_transaction", away)
        pupil.type_answer("3")
        for tab in (teacher, pupil):
            tab.tick()
            assert "data-trouble" in tab.html
    pupil.type_answer("3")
    for tab in (pupil, teacher):
        tab.tick()
        assert "data-trouble" not in tab.html
    assert "1 of 1 answered" in teacher.html


def test_a_quiet_page_makes_one_query_and_sends_nothing(school):
    tabs, asked = [school.pupil(), school.teacher("tab=dashboard")], []
    event.listen(school.store.engine, "before_cursor_execute", lambda *a: asked.append(a[2]))
    for tab in tabs:
        tab.tick()
        assert tab.sent[-1]["parts"] == {}
    assert len([query for query in asked if query != "BEGIN"]) == len(tabs)
    assert status.here(school.store, school.id) == {school.pupils[0]}


def test_the_teacher_manages_pupils_and_the_class(school):
    tab, zoe = school.teacher("tab=pupils"), school.pupils[1]

    def names():
        return [member.name for member in members.of_class(school.store, school.id)][1:]

    tab.do("open:import")
    tab.do("paste:", form={"names": "Zoë\nLee, Sam\nLee, Sam"})
    assert offered(tab) == [("Zoë", False), ("Sam Lee", True), ("Sam Lee (2)", True)]
    tab.do("enrol:", form={"1": "on", "2": "on", "99": "on"})
    for call, left in [("rename:", ["Zo"]), ("remove:", []), ("readmit:", ["Zo"])]:
        tab.do(f"open:pupil,{zoe}")
        tab.do(call, form={"name": "Zo"})
        assert names() == ["Sam Lee", "Sam Lee (2)", *left]
    tab.do(f"open:pupil,{zoe}")
    old = tab.root.panel.pupil.code
    for call in ("new_code:", f"open:delete,{zoe}"):
        tab.do(call)
    assert members.with_code(school.store, old) is None
    tab.do("delete:")
    assert persons.get(school.store, zoe) is None
    for call in ("go:join", "set_open:False"):
        tab.do(call)
    assert "closed to newcomers" in tab.html
    for call in ("go:pupils", "open:class", "open:delete class", "delete_class:"):
        tab.do(call)
    assert "Make your first class" in tab.html


@pytest.mark.parametrize("game", games.NAMES)
def test_a_question_from_the_slides_leads_back_to_them_in_both_windows(school, game):
    tab, projector = school.teacher(f"tab=present&game={game}"), school.teacher("tab=projector")
    lessons = next(iter(topics.lessons(game).values()))
    tab.do(f"lesson:{next(iter(lessons))}")
    while "ask:" not in tab.offers:
        tab.do("step:1")
    slide = school.room.slide
    tab.do("ask:")
    projector.tick()
    projector.do("reveal:")
    tab.tick()
    tab.do("close:")
    projector.tick()
    assert tab.root.tab == "present"
    assert tab.root.panel.index == projector.root.panel.panel.index > slide


def test_the_teacher_names_an_old_encoding_in_the_preview(school):
    tab = school.teacher("tab=pupils")

    def upload(text, encoding):
        tab.do("open:import")
        tab.do("upload:", [text.encode(encoding)], name="6B.csv")

    upload("Michał Wąs\nŁucja Żak", "cp1250")
    assert "old encoding" in tab.html and "Michał" not in tab.html
    tab.do("choose:", value="cp1250")
    assert "old encoding" not in tab.html
    tab.do("enrol:", form={"0": "on"})
    assert "Michał Wąs" in [pupil.name for pupil in members.of_class(school.store, school.id)]
    upload("Jan Šťastný", "cp1250")  # These bytes are not even Windows-1252.
    tab.do("choose:", value="cp1250")
    assert offered(tab) == [("Jan Šťastný", True)]
    upload("Jan Šťastný", "utf-8")
    assert "choose:" not in tab.offers


@pytest.mark.slow
def test_nonsense_in_any_field_breaks_no_page(school):
    fields = ("name", "names", "text", "topic", "level", "size", "due")
    for name in TABS:
        tab = school.teacher(f"tab={name}&game=x")
        calls = [call for call in tab.offers if call.endswith(":") and call != "resize:"]
        for junk in ("\0/../²?position=1.x", "9" * 5000):
            tab.forge(*calls, value=junk, form=dict.fromkeys(fields, junk))
    assert len(members.of_class(school.store, school.id)) == 2


def test_a_page_that_is_not_a_pupils_loads_no_database():
    program = "import sys, widgets; widgets.Rules('prometheus'); print('sqlalchemy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
