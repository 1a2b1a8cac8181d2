"""Plans, Send the class to, and the dashboard's view of where everyone is."""

import re
import tomllib

import pytest
from markupsafe import escape

from tests.language.pseudo import bypassing_html
from tests.serving import ROOT
from tests.widgets.apps.classroom.school import REF, RISKY, TOMORROW
from tutor import games
from tutor.classroom import assignments, polls, sent_work, slides
from tutor.classroom.plans import plan as plans
from tutor.classroom.plans import running, shelf
from tutor.classroom.plans.plan import Do
from tutor.classroom.topics import Topic
from tutor.course import mix_ups, practice
from tutor.course.exercise import Exercise
from tutor.errors import BadInput
from tutor.store.classroom import assigned_work, classes, made_lessons, members, paired_games
from tutor.store.identity import Identity, Kind
from tutor.store.people import course_places, persons, sign_ins
from tutor.store.people.attempts import Attempt
from widgets.apps.classroom.teaching.teacher_page import TeacherPage

SAMPLES = ROOT / "tests" / "samples"
BUILT_IN = [each for game in games.NAMES for each in shelf.built_in(game)]
CLAIMS = Topic("prometheus", "skill", "claim")
SWERVE = Topic("prometheus", "lesson", "swerve")


def begin(school, name="prometheus-2-scoring"):
    teacher = school.teacher(f"tab=plan&game={name.partition('-')[0]}")
    teacher.do(f"begin:{name}")
    return teacher


def where(school):
    return running.position(school.store, school.id)


def finish_item(pupil):
    run = pupil.root.sent.activity
    for index, step in enumerate(run.steps):
        if isinstance(step, Exercise):
            pupil.root.sent.card_view.card.answer(step.solutions[0])
        run.go(index + 1)
    pupil.send({"hello": True})


@pytest.mark.parametrize("game", games.NAMES)
def test_each_game_has_three_whole_lessons(game):
    found = [each.plan for each in shelf.built_in(game)]
    assert [plan.minutes for plan in found] == [45, 45, 45]
    for plan in found:
        plans.check_topics(plan)
        assert {step.do for step in plan.steps} == set(Do)
        assert all(step.say for step in plan.steps)


@pytest.mark.parametrize(
    "name", [pytest.param(each.name, marks=pytest.mark.thorough) for each in BUILT_IN]
)
def test_next_alone_goes_through_a_plan_with_a_new_page_at_each_press(school, name):
    pupils = [school.pupil(number) for number in (0, 1)]
    begin(school, name)
    signs = {Do.SLIDES: "data-following", Do.REPAIR: "data-following", Do.QUESTION: "data-poll"}
    signs |= {Do.WORK: "data-sent", Do.GAMES: "data-turn"}
    passed = []
    while where(school).step:
        passed.append(where(school).run.step)
        for pupil in pupils:
            pupil.tick()
            assert signs.get(where(school).step.do, "Hello") in pupil.html
        teacher = school.teacher()
        assert "Zoë" not in teacher.html or where(school).step.do is Do.GAMES
        teacher.do("go_on:")
    assert sorted(set(passed)) == list(range(len(where(school).plan.steps)))
    assert len(assigned_work.of_class(school.store, school.id)) == 1
    assert not paired_games.count_on(school.store, school.id) and not school.room.activity
    teacher.do("end:")
    assert where(school) is None and "Pick a plan" in teacher.html


def test_skip_and_back_end_no_game_and_set_no_homework_twice(school):
    school.pupil(0), school.pupil(1)
    teacher = begin(school)
    teacher.do("list_steps:True")
    teacher.do("go_to_step:6")
    [match] = paired_games.of_class(school.store, school.id)
    teacher.do("go_to_step:7")
    teacher.do("back:")
    assert paired_games.of_class(school.store, school.id) == [match]
    teacher.do("go_to_step:7")
    teacher.do("go_to_step:8")
    assert not assigned_work.of_class(school.store, school.id)
    for _ in range(2):
        teacher.do("back:")
        teacher.do("go_on:")
    assert len(assigned_work.of_class(school.store, school.id)) == 1


def test_a_plans_games_name_the_odd_pupil_out_and_keep_the_form_off_the_projector(school):
    school.pupils += [each.person_id for each in members.enrol(school.store, school.id, ["Eve"])]
    pupils = [school.pupil(number) for number in range(3)]
    teacher = begin(school, "pyramid-2-scoring")
    teacher.do("list_steps:True")
    teacher.do("go_to_step:6")
    [match] = paired_games.of_class(school.store, school.id)
    [alone] = (tab.root.name for tab in pupils if tab.root.me.person.id not in match.seats)
    projector = school.teacher("tab=projector")
    for tab in (teacher, projector):
        assert f"{escape(alone)}</bdi> has no partner" in tab.html and "pair_up:" not in tab.offers
    assert f"ask_to_end:{match.id}" in teacher.offers
    assert not [call for call in projector.offers if call.startswith(("ask_to", "make_q"))]


