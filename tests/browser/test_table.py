"""A family with real pieces and one phone. Every tap is counted, and nothing is scrolled."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.driving import idle, out_of_sight, scores
from tests.games.pyramid.table.players import played, sat
from tests.serving import Server
from tutor.games.prometheus.formats import notation
from tutor.games.prometheus.formats.examples import MATCH
from tutor.games.pyramid.rules import game

NEXT_CLICK = """() => {
  window.clicked = new Promise((done) => addEventListener("click", () => setTimeout(done), true));
}"""


class Phone:
    def __init__(self, new_page, address):
        self.page = new_page(viewport={"width": 360, "height": 640}, has_touch=True)
        self.page.goto(address)
        self.taps = 0
        self.devtools = self.page.context.new_cdp_session(self.page)
        idle(self.page)

    def tap(self, selector):
        """Where it is on the screen, without the scrolling that Playwright would do."""
        box = self.page.locator(selector).bounding_box()
        assert box["y"] + box["height"] <= 640, selector
        assert min(box["width"], box["height"]) >= 40, selector
        # The browser makes a touch into a click a moment later, and only then is the page busy.
        self.page.evaluate(NEXT_CLICK)
        middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        # Each is dated a second after the last, so that the browser sees no double tap.
        moment = time.time() + self.taps
        for kind, points in (("touchStart", [middle]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": moment}
            self.devtools.send("Input.dispatchTouchEvent", touch)
        self.taps += 1
        self.page.evaluate("window.clicked")
        idle(self.page)

    def key(self, value):
        self.tap(f'[data-do="press:{value}"]')

    def result(self):
        self.page.get_by_role("button", name="Last event").tap()
        expect(self.page.locator("[data-result]")).to_be_visible()
        assert not out_of_sight(self.page)
        return scores(self.page)


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    with Server.tutor(tmp_path_factory.mktemp("home")) as running:
        yield running
        assert "Traceback" not in running.output()


def test_the_rulebooks_match_takes_one_tap_a_tile_and_one_a_turn(new_page, own_server, axe):
    follow_the_rulebooks_match(new_page, own_server.address("prometheus/table"), axe)


def follow_the_rulebooks_match(new_page, address, axe):
    phone = Phone(new_page, address)
    page = phone.page
    page.get_by_label("Players").select_option("3")
    for letter, name in zip("ABC", ["Ana", "Ben", "Cleo"], strict=True):
        page.get_by_label(f"{letter}’s name").fill(name)
    phone.tap("[name=way]")
    keys, places = page.locator(".table-keys button"), set()
    for index, value in enumerate(
        notation.write(notation.read(MATCH).timeline).replace("*", "").rstrip("X")
    ):
        if index == 12:  # The phone was locked, and its page has gone.
            page.reload()
            idle(page)
            axe(page)
        places.add(str(keys.evaluate_all("(all) => all.map((key) => key.getBoundingClientRect())")))
        assert not out_of_sight(page)
        phone.key(value)
    assert (len(places), phone.taps) == (1, 1 + 21 + 6)
    assert phone.result() == [0, 1, 3]
    expect(page.locator("[data-result]")).to_contain_text("Cleo wins!")


@pytest.mark.thorough
def test_quick_taps_on_neighbouring_keys_both_count(new_page, tmp_path):
    with Server.tutor(tmp_path) as server:
        phone = Phone(new_page, server.address("prometheus/table"))
        phone.tap("[name=way]")
        for count, value in enumerate("43", start=1):
            phone.page.locator(f'[data-do="press:{value}"]').hover()
            phone.page.mouse.down(click_count=count)
            phone.page.mouse.up(click_count=count)
            idle(phone.page)
        expect(phone.page.locator(".table-said")).to_contain_text("Step 2: B lays a 3.")
        phone.page.close()


@pytest.mark.parametrize("language", ["es", "pt"])
@pytest.mark.thorough
def test_no_name_of_a_card_or_a_player_is_cut(new_page, tmp_path, language):
    with Server.tutor(tmp_path) as server:
        phone = Phone(new_page, f"{server.address('pyramid/table')}?lang={language}")
        phone.tap("[value=score]")
        names = phone.page.locator(".table-keys span, .table-plan .who")
        overhangs = names.evaluate_all(
            "(all) => all.map((name) => name.scrollWidth - name.clientWidth)"
        )
        assert overhangs == [0] * 22
        phone.page.close()


@pytest.mark.parametrize(("way", "most"), [("score", 22), ("follow", 30)])
def test_a_whole_pyramid_game_needs_no_typing(new_page, own_server, axe, way, most):
    line, phone = played(2), Phone(new_page, own_server.address("pyramid/table"))
    phone.tap(f"[value={way}]")
    for index, value in enumerate(sat(way, line).table.answers.values()):
        if index == 9:
            axe(phone.page)
        assert not out_of_sight(phone.page)
        phone.key(value)
    assert phone.taps <= most
    assert phone.result() == list(game.scores(line.state))
