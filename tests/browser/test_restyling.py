"""One careless selector, in any style sheet, can have the browser restyle the page at each step."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.boards import drawn

pytestmark = pytest.mark.thorough


def test_a_step_restyles_only_what_it_changes(page, server, browser):
    page.goto(server.address("prometheus/replay", event=20))
    drawn(page)
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    for shown in range(22, 26):
        page.keyboard.press("ArrowRight")
        expect(page.locator("[data-position]")).to_contain_text(f"{shown} /")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    most = max(event["args"].get("elementCount", 0) for event in events if "args" in event)
    assert 0 < most < page.locator(".stage *").count() / 3


def test_a_card_with_no_board_has_the_stage_to_itself(page, server):
    page.goto(server.address("prometheus/practice"))
    drawn(page)
    page.locator(".lesson-text").evaluate("(text) => (text.dataset.noBoard = '')")
    expect(page.locator(".stage-board")).to_be_hidden()
    expect(page.locator(".lesson-side")).to_have_css("max-height", "440px")
