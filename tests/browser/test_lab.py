import json
import re
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

import tutor
from tests.browser.boards import drawn
from tests.browser.driving import (
    PHONE,
    button,
    click_region,
    downloaded,
    fits,
    idle,
    press,
    scores,
    visit,
)


def test_branch_name_promote_keep_and_share(page, new_page, server, axe, tmp_path):
    visit(page, server.address("prometheus/replay", chain="4325B<***", event=8))
    press(page, "Open in the lab")
    expect(page.locator(".tree")).to_be_visible()
    drawn(page)
    click_region(page, "hand:B:B")
    click_region(page, "right")
    expect(page.locator(".variation .chip")).to_have_count(1)
    press(page, "Note")
    page.get_by_label("A name for the line").fill("<b>Right</b>")
    page.get_by_label("Comment").fill("Same points")
    press(page, "Save the note")
    press(page, "Make main line")
    press(page, "Delete from here")
    expect(page.locator(".variation")).to_have_count(0)
    press(page, "Undo")
    page.reload()
    expect(page.locator(".tree-row:not(.variation) .tag")).to_have_text("<b>Right</b>")
    expect(page.locator(".chip[aria-current]")).to_contain_text("right")
    axe(page)

    press(page, "Keep")
    axe(page)
    assert ElementTree.parse(downloaded(page, "SVG")).getroot().tag.endswith("svg")
    with Image.open(downloaded(page, "PNG")) as image:
        assert abs(image.width - 2 * page.locator(".board").bounding_box()["width"]) <= 4
        assert len(image.getcolors(10**6)) > 20
    study = downloaded(page, "The study").read_bytes()
    assert json.loads(study)["format"] == 1

    friend = visit(new_page(), page.get_by_label("A link to this position").input_value())
    assert scores(friend) == [0, 3, 0]
    press(friend, "Open")
    friend.locator("[type=file]").set_input_files(
        {"name": "s.json", "mimeType": "application/json", "buffer": study}
    )
    expect(friend.locator(".tree .comment")).to_have_text("Same points")


@pytest.mark.parametrize("app", ["lab", "replay"])
@pytest.mark.thorough
def test_a_pasted_link_opens_at_its_position(page, server, app):
    visit(page, server.address("pyramid/lab", example="copy", event=17))
    press(page, "Keep")
    link = page.get_by_label("A link to this position").input_value()
    visit(page, server.address(f"pyramid/{app}"))
    press(page, re.compile("^Open( a game)?$"))
    page.locator("dialog textarea").fill(f" {link}\n")
    press(page, "Show it")
    expect(page.locator("[data-position]")).to_contain_text("18 /")
    page.reload()
    expect(page.locator("[data-position]")).to_contain_text("18 /")


def test_cards_are_dragged_and_the_two_lines_compared(page, server, axe):
    match = tutor.example("pyramid")
    visit(page, server.address("pyramid/lab", event=len(match.events) - 1))
    press(page, "Edit")
    expect(page.locator('.workbench [data-region="card:sphinx"]')).to_be_visible()
    page.locator('[data-region="card:sphinx"]').drag_to(page.locator('[data-region="card:kraken"]'))
    swapped = list(match.edit(swap="sphinx, kraken").scores.values())
    expect(page.locator(".scores b")).to_have_text([str(points) for points in swapped])
    click_region(page, "card:naiad")
    press(page, "Burn it")
    expect(page.locator("[data-faults]")).to_contain_text("Naiad")
    page.reload()
    expect(page.locator("[data-faults]")).to_contain_text("Naiad")
    expect(button(page, "Use this position")).to_be_disabled()
    axe(page)
    press(page, "Undo")
    press(page, "Use this position")
    press(page, "Compare")
    expect(page.locator("[data-painted] canvas")).to_have_count(2)
    expect(page.get_by_role("row", name="Sphinx’s enhancers")).to_contain_text("+15")
    axe(page)


def test_a_path_is_edited_on_a_phone(new_page, server, axe):
    page = visit(
        new_page(viewport=PHONE), server.address("prometheus/lab", chain="4325B<***", event=99)
    )
    press(page, "Edit")
    click_region(page, "step:3")
    page.get_by_role("group", name="Make it").get_by_role("button", name="5").click()
    idle(page)
    assert scores(page) == [0, 2, 0]
    page.locator('[data-region^="cell:"]').first.click()
    expect(page.get_by_label("Obstacles")).to_have_value(re.compile(r"\(\d+, \d+\)"))
    assert fits(page)
    axe(page)


@pytest.mark.thorough
def test_a_changed_rule_shows_the_first_difference_and_the_coach_advises(page, server, axe):
    visit(page, server.address("pyramid/lab", example="first"))
    press(page, "Change a rule")
    axe(page)
    page.get_by_label("Which type beats which").fill("magic > fire > water > plant")
    press(page, "Replay the game")
    expect(page.locator(".changed")).to_contain_text("fire beats water")
    expect(page.locator("[data-effect]")).to_be_visible(timeout=120_000)
    axe(page)
    press(page, "See it on the board")
    press(page, "First event")
    press(page, "Coach")
    page.locator(".coach-choices button").first.click()
    expect(page.locator("[data-sentence]")).to_contain_text("face down")
