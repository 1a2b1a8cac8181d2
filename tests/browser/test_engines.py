"""A lesson, a game and a poll in Firefox and in WebKit, which is Safari's engine."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

import tutor
from tests.browser.engines import ENGINES, window
from tests.browser.player import Player
from tutor import games
from tutor.classroom.topics import Topic
from tutor.course import catalog

pytestmark = pytest.mark.thorough

each_engine = pytest.mark.parametrize("engine", ENGINES)
SLACK_IN_THE_CARDS = """() => [...document.querySelector(".game").children].reduce(
  (left, node) => left - node.offsetHeight, document.querySelector(".games").offsetHeight)"""
HEADER_HEIGHTS = """(widths) => widths.map((width) => {
  document.body.style.width = `${width}px`;
  const bar = document.querySelector(".bar");
  return bar.scrollWidth > bar.clientWidth ? "too wide" : bar.offsetHeight;
})"""


@pytest.fixture(scope="module")
def pages(playwright):
    with ExitStack() as stack:
        yield {name: stack.enter_context(window(name, playwright)) for name in ENGINES}


@pytest.fixture
def players(pages):
    """One in each engine. An error on a page, or a notice of a lost connection, fails the test."""
    made = {name: Player(page) for name, page in pages.items()}
    yield made
    faults = {}
    for name, player in made.items():
        if player.page.evaluate("() => location.protocol") == "http:":
            faults[name] = player.faults()
            player.page.evaluate("() => sessionStorage.clear()")
        player.page.goto("about:blank")
    assert not any(faults.values()), faults


@pytest.fixture
def own_server(start_server):
    server = start_server()
    yield server
    assert "Traceback" not in server.output(), server.output()


def take_lessons(player, game, count):
    """From the home page."""
    player.click(f'[aria-labelledby="{game}"] a.button')
    lessons = catalog.built_in(games.described(game).teaching()).chapters[0].lessons[:count]
    player.sees_a_board()
    player.watch()
    for lesson in lessons:
        if lesson is not lessons[0]:
            player.press(player.button(f"Next: {lesson.title}"))
        for step in lesson.steps:
            player.take(step)
        asked = len(lesson.exercises)
        player.sees("[data-milestone]", f"{asked} of {asked} right")


@each_engine
def test_lessons_and_the_way_home(engine, own_server, players):
    player = players[engine]
    player.visit(own_server.url)
    assert player.ask(SLACK_IN_THE_CARDS) < 60
    assert player.ask("() => document.querySelector('.game').offsetHeight") < 560
    take_lessons(player, "prometheus", 3)
    player.click("a.brand")
    player.sees(".recent", "Prometheus")


@each_engine
def test_a_lesson_on_the_static_site_is_kept(engine, site, players):
    player = players[engine]
    player.visit(site.url)
    take_lessons(player, "pyramid", 1)
    player.visit(site.url)
    player.sees(".recent", "Your lessons")


@each_engine
@pytest.mark.parametrize("app", ["lab", "replay"])
def test_a_full_header_keeps_to_one_line(engine, app, server, players):
    player = players[engine]
    for language in ("es", "en"):
        player.visit(server.address(f"pyramid/{app}", lang=language))
        player.settle()
        # Just above each width at which the header drops something, and on common laptops.
        assert player.ask(HEADER_HEIGHTS, [901, 1201, 1354, 1524, 1701]) == [52] * 5


@each_engine
def test_a_whole_game(engine, players, server):
    player, offers = players[engine], '[data-key^="cover"] .primary, .region.target'
    player.visit(server.address("pyramid/play", seed=7))
    player.sees_a_board()
    while not player.texts("[data-result]"):
        if player.texts(offers):
            player.click(offers)
        else:
            player.page.keyboard.press("End")
        player.settle()
        player.sees(f'{offers}, [data-result], [data-key="behind"]')
    match = tutor.load(player.downloaded("Download"))
    assert match.over
    assert player.texts(".scores b") == [str(points) for points in match.scores.values()]


@each_engine
def test_a_poll_answered_in_one_engine_and_counted_in_the_other(engine, own_server, players):
    pupil, (teacher,) = players[engine], [players[name] for name in ENGINES if name != engine]
    teacher.visit(own_server.as_teacher("teacher"))
    teacher.fill("main input", "6B")
    teacher.press(teacher.button("Make the class"))
    (code,) = teacher.texts("[data-code]")
    pupil.visit(f"{own_server.url}join?code={code}")
    pupil.fill("input[required]", "Zoë")
    pupil.click("button", "Join")
    pupil.sees("h1", "Zoë")
    pupil.visit(own_server.address("class"))
    pupil.sees("h2", "Hello, Zoë!")

    teacher.press(teacher.button("Lesson"))
    teacher.press(teacher.button("Ask the class"))
    topic = Topic("prometheus", "lesson", "stolen-fire")
    exercise = topic.written[0]
    teacher.choose(str(topic))
    teacher.sees("main", exercise.prompt)
    teacher.sees_a_board()
    teacher.press(teacher.button("Ask everyone"))
    pupil.sees('[data-poll="voting"]')
    pupil.answer(exercise, exercise.solutions[0])
    teacher.sees("[data-votes]", "1 of 1")
    teacher.press(teacher.button("Stop and discuss"))
    teacher.press(teacher.button("Reveal the answer"))
    pupil.is_right()


@pytest.mark.parametrize("host", ["server", "site"])
def test_an_old_browser_gets_a_plain_message_in_its_language(host, request):
    host, page = request.getfixturevalue(host), request.getfixturevalue("new_page")(locale="es")
    page.add_init_script("delete HTMLElement.prototype.popover")
    for address in (host.url, host.address("prometheus/play")):
        page.goto(address, wait_until="commit")
        title = "Este navegador es demasiado antiguo para el tutor"
        expect(page.get_by_role("heading")).to_have_text([title])
        expect(page.get_by_role("alert")).to_contain_text("Firefox 125, Safari 17.2")
        expect(page.get_by_role("link")).to_have_count(0)
    assert not page.workers
