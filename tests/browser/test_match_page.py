"""`Match.html`, opened as a file."""

import pytest
from playwright.sync_api import expect

import tutor
from tests.browser.driving import PHONE, button
from tests.tiers import rest_thorough
from tutor import games


@pytest.mark.parametrize("game", rest_thorough(*games.NAMES))
def test_the_page_steps_through_a_game(game, tmp_path, page, axe):
    match, file = tutor.example(game), tmp_path / "game.html"
    file.write_text(match.html(), encoding="utf-8")
    page.goto(file.as_uri())
    sentence, board = page.locator("#sentence"), page.locator("#board svg")
    expect(sentence).to_have_text(match.events[0].text)
    before = board.inner_html()
    button(page, "Next").click()
    page.keyboard.press("ArrowRight")
    page.reload()
    expect(sentence).to_have_text(match.events[2].text)
    assert board.inner_html() != before
    page.get_by_text("Why?").click()
    expect(page.locator(f"[data-rule={match.events[2].rule}]")).to_be_visible()
    axe(page)
    page.set_viewport_size(PHONE)
    button(page, "End").click()
    expect(page.locator("#scores b")).to_have_text(list(map(str, match.scores.values())))
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