@pytest.mark.slow
def test_next_on_the_projector_leads_the_plan_and_shows_no_notes(school):
    school.pupil(0), school.pupil(1)
    begin(school)
    projector = school.teacher("tab=projector")
    while (step := where(school).step).do is not Do.HOMEWORK:
        assert step.say not in projector.html and "Show each pupil" not in projector.html
        assert "Stop presenting" not in projector.html
        projector.do("go_on:")
    assert step.about in projector.html and "Due " in projector.html


def test_a_plan_offers_to_let_pupils_in_while_the_tutor_is_closed_to_them(school):
    teacher_id = persons.teacher(school.store).id
    class_id = classes.create(school.store, teacher_id, "6B").id
    members.enrol(school.store, class_id, ["Eve"])
    running.begin(school.store, class_id, teacher_id, BUILT_IN[0])
    running.go_on(school.store, running.position(school.store, class_id))
    for join_url, offers in (("", 1), ("http://laptop.test/join", 0)):
        host = Identity(Kind.TEACHER, teacher_id, True, join_url, hosts=True)
        assert school.open(TeacherPage, host).html.count("Let pupils join") == offers


@pytest.mark.parametrize("tab", ["present", "ask", "dashboard"])
def test_without_a_plan_the_offer_comes_once_the_class_is_given_something(school, tab):
    teacher_id = persons.teacher(school.store).id
    class_id = classes.create(school.store, teacher_id, "6B").id
    members.enrol(school.store, class_id, ["Eve"])
    host = Identity(Kind.TEACHER, teacher_id, True, "", hosts=True)
    assert "Let pupils join" not in school.open(TeacherPage, host, f"tab={tab}").html
    polls.ask(school.store, class_id, REF)
    assert "Let pupils join" in school.open(TeacherPage, host, f"tab={tab}").html


def test_the_dashboard_calls_no_class_idle_that_is_following_slides(school):
    assert "nothing from you" in school.teacher("tab=dashboard").html
    begin(school).do("go_on:")
    assert school.room.follow and "nothing from you" not in school.teacher("tab=dashboard").html


def test_the_dashboard_keeps_the_plans_bar_which_leads_back_to_the_plan(school):
    assert "plan-bar" not in school.teacher("tab=dashboard").html
    teacher = begin(school)
    for _ in range(3):
        before, coming = where(school).key, teacher.root.panel.runner.coming
        teacher.go("dashboard")
        assert teacher.root.plan_bar.coming == coming and "Zoë" in teacher.html
        teacher.do("go_on:")
        assert where(school).key != before and teacher.root.tab == "plan"
        assert teacher.html.count('class="plan-bar"') == 1


@pytest.mark.slow
@pytest.mark.parametrize("in_plan", [False, True])
def test_the_projector_shows_the_spread_only_once_voting_stops(school, in_plan):
    if in_plan:
        begin(school)
    polls.ask(school.store, school.id, REF)
    school.pupil().type_answer("98")
    html = school.teacher("tab=projector").html
    assert "1 of 1 answered" in html and "data-bar" not in html and "blue numbers" not in html
    assert "data-bar" in school.teacher("tab=ask").html
    polls.discuss(school.store, school.room)
    assert "data-bar" in school.teacher("tab=projector").html


def test_a_repairs_line_stays_with_its_mistake(school):
    teacher = begin(school)
    teacher.do("list_steps:True")
    teacher.do("go_to_step:5")
    line = where(school).step.say
    assert where(school).step.do is Do.REPAIR and line in teacher.html
    teacher.do("go_on:")
    assert line not in teacher.html
    teacher.do("go_on:")
    assert "What do you think, and why?" in teacher.html


def test_a_pupils_board_has_the_words_that_the_pupil_read():
    exercise = practice.generate(CLAIMS.teaching, "trap", 1, 0)
    for name in exercise.exposes:
        told = exercise.as_believed(name)
        blamed, _details = mix_ups.shown_by(exercise, told)
        attempt = Attempt(
            key="first",
            game="prometheus",
            exercise=exercise.ref,
            skill="trap",
            answer=told.answer,
            right=False,
            misreading=blamed,
        )
        assert told.says in " ".join(slides.answered_slide(attempt).words)
    assert any(
        exercise.judge(exercise.as_believed(belief).answer).in_doubt for belief in exercise.exposes
    )


