"""Replay, Play and Rules."""

import json
import re

import pytest
from playwright.sync_api import expect

import tutor
from tests.browser.boards import alike, picture, shows_again
from tests.browser.driving import (
    TABLET,
    button,
    click_region,
    colour_share,
    downloaded,
    idle,
    press,
    scores,
    tab_to,
    visit,
)
from tests.tiers import rest_thorough
from tutor import games
from tutor.pictures import palette

MATCH = "35C32B4342C**32B355B*4C*2X"
every_game = pytest.mark.parametrize("game", games.NAMES)


def paste(page, text):
    page.get_by_role("textbox").fill(text)
    press(page, "Show it")


def step_through(page, match):
    """Every event shows its own sentence, is announced once, and moves nothing on the page."""
    places = set()
    for number, event in enumerate(match.events):
        if number:
            page.keyboard.press("ArrowRight")
        expect(page.locator("[data-position]")).to_have_text(f"{number + 1} / {len(match.events)}")
        shown, said, place = page.evaluate(
            """() => [document.querySelector("[data-sentence]").innerText,
                      document.querySelector("[data-voice]").textContent,
                      [...document.querySelectorAll(".board, .controls, .scores")]
                        .map((e) => e.getBoundingClientRect().y)
                      + document.documentElement.scrollHeight]"""
        )
        assert shown == said == event.text
        places.add(place)
    assert len(places) == 1 and places.pop().endswith("768")
    assert scores(page) == list(match.scores.values())


def test_the_rulebooks_match_is_pasted_and_stepped_through(page, server, axe):
    visit(page, server.address("prometheus/replay", example="triple"))
    press(page, "Open a game")
    paste(page, "4325B**")
    expect(page.locator(".chain-fault")).to_contain_text("Step 5")
    press(page, "Edit mine")
    expect(page.get_by_role("textbox")).to_have_value("4325B**")
    axe(page)
    paste(page, MATCH)
    expect(page.locator(".filled-in")).to_contain_text("we chose sides")
    step_through(page, tutor.load(MATCH))
    assert colour_share(page, "step:21", palette.PLAYERS[1]) > 0.3  # B's marker
    assert colour_share(page, "step:24", palette.PLAYERS[2]) > 0.3  # C's marker
    axe(page)

    stepped = picture(page)
    page.reload()
    shows_again(page, stepped)


def test_a_pyramid_record_is_uploaded_and_stepped_through(page, server, axe, tmp_path):
    match, path = tutor.example("pyramid", "copy"), tmp_path / "game.json"
    path.write_text(json.dumps(match.record()), encoding="utf-16")
    visit(page, server.address("pyramid/replay"))
    before = picture(page)
    press(page, "Open a game")
    page.locator("[type=file]").set_input_files(path)
    expect(page.locator(".olympus dialog")).to_have_count(0)
    step_through(page, match)
    stepped = picture(page)
    assert not alike(stepped, before)
    axe(page)
    page.reload()
    shows_again(page, stepped)


def test_every_way_of_stepping(page, server):
    visit(page, server.address("prometheus/replay"))
    position, last = page.locator("[data-position]"), len(tutor.example("prometheus").events)
    for name, number in [
        ("Last event", last), ("Back", last - 1), ("First event", 1), ("Forward one turn", 3),
        ("Forward one turn", 5), ("Back one turn", 3), ("Next", 4),
    ]:  # fmt: skip
        press(page, name)
        expect(position).to_have_text(f"{number} / {last}")
    page.get_by_role("slider").fill("20")
    expect(position).to_have_text(f"21 / {last}")
    page.locator(".log button").nth(7).click()
    expect(page.get_by_role("slider")).to_have_value("7")
    press(page, "Why?")
    expect(page.get_by_role("dialog", name="The rule")).to_contain_text("A number sets a trap")
    page.keyboard.press("Escape")
    press(page, "Autoplay")
    expect(position).to_have_text(f"10 / {last}")
    page.locator(".log button", has_text="Step 4:").click()
    press(page, "Why?")
    expect(page.get_by_role("dialog", name="The rule")).to_contain_text("Our ruling")
    page.keyboard.press("Escape")
    press(page, "Menu")
    expect(page.get_by_role("dialog", name="Menu")).to_contain_text("Back one turn")


def by_mouse(page, locator):
    locator.click()


def by_touch(page, locator):
    locator.tap()


def by_keyboard(page, locator):
    tab_to(page, locator)
    page.keyboard.press("Enter")


