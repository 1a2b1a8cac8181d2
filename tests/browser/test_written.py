"""Written notebooks under Voila's own front end. `page` fails on a request to another host."""

import re
import shutil
import subprocess
import sys

import nbformat
import psutil
import pytest
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from tests.browser.boards import wait_in
from tests.browser.driving import PHONE, fits
from tests.serving import ROOT

PLOT = ".jp-RenderedImage img"


def kernel_of(page, server):
    return server.kernel(page.locator("#post-form").get_attribute("data-kernel"))


def test_a_teachers_copy_of_the_template_shows_all_that_it_has(page, server, axe):
    (server.home / "lessons").mkdir(exist_ok=True)
    shutil.copy(ROOT / "notebooks" / "my-lesson.ipynb", server.home / "lessons")
    page.goto(server.url)
    page.get_by_role("link", name="Three traps in one").click()
    expect(page.locator("mjx-container")).to_have_count(3)
    expect(page.locator(".olympus.in-cell canvas:visible").first).to_be_visible()

    before = page.locator(PLOT).get_attribute("src")
    page.get_by_role("slider", name="number").press("ArrowRight")
    expect(page.locator(PLOT)).not_to_have_attribute("src", before)
    page.locator(".try input").fill("1")
    page.keyboard.press("Enter")
    expect(page.locator("[data-verdict]")).to_be_visible()
    axe(page)

    first = kernel_of(page, server)
    page.reload()
    expect(page.locator("[data-verdict]")).to_be_visible()
    wait_in(page, lambda: not psutil.Process.is_running(first), "the first kernel to end")


@pytest.mark.parametrize(
    "name", ["prometheus/investigation-first", "pyramid/investigation-pyramids"]
)
@pytest.mark.thorough
def test_an_investigation_on_a_phone(page, server, name):
    page.set_viewport_size(PHONE)
    page.goto(server.address(name))
    button = page.get_by_role("button", name="Test my guess")
    expect(button).to_be_visible()
    expect(page.locator(PLOT)).to_have_count(0)
    button.click()
    expect(page.locator(PLOT)).to_be_visible()
    assert fits(page)
    page.get_by_role("slider").last.press("ArrowRight")
    expect(page.locator(PLOT)).to_have_count(0)


@pytest.mark.thorough
def test_widgets_appear_even_if_the_kernel_is_slow_to_list_them(page, server):
    (server.home / "lessons").mkdir(exist_ok=True)
    code = """import ipywidgets, time
button, state = ipywidgets.Button(description="Here"), ipywidgets.Button.get_state
button.get_state = lambda *keys, **more: time.sleep(5) or state(button, *keys, **more)
button"""
    nbformat.write(new_notebook(cells=[new_code_cell(code)]), server.home / "lessons/slow.ipynb")
    page.goto(server.address("lessons/slow"))
    expect(page.get_by_role("button", name="Here")).to_be_visible()


def test_a_simulations_progress_bar_leaves_nothing_behind(page, server):
    (server.home / "lessons").mkdir(exist_ok=True)
    code = """import ipywidgets, time, tutor
def slow(view):
    time.sleep(0.03)
    return view.moves[-1]
@ipywidgets.interact(games=(2, 9))
def run(games=4):
    return tutor.simulate("prometheus", games, bots=slow)"""
    nbformat.write(new_notebook(cells=[new_code_cell(code)]), server.home / "lessons/bot.ipynb")
    page.goto(server.address("lessons/bot"))
    expect(page.get_by_text("4 simulated games")).to_be_visible()
    expect(page.get_by_text(re.compile("Loading widget|Error displaying"))).to_have_count(0)
    expect(page.get_by_text("Playing games")).to_be_hidden()


@pytest.mark.thorough
def test_a_chapters_app_leads_to_its_notebook_which_says_when_it_has_stopped(new_page, server):
    page = new_page(allow=["WebSocket", "Kernel", "kernel"])
    page.goto(server.address("pyramid/chapter-2-tricks"))
    page.get_by_role("link", name="Notebook").first.click()
    expect(page.get_by_role("heading", name="Tricks and captures")).to_be_visible()
    expect(page.locator(".olympus canvas").last).to_be_visible()
    expect(page.get_by_text("Loading widget")).to_have_count(0)
    kernel_of(page, server).kill()
    expect(page.get_by_role("alertdialog")).to_contain_text("This page has stopped")


@pytest.mark.thorough
def test_the_documented_export_shows_the_board_and_needs_no_network(new_page, tmp_path):
    manual = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    recipe = re.search(r"(?s)jupyter nbconvert (.*?)\n```", manual)[1].replace("\\\n", "").split()
    sources = [
        "from ipywidgets import *\nfrom widgets import *\nimport time, tutor",
        'PathBoard("4325B***")',
        'VBox([IntSlider(), PathBoard("4325B***")])',
        "Tab([Label(), HBox([PathBoard(), PyramidBoard()])])",
        'tutor.simulate("prometheus", 2, bots=lambda view: time.sleep(0.1) or view.moves[-1]);',
    ]
    cells = list(map(new_code_cell, sources))
    nbformat.write(new_notebook(cells=cells), tmp_path / "lesson.ipynb")
    subprocess.run([sys.executable, "-m", "nbconvert", *recipe], cwd=tmp_path, check=True)
    page = new_page()
    page.goto((tmp_path / "lesson.html").as_uri(), wait_until="networkidle")
    pictures = page.locator(".jp-RenderedSVG img")
    alone, boxed, pair = pictures.evaluate_all("(all) => all.map((one) => one.naturalWidth)")
    assert alone == boxed > 300 and pair > 2 * alone
    assert not re.search("Playing games|children=", page.inner_text("body"))


def test_a_buttons_fault_is_shown_to_the_teacher(new_page, server):
    page = new_page()
    (server.home / "lessons").mkdir(exist_ok=True)
    code = """import ipywidgets
button = ipywidgets.Button(description="Divide")
button.on_click(lambda _: 1 / 0)
button"""
    nbformat.write(new_notebook(cells=[new_code_cell(code)]), server.home / "lessons/zero.ipynb")
    page.goto(server.as_teacher("lessons/zero"))
    page.get_by_role("button", name="Divide").click()
    expect(page.get_by_role("alert")).to_contain_text("ZeroDivisionError")
    # Its traceback is meant, and would fail the check that is made of every page left open.
    page.goto("about:blank")