def test_a_slide_does_not_call_another_persons_answer_yours():
    shown = slides.slides(Topic("prometheus", "repair", "counts-own-tile"))[0]
    assert "chosen" in [mark.text for mark in shown.scene.marks]


def test_a_press_on_two_devices_moves_once(school):
    laptop, phone = begin(school), school.teacher()
    laptop.do("go_on:")
    phone.do("go_on:")
    assert (where(school).run.step, school.room.slide) == (1, 0)
    assert "another window" in phone.effects[-1]["text"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("wrong", "stages"), [(0, ["revealed"]), (1, ["discussing", "voting", "revealed"])]
)
def test_a_question_is_talked_over_unless_nearly_all_are_right(school, wrong, stages):
    teacher = begin(school)
    running.go_to(school.store, where(school), 2)
    for number in (0, 1):
        pupil = school.pupil(number)
        pupil.type_answer("99" if number < wrong else pupil.card.exercise.solutions[0])
    for stage in stages:
        teacher.tick()
        teacher.do("go_on:")
        assert school.room.stage == stage
    teacher.do("go_on:")
    assert where(school).run.step == 3


def test_after_a_detour_next_comes_back_to_the_step_and_pupils_go_on(school):
    teacher = begin(school)
    running.go_to(school.store, where(school), 4)
    pupil = school.pupil()
    pupil.root.sent.activity.go(1)
    teacher.tick()
    teacher.root.panel.runner.panel.repair("one-point-a-claim")
    teacher.send({"hello": True})
    while school.room.activity == "slides":
        teacher.do("go_on:")
    assert (where(school).run.step, school.room.activity) == (4, "work")
    teacher.do("set_free:")
    assert "The plan is paused" in teacher.html
    teacher.do("go_on:")
    assert school.pupil().root.sent.activity.index == 1


def test_a_copy_is_changed_and_a_running_plan_keeps_its_own(school):
    owl = persons.hub_user(school.store, "owl").id
    made = made_lessons.create(
        school.store, owl, tomllib.loads((SAMPLES / "lesson-2.toml").read_text())
    )
    teacher = school.teacher(f"tab=plan&game={Topic.of(made).game}")
    teacher.do(next(offer for offer in teacher.offers if offer.startswith("copy:")))
    teacher.do("retitle:", value="Chances")
    teacher.do("set_topic:1,0,0", value=str(Topic.of(made)))
    teacher.do("set_minutes:1,0", value="0")
    assert not teacher.sent[-1]["isAccepted"]
    teacher.do("remove:0")
    teacher.do("remove:0")
    teacher.do("undo:")
    teacher.do("add:games")
    [own] = shelf.of_teacher(school.store, owl)
    assert (own.plan.steps[0].about, own.plan.steps[-1].do) == ("Chances", Do.GAMES)
    assert plans.read(tomllib.loads(plans.file_of(own.plan))) == own.plan
    assert own.name not in "".join(school.teacher("tab=plan", name="fox").offers)

    teacher.do("close:")
    teacher.do(f"begin:{own.name}")
    made_lessons.delete(school.store, owl, made.id)
    shelf.delete(school.store, owl, own.name)
    teacher.do("go_on:")
    assert school.pupil().root.slide and where(school).plan.title == "Chances"
    running.end(school.store, school.id)
    with pytest.raises(BadInput, match="Step 1: There is no such lesson"):
        running.begin(school.store, school.id, owl, own)


def test_the_first_plan_file_still_opens(school):
    teacher = school.teacher("tab=plan")
    teacher.do("upload:", [(SAMPLES / "plan-1.toml").read_bytes()], value="plan.toml")
    plan = teacher.root.panel.editor.plan
    plans.check_topics(plan)
    assert (plan.game, plan.minutes, plan.steps[-1].exercises) == ("pyramid", 45, 8)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"format": 2}, "newer"),
        ({"game": "chess"}, '"game"'),
        ({"step": [{"do": "dance", "minutes": 1}]}, '"do"'),
        ({"step": [{"do": "slides", "minutes": 1}]}, 'Step 1, "topics"'),
        ({"step": [{"do": "slides", "minutes": 1, "topics": ["game/x"]}]}, "lesson/"),
        ({"step": [{"do": "games", "minutes": 1}] * 31}, "30"),
    ],
)
def test_a_faulty_plan_names_the_place(change, why):
    with pytest.raises(BadInput, match=why):
        plans.read({**BUILT_IN[0].data, **change})