def play_out(page, use):
    """Takes whatever is offered, as each player in turn."""
    offers = page.locator('[data-key^="cover"] .primary, .region.target')
    result, behind = page.locator("[data-result]"), page.locator('[data-key="behind"]')
    while True:
        offers.or_(result).or_(behind).first.wait_for()
        if result.count():
            return
        if offers.count():
            use(page, offers.first)
        else:
            # The events play by themselves, so a button to skip them may be gone before its click.
            page.keyboard.press("End")
        idle(page)


@every_game
@pytest.mark.parametrize("use", rest_thorough(by_mouse, by_touch, by_keyboard))
def test_a_whole_game_between_friends(new_page, server, game, use):
    page = new_page(viewport=TABLET, has_touch=True) if use is by_touch else new_page()
    visit(page, server.address(f"{game}/play", seed=7))
    play_out(page, use)
    match = tutor.load(downloaded(page, "Download"))
    assert match.over and len(match.played) > 5
    assert scores(page) == list(match.scores.values())
    expect(page.locator("[data-result]")).to_contain_text(match.winner or "draw")


def test_a_hidden_hand_never_reaches_the_browser(page, server):
    received = []
    page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda f: received.append(str(f)))
    )
    deal = tutor.deal("pyramid", 7).record()["setup"]
    visit(page, server.address("pyramid/play", seed=7))
    press(page, "Show Player 1’s hand")
    click_region(page, f"card:{deal['hands'][0][0]}")
    click_region(page, "place:0:0:0")
    expect(button(page, "Show Player 2’s hand")).to_be_visible()
    expect(page.locator('[data-region^="card:"]')).to_have_count(0)
    everything = "".join(received)
    assert all(f"card:{card}" in everything for card in deal["hands"][0])
    hidden = [*deal["hands"][1], *deal["decks"][0][1:], *deal["decks"][1][1:]]
    assert [card for card in hidden if f"card:{card}" in everything] == []


@pytest.mark.thorough
def test_six_players_an_illegal_click_undo_and_a_reload(page, server, axe):
    visit(page, server.address("prometheus/play"))
    press(page, "New game")
    press(page, "With friends")
    page.get_by_label("Players").select_option("6")
    expect(page.get_by_label("F is")).to_be_visible()
    page.get_by_text("Change the rules").click()
    page.get_by_label("The table").fill("big")
    press(page, "Deal")
    expect(page.locator("dialog .problem")).to_contain_text("The table")
    axe(page)
    page.get_by_label("The table").fill("11 by 11")
    press(page, "Deal")
    assert scores(page) == [0] * 6
    press(page, "Show A’s hand")
    click_region(page, "hand:A:A")
    click_region(page, "hand:A:A")
    expect(page.locator(".mover.problem")).to_contain_text("number")
    page.locator(".region.target").first.click()
    expect(button(page, "Show B’s hand")).to_be_visible()
    page.reload()
    expect(button(page, "Show B’s hand")).to_be_visible()
    press(page, "Undo")
    press(page, "Download")
    record = json.loads(downloaded(page, "Show them").read_text(encoding="utf-8"))
    assert (record["chain"], record["options"]["table"]) == ("A", [11, 11])


def test_the_computer_takes_any_seat_and_the_game_is_reviewed(page, server):
    visit(page, server.address("prometheus/play"))
    press(page, "New game")
    press(page, "With friends")
    page.get_by_label("A is").select_option("easy")
    page.get_by_text("Change the rules").click()
    page.get_by_label("The table").fill("7 by 7")
    press(page, "Deal")
    play_out(page, by_mouse)
    press(page, "Review the game")
    expect(page.locator("[data-voice]")).to_have_text("The review is ready.")


@every_game
@pytest.mark.thorough
def test_the_rules_show_every_rule_and_its_picture(page, server, axe, game):
    kit = games.kit(game)
    page.goto(server.address(f"{game}/rules"))
    for section in dict.fromkeys(rule.section for rule in kit.rules.values()):
        press(page, section)
        rules = [rule for rule in kit.rules.values() if rule.section == section]
        expect(page.locator(".rule h2")).to_have_text([rule.title for rule in rules])
        pictures = sum(kit.illustration(rule.id) is not None for rule in rules)
        expect(page.locator(".rule [data-painted] canvas")).to_have_count(pictures)
    axe(page)


def test_a_damaged_address_still_opens_on_a_board(page, server):
    visit(page, server.address("pyramid/replay", position="1.abc"))
    expect(page.get_by_role("alert")).to_have_text(re.compile("The link: It is damaged"))
