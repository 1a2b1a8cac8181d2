import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE, TABLET, colour_share, fits, out_of_sight
from tests.browser.learner import Learner
from tutor import games
from tutor.course import catalog
from tutor.course.exercise import Exercise
from tutor.course.lesson import Guided
from tutor.course.tasks import MakeMoves

COURSES = {game: catalog.built_in(games.described(game).teaching()) for game in games.NAMES}
each_game = pytest.mark.parametrize("game", games.NAMES)


@pytest.fixture
def own_server(start_server):
    """Progress is kept, so each test needs a learner who has none."""
    server = start_server()
    yield server
    assert "Traceback" not in server.output()


def mistake(step):
    """A misreading's wrong answer, if the board lets a learner give it and no slip would."""
    if isinstance(step, Exercise):
        for name in step.exposes:
            answer = next(iter(step.beliefs[name]))
            givable = not isinstance(step.task, MakeMoves) or answer in step.lines
            if givable and not step.judge(answer).in_doubt:
                return answer
    return None


def names_a_mistake(chapter):
    return any(mistake(step) for lesson in chapter.lessons for step in lesson.steps)


@each_game
def test_a_chapter_with_a_mistake_a_hint_and_a_reload(game, own_server, new_page, axe):
    chapter, page = next(filter(names_a_mistake, COURSES[game].chapters)), new_page()
    learner, loads = Learner(page), []
    page.on("load", lambda _: loads.append(page.url))
    page.goto(own_server.address(f"{game}/{chapter.id}"))
    steps = [step for lesson in chapter.lessons for step in lesson.steps]
    slip = next(filter(mistake, steps))
    hinted = next(step for step in steps if isinstance(step, Exercise) and step is not slip)
    for lesson in chapter.lessons:
        expect(page.get_by_role("heading", name=lesson.title)).to_be_visible()
        for step in lesson.steps:
            if step is slip:
                verdict = step.judge(mistake(step))
                learner.answer(step, verdict.answer)
                page.reload()
                told = page.locator(f'[data-misreading="{verdict.misreadings[0]}"]')
                expect(told).to_contain_text(verdict.says)
                learner.settle()
                ringed = next(mark for mark in verdict.marks if mark.text)
                assert colour_share(page, ringed.region, ringed.tone.value) > 0
                assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
                axe(page)
                learner.press(learner.button("Try again"))
            if step is hinted:
                for number, label in enumerate(["Hint", "More help", "Show me"], 1):
                    learner.press(learner.button(label))
                    expect(page.locator("[data-hint]")).to_contain_text(step.hint(number).says)
                axe(page)
            if isinstance(step, Guided):
                learner.settle()
                axe(page)
            learner.take(step)
        asked = len(lesson.exercises)
        right = asked - (slip in lesson.steps) - (hinted in lesson.steps)
        if asked:
            expect(page.locator("[data-milestone]")).to_contain_text(f"{right} of {asked} right")
        if lesson is not chapter.lessons[-1]:
            learner.press(learner.button(re.compile("^Next: ")))
    expect(page.get_by_role("heading", name="Chapter done!")).to_be_visible()
    axe(page)
    learner.press(learner.button("Course map"))
    expect(
        page.get_by_text(f"{len(chapter.lessons)} of {len(COURSES[game].lessons)}")
    ).to_be_visible()
    axe(page)
    assert len(loads) == 2


@each_game
@pytest.mark.parametrize("by", ["keyboard", "touch"])
@pytest.mark.thorough
def test_a_lesson_without_a_mouse(game, by, own_server, new_page):
    def variety(lesson):
        return len({type(task.task) for task in lesson.exercises}), -len(lesson.steps)

    lessons = (lesson for chapter in COURSES[game].chapters[:3] for lesson in chapter.lessons)
    lesson = max(lessons, key=variety)
    page = new_page(viewport=TABLET, has_touch=True) if by == "touch" else new_page()
    page.goto(own_server.address(f"{game}/course"))
    learner = Learner(page, by)
    learner.press(page.locator(f'[data-lesson="{lesson.id}"]'))
    for step in lesson.steps:
        learner.take(step)
    expect(page.get_by_role("img", name="3 of 3 stars")).to_be_visible()


