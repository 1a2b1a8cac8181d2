"""A keen player's questions, each with a count of its clicks."""

import os
import re

import pytest
from playwright.sync_api import expect

import tutor
from tests.browser.boards import drawn
from tests.browser.driving import LAPTOP, PHONE, button, click_region, cut_off, press, visit
from tests.tiers import rest_thorough
from tutor.lab import links

THINKING = 120_000
each_size = pytest.mark.parametrize("size", rest_thorough(PHONE, LAPTOP), ids=["phone", "laptop"])


def counting(page):
    page.evaluate("() => { window.clicks = 0; addEventListener('click', () => clicks++, true) }")
    return lambda: page.evaluate("clicks")


def sound(page, axe, name):
    """With PICTURES=FOLDER, it also keeps a picture of the screen."""
    drawn(page)
    if folder := os.environ.get("PICTURES"):
        page.screenshot(path=f"{folder}/{name}-{page.viewport_size['width']}.png")
    assert not cut_off(page)
    axe(page)


@each_size
def test_what_if_i_had_played_another_card_in_round_3(new_page, server, axe, size):
    match = tutor.example("pyramid")
    commits = [index for index, event in enumerate(match.events) if event.kind == "commit"]
    page = visit(new_page(viewport=size), server.address("pyramid/replay", event=commits[4]))
    clicks = counting(page)
    press(page, "What if?")
    expect(page.locator(".coach-choices")).to_be_visible(timeout=THINKING)
    sound(page, axe, "what-if")
    click_region(
        page,
        "card:kraken"
        if page.locator('.target[data-region="card:kraken"]').count()
        else page.locator(".region.target").first.get_attribute("data-region"),
    )
    page.locator(".region.target").first.click()
    expect(page.locator("[data-answer]")).to_have_text(
        re.compile(r"Player 1 would have (won|lost) by \d+: "), timeout=THINKING
    )
    assert clicks() == 3
    expect(page.locator(".what-if-answer .coach-chance")).to_have_count(2)
    sound(page, axe, "answer")
    press(page, "Keep it in the lab")
    expect(page.locator(".tree")).to_be_attached()


@each_size
@pytest.mark.parametrize("game", rest_thorough("prometheus", "pyramid"))
def test_a_review_shows_its_moment_on_the_board_and_leads_to_a_what_if(
    new_page, server, axe, size, game
):
    options = {"table": [9, 9]} if game == "prometheus" else {}
    match = tutor.deal(game, 3, names=["You", "Ares"], **options).finish(["random", "greedy"])
    page = visit(
        new_page(viewport=size),
        server.address(f"{game}/replay", position=links.pack(match.record()), event=999),
    )
    sound(page, axe, f"end-{game}")
    press(page, "Review the game")
    expect(page.locator("[data-summary]")).to_be_visible(timeout=THINKING)
    page.get_by_role("button", name=re.compile("^Moment")).last.click()
    expect(page.locator(".coach-point")).to_contain_text("Better: ")
    expect(page.locator("dialog[open]")).to_have_count(0)
    sound(page, axe, f"review-{game}")
    press(page, "Show me")
    sound(page, axe, f"show-{game}")
    press(page, "Go back")
    clicks = counting(page)
    press(page, "What if?")
    page.locator(".coach-choices button").first.click(timeout=THINKING)
    expect(page.locator("[data-answer]")).to_contain_text("would have", timeout=THINKING)
    assert clicks() == 2


def test_what_if_there_were_a_6_tile(page, server, axe):
    visit(page, server.address("prometheus/lab", example="rulebook"))
    clicks = counting(page)
    press(page, "Change a rule")
    tiles = page.locator("[name=tiles]")
    tiles.fill(tiles.input_value().replace("5", "6"))
    press(page, "Replay the game")
    expect(page.locator("[data-effect]")).to_be_visible(timeout=THINKING)
    expect(page.get_by_role("row", name="A wins")).to_contain_text("%")
    assert clicks() == 2
    if folder := os.environ.get("PICTURES"):
        page.screenshot(path=f"{folder}/rule.png")
    axe(page)


@pytest.mark.thorough
def test_a_short_branch_is_compared_at_the_same_round_until_it_is_played_out(page, server, axe):
    visit(page, server.address("pyramid/lab", example="first", event=0))
    press(page, "Coach")
    page.locator(".coach-choices li").last.get_by_role("button").first.click(timeout=THINKING)
    expect(page.locator(".coach-choices")).to_be_visible(timeout=THINKING)
    sound(page, axe, "lab-coach")
    press(page, "Moves")
    expect(page.locator(".tree .when").first).to_have_text("Round 1")
    sound(page, axe, "lab")
    press(page, "Compare")
    expect(page.locator("[data-alike]")).to_contain_text("Round 1")
    press(page, "Play it out")
    expect(page.locator("[data-alike]")).to_contain_text("at their end", timeout=THINKING)
    sound(page, axe, "compare")


@each_size
def test_play_opens_against_a_rival_and_ends_with_the_best_pyramid(
    start_server, new_page, axe, size
):
    page = visit(new_page(viewport=size), start_server().address("pyramid/play"))
    expect(page.locator(".scores .name")).to_have_text(["You", "Dionysus"])
    sound(page, axe, "play")
    press(page, "New game")
    sound(page, axe, "new-game")
    press(page, "Deal")
    skip, over = (
        page.get_by_role("button", name=re.compile("^Skip to")),
        page.locator("[data-result]"),
    )
    target = page.locator(".region.target")
    while not over.count():
        expect(skip.or_(over).or_(target).first).to_be_visible(timeout=THINKING)
        page.evaluate("""() => [...document.querySelectorAll(".mover button, .region.target")]
          .filter((part) => part.matches(".target") || part.textContent.startsWith("Skip"))
          .pop()?.click()""")
        page.locator(".olympus:not([data-waiting])").wait_for()
    expect(over).to_contain_text(re.compile("You win!|Dionysus won this time|draw"))
    sound(page, axe, "result")
    press(page, re.compile("^Best pyramid"))
    expect(page.locator(".answer")).to_contain_text("Your creatures scored")
    sound(page, axe, "best")
    press(page, "Go back")
    press(page, "My games")
    expect(button(page, "Delete")).to_be_visible()
    sound(page, axe, "my-games")
