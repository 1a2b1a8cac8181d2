"""The deck editor and the balance report, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.boards import drawn
from tests.browser.driving import PHONE, button, fits, press, scores
from tests.serving import ROOT
from tutor.games.pyramid.formats.deck_sheet_files import open_deck

SAMPLE = (ROOT / "tests/samples/deck-1.csv").read_bytes()


def upload(page, name, content):
    file = {"name": name, "mimeType": "text/csv", "buffer": content}
    page.get_by_label("Import", exact=True).set_input_files(file)


@pytest.fixture
def editor(start_server, new_page):
    """On a server of its own, since the editor opens on the deck that was saved last."""
    server, page = start_server(), new_page()
    page.goto(server.address("decks"))
    expect(page.locator(".deck-status")).to_contain_text("A copy of the practice deck")
    yield page
    assert "Traceback" not in server.output()


def test_a_typed_card_is_previewed_saved_exported_and_played(editor, axe, tmp_path):
    page, status = editor, editor.locator(".deck-status")
    button(page, "Kraken water 17").press("Enter")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Kraken")
    page.get_by_label("Name", exact=True).fill("<b>Squid</b>")
    enhancers = page.get_by_role("group", name="Enhancers")
    enhancers.get_by_label("Add an enhancer").select_option(label="On top")
    enhancers.get_by_role("button", name="Remove").click()
    expect(enhancers.locator(".deck-clause")).to_have_count(0)
    enhancers.get_by_label("Add an enhancer").select_option(label="For each")
    enhancers.get_by_label("Which creatures").select_option("water")
    enhancers.get_by_label("Where").select_option(label="among the others")
    expect(enhancers).to_contain_text("+10 for each other water creature in the pyramid.")
    enhancers.get_by_label("Points", exact=True).fill("")
    expect(enhancers).to_contain_text("Type its points")
    expect(status).to_contain_text("1 card needs mending")
    expect(button(page, "Play with it")).to_be_disabled()
    axe(page)
    enhancers.get_by_label("Points", exact=True).press_sequentially("37")
    button(page, "Change the emblem").click()
    expect(button(page, "Kraken")).to_have_attribute("aria-pressed", "true")
    axe(page)
    press(page, "Hydra")
    expect(page.locator(".deck-preview")).to_contain_text("+37")
    expect(page.locator(".deck-preview")).to_contain_text("<b>Squid</b>")
    expect(status).to_contain_text("Saved. Ready to play.")

    page.reload()
    button(page, "Export").click()
    with page.expect_download() as download:
        button(page, ".xlsx").click()
    download.value.save_as(tmp_path / download.value.suggested_filename)
    squid = open_deck(tmp_path / "my-deck.xlsx")["b-squid-b"]
    assert (squid.name, squid.enhancers[0].points, squid.emblem) == ("<b>Squid</b>", 37, "hydra")

    button(page, "Play with it").click()
    with page.expect_download() as download:
        button(page, "Download").click()
    assert "<b>Squid</b>" in download.value.path().read_text(encoding="utf-8")


@pytest.mark.thorough
def test_a_faulty_sheet_is_mended_on_a_phone_and_then_measured(editor, axe):
    page = editor
    page.set_viewport_size(PHONE)
    upload(page, "photo.csv", b"%PDF-1.4")
    expect(page.get_by_role("dialog", name="Not imported")).to_contain_text("photo.csv")
    button(page, "Go back").click()
    expect(page.locator(".olympus dialog")).to_have_count(0)
    upload(page, "cards.csv", SAMPLE.replace(b",23,", b",lots,").replace(b'"water",17', b"ice,17"))
    expect(page.locator(".deck-faults li")).to_contain_text(
        ["Row 6, column C (strength)", "Row 13, column B (type)"]
    )
    axe(page)
    press(page, "Mend them here")
    page.get_by_label("Strength", exact=True).fill("23")
    expect(page.locator(".deck-status")).to_contain_text("1 card needs mending")
    button(page, "Kraken to mend").click()
    expect(page.get_by_label("Type", exact=True)).to_have_value("ice")
    page.get_by_label("Type", exact=True).select_option("water")
    expect(page.locator(".deck-status")).to_contain_text("Ready to play")
    assert fits(page)

    button(page, "Is it fair?").click()
    page.get_by_label("Games to simulate").select_option("200")
    button(page, "Simulate").click()
    expect(page.get_by_label("The report")).to_contain_text("200 simulated games")
    expect(page.get_by_role("rowheader", name="Kraken")).to_be_visible()
    assert fits(page)
    axe(page)
    with page.expect_popup() as opened:
        page.get_by_role("link", name="See the most one-sided game").click()
    drawn(opened.value)
    assert max(scores(opened.value)) - min(scores(opened.value)) > 60

    button(page, "Delete").click()
    button(page, "Delete the deck").click()
    expect(page.locator(".deck-status")).to_contain_text("A copy of the practice deck")


def test_a_simulation_under_other_rules_can_be_stopped(page, server, axe):
    page.goto(server.address("prometheus/balance"))
    page.locator("[name=players]").select_option("3")
    page.get_by_label("Games to simulate").select_option("5000")
    button(page, "Simulate").click()
    expect(page.locator("progress[value]")).to_be_visible()
    button(page, "Stop").click()
    expect(page.get_by_role("rowheader", name="C", exact=True)).to_be_visible()
    expect(page.get_by_label("The report")).not_to_contain_text("5,000 simulated")
    axe(page)


def test_a_rule_is_swept(page, server, axe):
    page.goto(server.address("prometheus/balance"))
    page.get_by_label("Games to simulate").select_option("200")
    page.get_by_label("Rule to vary").select_option("letters")
    expect(page.get_by_label("Values to compare")).to_have_value(re.compile("^1\\s2"))
    page.get_by_label("Rule to vary").select_option("table")
    expect(page.get_by_label("Values to compare")).to_have_value(re.compile("^7 by 7"))
    page.get_by_label("Values to compare").fill("3 by 3\nmany")
    button(page, "Simulate").click()
    expect(page.get_by_role("alert")).to_contain_text("“many”: Type it like this")
    page.get_by_label("Values to compare").fill("3 by 3\n3 by 4")
    button(page, "Simulate").click()
    expect(page.get_by_label("The report")).to_contain_text("200 simulated games for each value")
    expect(page.get_by_role("rowheader", name="3 by 4", exact=True)).to_have_count(4)
    axe(page)
