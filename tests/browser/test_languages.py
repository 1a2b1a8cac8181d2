"""Each person has their own language, and changing it keeps their place."""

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
        return targets.evaluate_all("(all) => all.map((it) => it.dataset.region)")

    visit(page, server.address("prometheus/practice", at="practice:trap", lang="en"))
    english, address = choices(), page.url
    visit(page, address.replace("lang=en", f"lang={code}"))
    expect(page.get_by_role("button", name=hint)).to_be_visible()
    assert choices() == english
