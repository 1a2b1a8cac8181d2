"""The coach's parts, in a real browser."""

import pytest
from playwright.sync_api import expect

ADVISER = """
from tutor import games
from tutor.games.opening import open_text
from widgets.shared.coach.adviser import Adviser
from widgets.ui.screen import Screen

kit = games.kit("prometheus")
line = kit.records.playable(open_text("4325", 3).loaded.timeline, 1)

def play(player, moves):
    global line
    for move in moves:
        line = line.play(player, move)
    adviser.offer(kit.game.view(line.state, line.state.player), line.state.player)

adviser = Adviser(games.coach(kit), play, follow=True)
play(1, ())
Screen(adviser)
"""


@pytest.fixture
def phone(new_page):
    return new_page(viewport={"width": 360, "height": 740}, has_touch=True)


def test_advice_is_asked_for_played_and_followed(phone, trial, axe):
    phone.goto(trial({"adviser": ADVISER}).address("adviser"))
    phone.get_by_role("button", name="Ask the coach").tap()
    best = phone.locator(".coach-choices button").first
    expect(best).to_contain_text("It scores 3 now.")
    expect(phone.locator("[data-voice]")).to_contain_text("The coach suggests: Lay letter B")
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")
    axe(phone)
    best.press("Enter")
    expect(phone.get_by_role("heading")).to_have_text("Chances to win for C")
    expect(best).to_contain_text("estimate")
    phone.get_by_role("button", name="Close the coach").tap()
    expect(phone.get_by_role("button", name="Ask the coach")).to_be_visible()
