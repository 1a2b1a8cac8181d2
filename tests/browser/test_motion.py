"""Motion, sound and the lens, as the browser plays them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, idle, press, visit
from tutor import games

pytestmark = pytest.mark.thorough

PAUSE = """
const animate = Element.prototype.animate;
Element.prototype.animate = function (...how) {
  const animation = animate.apply(this, how);
  if (this.matches("[data-play]")) animation.pause();
  return animation;
};
window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { window.notes++; start.call(this, at); };
"""
"""Holds every sprite at its start, so that no test races one. It also counts the notes played."""


@pytest.mark.parametrize("game", games.NAMES)
@pytest.mark.parametrize("reduced", [False, True])
def test_an_event_moves_unless_motion_is_reduced_and_never_delays_a_click(
    new_page, server, game, reduced
):
    page = new_page(reduced_motion="reduce" if reduced else "no-preference")
    page.add_init_script(PAUSE)
    visit(page, server.address(f"{game}/replay"))
    sprites, sentence = page.locator(".motion [data-play]"), page.locator("[data-sentence]")
    opening = sentence.inner_text()
    press(page, "Next")
    expect(sentence).not_to_have_text(opening)
    assert bool(sprites.count()) != reduced
    press(page, "Back")
    expect(sentence).to_have_text(opening)
    expect(sprites).to_have_count(0)


def test_a_held_key_moves_nothing_and_changes_the_address_once_it_is_let_go(page, server):
    page.add_init_script(PAUSE)
    visit(page, server.address("prometheus/replay"))
    for _ in range(8):
        page.keyboard.down("ArrowRight")
        idle(page)
    expect(page.locator("[data-position]")).to_contain_text("9 /")
    expect(page.locator(".motion [data-play]")).to_have_count(0)
    assert page.url.endswith("event=1")
    page.keyboard.up("ArrowRight")
    expect(page).to_have_url(re.compile("event=8$"))


def test_sound_is_off_until_asked_for_and_stays_on(page, server):
    page.add_init_script(PAUSE)
    visit(page, server.address("prometheus/replay"))
    press(page, "Next")
    assert page.evaluate("notes") == 0
    button(page, "Menu").click()
    page.get_by_label("Play sounds").check()
    visit(page, page.url)
    press(page, "Next")
    page.wait_for_function("() => notes > 0")


def test_a_long_path_is_dragged_and_fitted_on_a_phone(new_page, server):
    page = new_page(viewport={"width": 360, "height": 640})
    visit(page, server.address("prometheus/replay", example="last-tile", event=90))
    first, steps = (page.locator(f"[data-region{match}]") for match in ('="step:1"', '^="step:"'))
    followed = steps.count()
    press(page, "Show the whole path")
    assert followed < steps.count() == 46
    before, window = first.bounding_box(), page.locator(".board .window").bounding_box()
    x, y = window["x"] + window["width"] / 2, window["y"] + window["height"] / 2
    inwards = 12 if before["x"] < x else -12
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 3 * inwards, y, steps=4)
    page.mouse.up()
    idle(page)
    page.wait_for_function(
        "(x) => document.querySelector('[data-region=\"step:1\"]').getBoundingClientRect().x != x",
        arg=before["x"],
    )
    press(page, "Follow the game")
    expect(steps).to_have_count(followed)