@pytest.mark.thorough
def test_a_restart_resumes_and_two_learners_share_a_phone(own_server, new_page, axe):
    page = new_page(viewport=PHONE, allow=["WebSocket", "ERR_CONNECTION"])
    learner = Learner(page)
    page.goto(own_server.address("prometheus/course"))
    learner.press(page.locator('[data-skill="claim"]'))
    page.get_by_role("spinbutton").fill("99")
    learner.press(learner.button("Check"))
    expect(page.locator("[data-voice]")).to_contain_text("Not quite")
    assert fits(page)
    learner.press(learner.button("Skip"))
    board, address = page.locator("[data-twin]").text_content(), page.url
    page.goto("about:blank")
    own_server.kill()
    own_server.start()
    page.goto(address)
    expect(page.locator("[data-twin]")).to_have_text(board)

    learner.press(learner.button("Map"))
    expect(page.locator('[data-skill="claim"]')).to_contain_text("11%")
    assert fits(page)
    learner.press(learner.button(re.compile("Not you")))
    axe(page)
    page.get_by_label("Name", exact=True).fill("<b>Ana</b>")
    learner.press(learner.button("Add a learner"))
    expect(learner.button(re.compile("Not you"))).to_contain_text("<b>Ana</b>")
    expect(page.locator('[data-skill="claim"]')).to_contain_text("New")


@pytest.mark.thorough
def test_an_answered_exercise_opens_in_the_lab(own_server, new_page, axe):
    page = new_page()
    learner = Learner(page)
    page.goto(own_server.address("pyramid/checkup"))
    learner.press(learner.button("Start"))
    axe(page)
    lesson = COURSES["pyramid"].chapters[1].lessons[0]  # The first chapter offers no lab.
    page.goto(own_server.address("pyramid/practice", at=f"lesson:{lesson.id}"))
    task = lesson.exercises[0]
    learner.press(learner.button(f"Step {lesson.steps.index(task) + 1}"))
    expect(learner.button("Open in the lab")).to_have_count(0)
    learner.answer(task, task.solutions[0])
    learner.button("Open in the lab").click()
    expect(page).to_have_url(re.compile(r"/pyramid/lab\.ipynb"))
    expect(page.locator("[data-painted] canvas").first).to_be_visible()


@pytest.mark.thorough
def test_a_double_click_neither_skips_a_verdict_nor_confirms_a_deletion(own_server, new_page):
    page = new_page()
    learner = Learner(page)

    def double_click(target):
        """The second click comes after the page has changed, as on a quick server."""
        learner.press(target)
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)
        learner.settle()

    page.goto(own_server.address("prometheus/practice", at="practice:claim"))
    page.get_by_role("spinbutton").fill("99")
    double_click(learner.button("Check"))
    expect(page.locator('[data-verdict="wrong"]')).to_be_visible()
    learner.press(learner.button("Map"))
    learner.press(learner.button(re.compile("Not you")))
    learner.press(learner.button("Delete me"))
    learner.button("Yes, delete it all").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    learner.settle()
    learner.press(learner.button("Close"))
    expect(page.locator('[data-skill="claim"]')).to_contain_text("11%")


@pytest.mark.thorough
def test_on_a_phone_a_long_verdict_shows_the_whole_of_the_right_way(own_server, new_page):
    page = new_page(viewport=PHONE)
    learner = Learner(page)
    page.goto(own_server.address("pyramid/course", at="lesson:best-place"))
    learner.press(learner.button("Step 6"))
    exercise = COURSES["pyramid"].lessons["best-place"].steps[5]
    learner.answer(exercise, next(iter(exercise.beliefs[exercise.exposes[0]])))
    page.goto(own_server.address("pyramid/course", at="lesson:best-place", lang="es"))
    expect(page.locator('[data-key="truth"]')).to_be_visible()
    learner.settle()
    assert not out_of_sight(page)
