"""The same notebooks in JupyterLab and under plain Voila."""

import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.boards import drawn, picture, wait_in
from tests.browser.jupyterlab import LAB_NOISE, LAB_WINDOW, lab_server, menu, run_notebook
from tests.serving import TUTOR, Server
from tutor import games


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with lab_server(TUTOR, tmp_path_factory.mktemp("lab")) as running:
        yield running


@pytest.fixture(scope="module")
def voila(tmp_path_factory):
    with Server.voila(tmp_path_factory.mktemp("home")) as running:
        yield running


def step_through(page, events):
    for number in range(2, events + 1):
        page.get_by_role("button", name="Next", exact=True).click()
        expect(page.locator("[data-position]")).to_contain_text(f"{number} /")


def shades(locator):
    darkest, lightest = Image.open(BytesIO(locator.screenshot())).convert("L").getextrema()
    return darkest, lightest


@pytest.mark.thorough
def test_a_whole_game_in_jupyterlab_then_a_reload_and_the_dark_theme(new_page, lab):
    page = new_page(allow=LAB_NOISE, viewport=LAB_WINDOW)
    run_notebook(page, lab, "prometheus/replay")
    start = picture(page)
    step_through(page, int(page.locator("[data-position]").inner_text().split("/")[1]))
    expect(page.locator(".scores .winner")).to_be_visible()
    wait_in(page, lambda: picture(page) != start, "the last picture")

    with page.expect_response(
        lambda answer: answer.request.method == "PUT" and "contents" in answer.url
    ):
        menu(page, "File", "Save Notebook")
    page.reload()
    drawn(page)
    expect(page.locator(".scores .winner")).to_be_visible()

    menu(page, "Settings", "Theme", "JupyterLab Dark")
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    expect(page.locator("#jupyterlab-splash")).to_have_count(0)
    for part in (page.locator("[data-sentence]"), page.locator(".log"), drawn(page)):
        darkest, lightest = shades(part)
        assert darkest < 70 and lightest > 220, "dark ink on a light ground, whatever the theme"


def test_links_in_jupyterlab_open_the_sibling_notebook_or_the_position(new_page, lab):
    page = new_page(allow=LAB_NOISE, viewport=LAB_WINDOW)
    page.on("dialog", lambda leaving: leaving.accept())
    run_notebook(page, lab, "pyramid/replay")
    page.locator(".olympus").get_by_role("link", name="Rules").click()
    expect(page.locator(".lm-TabBar-tab.jp-mod-current")).to_contain_text("rules.ipynb")
    page.locator(".lm-DockPanel-tabBar").get_by_text("replay.ipynb").click()
    menu(page, "Run", "Run All Cells")
    with page.expect_popup() as opened:
        page.get_by_role("button", name="Open in the lab").click()
    expect(opened.value).to_have_url(re.compile(r"/voila/render/pyramid/lab\.ipynb\?"))
    drawn(opened.value)


@pytest.mark.parametrize("game", games.NAMES)
@pytest.mark.thorough
def test_plain_voila_serves_the_same_notebooks(browser, voila, game):
    # Not `new_page`: the stock page asks another host for icons, which it does not get.
    with browser.new_context() as context:
        context.set_default_timeout(120_000)
        page = context.new_page()
        page.goto(voila.address(f"{game}/replay"))
        start = picture(page)
        step_through(page, 8)
        wait_in(page, lambda: picture(page) != start, "a later picture")
        page.reload()
        expect(page.locator("[data-position]")).to_contain_text("8 /")
        page.get_by_role("link", name="Play", exact=True).click()
        expect(page).to_have_url(re.compile(f"{game}/play"))
        drawn(page)


@pytest.mark.thorough
def test_plain_voila_serves_a_written_notebook(browser, voila):
    with browser.new_context() as context:
        context.set_default_timeout(120_000)
        page = context.new_page()
        page.goto(voila.address("my-lesson"))
        plot = page.locator(".jp-RenderedImage img")
        before = plot.get_attribute("src")
        expect(page.locator(".olympus.in-cell canvas:visible").first).to_be_visible()
        # A stock slider's handle has no name.
        page.locator(".widget-slider", has_text="number").get_by_role("slider").press("ArrowRight")
        expect(plot).not_to_have_attribute("src", before)
        page.locator(".try input").fill("1")
        page.keyboard.press("Enter")
        expect(page.locator("[data-verdict]")).to_be_visible()
