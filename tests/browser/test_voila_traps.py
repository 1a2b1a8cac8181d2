"""The ways in which a Voila page goes wrong, and how this one says so and goes on."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.boards import drawn, picture, shows_again, wait_in
from tests.browser.line import NETWORK, Line
from tutor import games

pytestmark = pytest.mark.thorough

REPLAY = "prometheus/replay"


def kernel_of(page):
    return page.locator("#app").get_attribute("data-kernel")


def at_fourth_event(page, server):
    page.goto(server.address(REPLAY))
    drawn(page)
    for _ in range(3):
        page.get_by_role("button", name="Next", exact=True).click()
    expect(page).to_have_url(re.compile("event=3"))
    return picture(page)


def goes_on_from(page, before):
    expect(page.get_by_role("alertdialog")).to_be_hidden()
    expect(page.locator("[data-position]")).to_contain_text("4 /")
    shows_again(page, before)
    page.get_by_role("button", name="Next", exact=True).click()
    expect(page.locator("[data-position]")).to_contain_text("5 /")


@pytest.fixture
def line(server):
    with Line(server) as opened:
        yield opened


@pytest.mark.parametrize("width", [1366, 360])
def test_the_home_page_shows_both_games_and_leads_to_a_board(page, server, axe, width):
    page.set_viewport_size({"width": width, "height": 768})
    page.goto(server.url)
    covers = page.locator("main img")
    assert covers.evaluate_all("(all) => all.map((img) => img.naturalWidth > 0)") == [True, True]
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    axe(page)
    expect(page.get_by_role("link", name="Start learning")).to_have_count(len(games.NAMES))
    page.get_by_role("link", name="Start learning").first.click()
    drawn(page)


def test_a_missing_page_says_so(new_page, server, axe):
    page = new_page(allow=["404"])
    page.goto(server.address("prometheus/nothing"))
    expect(page.get_by_role("heading", name="There is no page here")).to_be_visible()
    axe(page)


def test_every_reload_arrives_in_the_same_kernel_and_a_second_tab_has_its_own(page, server):
    page.goto(server.address(REPLAY))
    used = set()
    for _ in range(10):
        page.reload()
        drawn(page)
        used.add(server.kernel(kernel_of(page)))
    with page.context.expect_page() as opening:
        page.get_by_role("link", name="Lab", exact=True).click(modifiers=["ControlOrMeta"])
    drawn(other := opening.value)
    assert len(used) == 1 and server.kernel(kernel_of(other)) not in used
    alive = f"{server.url}api/kernels/{kernel_of(other)}"
    with other.expect_event("close"):
        other.close(run_before_unload=True)
    wait_in(page, lambda: not page.request.get(alive).json()["alive"], "its kernel to be let go")
    page.get_by_role("button", name="Next", exact=True).click()
    expect(page.locator("[data-position]")).to_contain_text("2 /")


def test_a_link_and_a_new_language_keep_the_kernel_where_there_is_no_beforeunload(page, server):
    page.add_init_script(
        "addEventListener('beforeunload', (event) => event.stopImmediatePropagation())"
    )
    page.goto(server.address(REPLAY))
    drawn(page)
    first = server.kernel(kernel_of(page))
    with page.expect_navigation():
        page.get_by_role("link", name="Lab", exact=True).click()
    drawn(page)
    assert server.kernel(kernel_of(page)) == first
    page.get_by_role("button", name="Menu").click()
    with page.expect_navigation():
        page.get_by_role("button", name="Español").click()
    expect(page.get_by_role("link", name="Reglas").first).to_be_visible()
    assert server.kernel(kernel_of(page)) == first


def test_the_back_button_brings_back_a_working_page(page, server):
    before = at_fourth_event(page, server)
    page.goto(server.url)
    page.go_back()
    goes_on_from(page, before)


def test_a_dead_kernel_is_noticed_and_resumed(page, server, axe):
    before = at_fourth_event(page, server)
    server.kernel(kernel_of(page)).kill()
    expect(page.get_by_role("alertdialog")).to_contain_text("This page has stopped")
    axe(page)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    goes_on_from(page, before)


def test_a_dropped_connection_is_noticed_and_mends_itself(line, new_page):
    page = new_page(allow=NETWORK)
    before, kernel = at_fourth_event(page, line), kernel_of(page)
    line.up = False
    line.cut()
    expect(page.get_by_role("alertdialog")).to_contain_text("The connection was lost")
    line.up = True
    goes_on_from(page, before)
    assert kernel_of(page) == kernel


def test_a_connection_that_died_in_a_sleep_is_noticed_and_mends_itself(line, new_page):
    page = new_page(allow=NETWORK)
    page.clock.install()
    before = at_fourth_event(page, line)
    line.up = False
    page.clock.run_for("01:00")
    expect(page.get_by_role("alertdialog")).to_contain_text("The connection was lost")
    line.up = True
    goes_on_from(page, before)


def test_a_page_outlasts_a_restart_of_the_server(new_page, start_server):
    server, page = start_server(), new_page(allow=NETWORK)
    before = at_fourth_event(page, server)
    server.kill()
    expect(page.get_by_role("alertdialog")).to_contain_text("The connection was lost")
    server.start()
    with page.expect_navigation():
        page.get_by_role("button", name="Resume").click()
    goes_on_from(page, before)