def test_a_class_is_sent_to_work_and_whoever_finishes_gets_more(school):
    pupil, teacher = school.pupil(1), school.teacher("tab=present")
    teacher.do("lesson:prometheus/lesson/stolen-fire")
    teacher.do("slide:", value="99")
    teacher.do("send:")
    assert teacher.root.sending.ticked == [SWERVE]
    teacher.do("send_them:")
    pupil.tick()
    teacher.tick()
    assert re.search(r"He sees it coming</span>\s*<b>0/", teacher.html)

    finish_item(pupil)
    teacher.tick()
    assert teacher.root.panel.summary.finished == 1 and "Most have finished" in teacher.html
    assert course_places.finished_lessons(school.store, school.pupils[1], "prometheus") == {
        "swerve"
    }
    pupil.do("choose:0")
    extra = school.pupil(1).root.sent
    assert extra.is_extra and len(extra.activity.steps) == sent_work.SERIES

    teacher.tick()
    teacher.do(f"look:{school.pupils[1]}")
    assert teacher.root.panel.view.slide.question == extra.activity.steps[0].ref
    extra.card_view.card.answer(extra.activity.steps[0].solutions[0])
    teacher.tick()
    assert "They answered" in teacher.html
    teacher.do("set_free:")
    pupil.tick()
    assert "Hello" in pupil.html


def test_sent_work_gives_no_marked_work_away(school):
    assignments.assign(school.store, school.id, SWERVE, 0, TOMORROW)
    sent_work.send(school.store, school.id, [SWERVE, CLAIMS])
    pupil = school.pupil()
    assert "Your teacher has set this one" in pupil.html
    pupil.do("choose:0")
    assert pupil.root.sent.number == 1


def test_the_dashboard_finds_a_pupil_in_an_assignment_and_sends_only_their_row(school):
    work = school.assign()
    pupil = school.pupil(1, query=f"work={work.id}")
    teacher = school.teacher("tab=dashboard")
    pupil.type_answer(pupil.card.exercise.solutions[0])
    pupil.do("go_on:")
    teacher.tick()
    [row] = teacher.sent[-1]["parts"].values()
    assert "Score a claim" in row and "<b>1/2</b>" in row
    teacher.do(f"look:{school.pupils[1]}")
    assert teacher.root.panel.view.slide.question == pupil.card.exercise.ref


@pytest.mark.slow
def test_no_word_of_a_plan_bypasses_the_catalogue(school, pseudo):
    school.pupil(0), school.pupil(1)
    teacher = school.teacher("tab=plan")
    pages = [teacher.html]
    teacher.do("begin:prometheus-2-scoring")
    for index in range(1, 9):
        pages += [teacher.html, school.pupil().html]
        teacher.do(f"go_to_step:{index}")
    typed = [RISKY, "Zoë", "Olympus Tutor"]
    assert not [words for page in (*pages, teacher.html) for words in bypassing_html(page, typed)]


def test_a_phone_signs_in_by_a_code_that_lasts_while_it_is_shown(school):
    store, teacher_id = school.store, persons.teacher(school.store).id
    classes.create(store, teacher_id, "6B")
    host = Identity(Kind.TEACHER, teacher_id, True, "http://laptop.test/join", hosts=True)
    tab = school.open(TeacherPage, host, "tab=plan")

    def show():
        tab.do("open:")
        assert "plan-square" not in tab.html
        tab.do("show_code:")
        ticket = tab.root.panel.phone.ticket
        assert ("plan-square" in tab.html) == bool(ticket)
        return ticket

    assert sign_ins.who(store, sign_ins.redeem(store, show())).id == teacher_id
    tab.do("close:")
    unused = show()
    tab.do("close:")
    assert sign_ins.redeem(store, unused) is None
    sign_ins.begin_as_founder(store, teacher_id, sign_ins.founder_key("token"))
    assert not show()
    assert "Use my phone" not in school.teacher("tab=plan").html


@pytest.mark.parametrize("game", games.NAMES)
def test_a_class_is_sent_to_puzzles_and_their_theme_gets_a_column(school, game):
    sent_work.send(school.store, school.id, [Topic(game, "skill", "puzzles")])
    teacher, sent = school.teacher("tab=dashboard"), school.pupil().root.sent
    puzzle = sent.activity.steps[0]
    assert puzzle.skill not in teacher.root.panel.table.skills
    sent.card_view.card.answer(puzzle.solutions[0])
    teacher.tick()
    assert f'"columnheader">{puzzle.teaching.titles[puzzle.skill]}<' in teacher.html
    teacher.do(f"look:{school.pupils[0]}")
    assert "Right!" in teacher.html
