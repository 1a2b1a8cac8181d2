"""Each person has their own language, and changing it keeps their place."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.boards import drawn
from tests.browser.driving import idle, press, visit


def test_the_browsers_language_then_a_switch_that_keeps_the_place_and_is_remembered(
    new_page, server
):
    page = visit(new_page(locale="pt-BR"), server.address("prometheus/replay"))
    sentence, root = page.locator("[data-sentence]"), page.locator("html")
    expect(root).to_have_attribute("lang", "pt")
    press(page, "Avançar")
    expect(sentence).to_contain_text("Passo 1: A coloca um 3")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Español").click()
    expect(root).to_have_attribute("lang", "es")
    drawn(page)
    idle(page)
    expect(sentence).to_contain_text("Paso 1: A pone un 3")
    page.goto(server.url)
    expect(page.get_by_role("link", name="Empezar a aprender").first).to_be_visible()


@pytest.mark.parametrize(("code", "hint"), [("es", "Pista"), ("pt", "Dica")])
def test_an_exercise_is_the_same_in_any_language(page, server, code, hint):
    def choices():
        targets = page.locator(".region.target")
        return targets.evaluate_all("(all) => all.map((node) => node.dataset.region)")

    visit(page, server.address("prometheus/practice", at="practice:trap", lang="en"))
    english, address = choices(), page.url
    visit(page, address.replace("lang=en", f"lang={code}"))
    expect(page.get_by_role("button", name=hint)).to_be_visible()
    assert choices() == english


def switch_language(page):
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Español").click()
    expect(page.locator("html")).to_have_attribute("lang", "es")
    drawn(page)
    idle(page)


def half_made(page):
    """All that a user has made of the page, in a form that has no language."""
    return page.evaluate(
        """() => ({
          offers: [...document.querySelectorAll("[data-do]:not([data-idle], [data-every])")]
            .map((element) => element.dataset.do).sort(),
          picked: [...document.querySelectorAll(".region.picked")].map((one) => one.dataset.region),
          typed: [...document.querySelectorAll("main input")].map((field) => field.value),
        })"""
    )


def type_a_number(page):
    page.locator("main input").fill("7")


def pick_on_the_board(page):
    page.locator(".region.target").first.click()


def try_a_rule(page):
    press(page, re.compile("Try it"))
    pick_on_the_board(page)


@pytest.mark.parametrize(
    ("app", "query", "act"),
    [
        ("prometheus/practice", {"at": "practice:claim"}, type_a_number),
        ("prometheus/practice", {"at": "practice:marker"}, pick_on_the_board),
        ("pyramid/play", {"seed": 7, "computer": "easy"}, pick_on_the_board),
        ("pyramid/rules", {}, try_a_rule),
    ],
)
def test_a_change_of_language_keeps_what_is_half_made(page, server, app, query, act):
    visit(page, server.address(app, **query))
    untouched = half_made(page)
    act(page)
    idle(page)
    before = half_made(page)
    assert before != untouched
    switch_language(page)
    assert half_made(page) == before


def test_the_join_page_keeps_a_typed_code(page, server):
    page.goto(f"{server.url}join")
    page.get_by_label("Code").fill("BCD-F")
    page.get_by_role("link", name="Português").click()
    expect(page.get_by_label("Código")).to_have_value("BCD-F")
