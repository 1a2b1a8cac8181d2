"""From an empty data folder through a plan with five pupils and a crash, by Next alone."""

from contextlib import closing

from playwright.sync_api import expect

from tests.browser.driving import PHONE, cut_off, idle, press
from tests.browser.learner import Learner
from tests.browser.line import NETWORK
from tests.browser.teacher import open_tab
from tutor.classroom import polls, sent_work
from tutor.classroom.plans import running
from tutor.classroom.plans.plan import Do
from tutor.store.classroom import classes, members
from tutor.store.database import FILE_NAME, Store

NAMES = ["Ana", "Ben", "Chloé", "Dev", "Eli"]
ON_PUPILS_SCREENS = {
    Do.JOIN: ".class-home",
    Do.SLIDES: "[data-following]",
    Do.QUESTION: "[data-poll]",
    Do.WORK: "[data-sent]",
    Do.REPAIR: "[data-following]",
    Do.GAMES: "[data-turn]",
    Do.HOMEWORK: ".class-home",
}


def join(server, page, code, name):
    page.goto(f"{server.url}join?code={code}")
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Join").click()
    page.wait_for_load_state()
    page.goto(server.address("class"))
    expect(page.locator("main")).to_contain_text(f"Hello, {name}!")
    return Learner(page)


def vote(pupils, room):
    """At first three hold one mix-up. After the talk, all are right."""
    exercise = polls.exercise_in(room)
    wrong = exercise.as_believed(exercise.exposes[0]).answer
    for number, pupil in enumerate(pupils):
        expect(pupil.page.locator('[data-poll="voting"]')).to_be_visible()
        is_wrong = room.round == 1 and number < 3
        pupil.answer(exercise, wrong if is_wrong else exercise.solutions[0])


def find_ana(teacher, lesson):
    """She has done one step, and the teacher finds her by name."""
    assert "Ana" not in teacher.inner_text("main")
    press(teacher, "Show each pupil")
    expect(teacher.locator("[data-where]").first).to_contain_text(f"1/{len(lesson.steps)}")
    press(teacher, "Ana")
    expect(teacher.locator("dialog [data-words]")).to_be_visible()
    press(teacher, "Close")


def restart(server, teacher, pupils):
    """The laptop dies. Every page goes on, and the teacher is told to let the pupils in again."""
    pages = [teacher, *(pupil.page for pupil in pupils)]
    server.kill()
    for page in pages:
        expect(page.get_by_role("alertdialog")).to_contain_text("The connection was lost")
    server.start()
    for page in pages:
        with page.expect_navigation():
            page.get_by_role("button", name="Resume").click()
    expect(teacher.get_by_role("button", name="Let pupils join")).to_be_visible()
    for pupil in pupils:
        expect(pupil.page.locator(ON_PUPILS_SCREENS[Do.WORK])).to_be_visible()


def test_a_whole_plan_by_next_alone(start_server, new_page, axe):
    server, teacher = start_server(), new_page(allow=NETWORK)
    teacher.goto(server.address("teacher"))
    teacher.get_by_label("Class name").fill("6B")
    press(teacher, "Make the class")
    press(teacher, "Pick a plan")
    axe(teacher)
    teacher.get_by_role("button", name="Menu").click()
    expect(teacher.get_by_role("link", name="Stop the tutor")).to_be_visible()
    teacher.keyboard.press("Escape")
    press(teacher, "Start: Scoring")
    code = teacher.locator("[data-code]").inner_text()
    pupils = [join(server, new_page(allow=NETWORK), code, name) for name in NAMES]
    passed = []
    with closing(Store.open(server.home / FILE_NAME)) as store:
        class_id = classes.with_code(store, code).id
        while (at := running.position(store, class_id)).step:
            if at.run.step not in passed:
                passed.append(at.run.step)
                for pupil in pupils:
                    expect(pupil.page.locator(ON_PUPILS_SCREENS[at.step.do])).to_be_visible()
                expect(teacher.locator(".plan-say")).to_contain_text(at.step.say)
                if at.step.do is Do.WORK:
                    ana = members.of_class(store, class_id)[0]
                    lesson = sent_work.lesson_at(at.room, 0, ana.person_id)
                    pupils[0].take(lesson.steps[0])
                    assert "Traceback" not in server.output(), server.output()
                    restart(server, teacher, pupils)
                    find_ana(teacher, lesson)
                    axe(teacher)
                    teacher.set_viewport_size(PHONE)  # The teacher walks about from here on.
                    teacher.reload()
                    teacher.locator(".olympus.phone").wait_for()
                    assert not cut_off(teacher)
            if at.room.stage == "voting":
                vote(pupils, at.room)
            idle(teacher)
            expect(teacher.locator(".plan-next")).to_be_in_viewport()
            press(teacher, "Next")
            assert running.position(store, class_id).key != at.key
    assert passed == list(range(len(at.plan.steps)))
    expect(teacher.locator("[data-plan-done]")).to_be_visible()
    for pupil in pupils:
        expect(pupil.page.locator("[data-work]")).to_contain_text("Score a claim")
    assert "Traceback" not in server.output(), server.output()


def test_the_teacher_changes_a_plan_on_a_phone_and_follows_a_moved_class(start_server, new_page):
    server, teacher = start_server(), new_page()
    teacher.set_viewport_size(PHONE)
    teacher.goto(server.address("teacher"))
    teacher.get_by_label("Class name").fill("6B")
    press(teacher, "Make the class")
    pupil = join(server, new_page(), teacher.locator("[data-code]").inner_text(), "Ana").page
    press(teacher, "Pick a plan")
    teacher.get_by_role("button", name="Copy and change").last.click()
    expect(teacher.get_by_role("button", name="Done")).to_be_in_viewport()
    open_tab(teacher, "Pupils")
    press(teacher, "This class…")
    press(teacher, "Move pupils to another class…")
    teacher.get_by_label("The new class’s name").fill("7B")
    press(teacher, "Move them")
    expect(pupil.locator(".bar h1")).to_have_text("7B")
    teacher.locator(".class-switch").select_option(label="7B")  # It has taken 6B's place.
    expect(teacher.locator("main")).to_contain_text("7B: 1 pupil")
    press(teacher, "This class…")
    press(teacher, "Put the class away")
    expect(teacher.locator("main")).to_contain_text("This class is put away")
    expect(pupil.locator("main")).to_contain_text("Hello, Ana!")
