"""Our widgets among others, in JupyterLab."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.boards import alike, drawn, picture, wait_in
from tests.browser.jupyterlab import LAB_NOISE, lab_server, menu, run_notebook
from tests.serving import TUTOR

pytestmark = pytest.mark.thorough

NOTEBOOKS = {
    "nested": [
        """from ipywidgets import *
from widgets import *
board = PathBoard("4325B***", controls=False, layout=Layout(width="420px"))
slider = IntSlider(max=len(board.match.events) - 1)
link((slider, "value"), (board, "index"))
HBox([board, slider])""",
        'Tab([Label("Nothing"), PyramidBoard()], titles=["Empty", "Second"])',
        'Accordion([PathBoard()], titles=["Folded"])',
        """twice = PathBoard("4325B***")
GridBox([twice, twice], layout=Layout(grid_template_columns="1fr 300px"))""",
    ],
    "exercises": [
        """from widgets import Try
Try("prometheus", "claim", position="4325", ask="claim")""",
        'Try("prometheus", "claim", position="4335", ask="claim")',
    ],
    "Untitled": ['from widgets import PathBoard\nboard = PathBoard("4325B***", index=0)\nboard'],
    "restarted": ['from widgets import PathBoard\nPathBoard("4325B***", index=0)'],
}
_FILLED = """(board) => {
  const canvas = board.querySelector("canvas");
  if (!canvas) return false;
  const [room, seen] = [board.getBoundingClientRect(), canvas.getBoundingClientRect()];
  const { data } = canvas.getContext("2d").getImageData(0, 0, 280, 240);
  const fits = room.width > 200 && seen.right <= room.right + 1 && seen.bottom <= room.bottom + 1;
  return fits && new Set(new Uint32Array(data.buffer)).size > 20;
}"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    (folder / "copies").mkdir()
    for name, cells in NOTEBOOKS.items():
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        notebook = nbformat.v4.new_notebook(metadata=kernel)
        notebook.cells = [nbformat.v4.new_code_cell(code) for code in cells]
        nbformat.write(notebook, folder / "copies" / f"{name}.ipynb")
    with lab_server(TUTOR, folder) as running:
        yield running


@pytest.fixture
def page(new_page):
    page = new_page(allow=LAB_NOISE)
    page.on("dialog", lambda leaving: leaving.accept())
    return page


def shown(page, cell):
    found = page.locator(".jp-Cell").nth(cell)
    found.scroll_into_view_if_needed()
    return found


def filled(page, board):
    board.scroll_into_view_if_needed()
    wait_in(page, lambda: board.evaluate(_FILLED), "a picture that fits its board")


def test_boards_work_inside_boxes_and_when_shown_twice(page, lab):
    run_notebook(page, lab, "nested")
    first = shown(page, 0)
    filled(page, first.locator(".board"))
    assert first.locator(".olympus").bounding_box()["width"] == pytest.approx(420, abs=1)
    start = picture(page)
    first.locator(".noUi-handle").press("End")
    wait_in(page, lambda: not alike(picture(page), start), "the slider's picture")

    for cell, title in ((1, "Second"), (2, "Folded")):
        shown(page, cell).get_by_text(title, exact=True).click()
        filled(page, shown(page, cell).locator(".board"))
        assert not shown(page, cell).locator(".olympus.stacked").count(), "wide, as on a laptop"

    twice = shown(page, 3)
    twice.get_by_role("button", name="Back", exact=True).first.click()
    for view in (0, 1):
        filled(page, twice.locator(".board").nth(view))
    sentences = twice.locator("[data-sentence]")
    expect(sentences.nth(1)).to_have_text(sentences.nth(0).inner_text())
    twice.get_by_role("button", name="Why?").last.click()
    expect(twice.locator(".olympus").last.locator(".sheet")).to_be_visible()


def test_keys_in_an_exercise_are_its_own(page, lab):
    run_notebook(page, lab, "exercises")
    first, second = shown(page, 0), page.locator(".jp-Cell").nth(1)
    expect(second.locator(".olympus button").first).to_be_attached()
    cells = page.locator(".jp-Cell").count()
    first.get_by_role("button", name="Hint").focus()
    for key in "ddh":
        page.keyboard.press(key)
    expect(first.locator("[data-hint]")).to_have_count(1)
    assert page.locator(".jp-Cell").count() == cells
    assert not second.locator("[data-hint]").count()
    first.locator(".olympus input:not([type=range])").fill("3")
    page.keyboard.press("Enter")
    expect(first.locator("[data-verdict]")).to_be_visible()


def test_a_board_is_drawn_after_naming_the_notebook_and_reloading(new_page, lab):
    # JupyterLab logs this of its own when a notebook is renamed.
    page = new_page(allow=[*LAB_NOISE, "Cannot read properties of null (reading 'observe')"])
    page.on("dialog", lambda leaving: leaving.accept())
    run_notebook(page, lab, "Untitled")
    menu(page, "File", "Rename Notebook…")
    page.locator(".jp-Dialog input:not([type=checkbox])").fill("Mine.ipynb")
    page.locator(".jp-Dialog button.jp-mod-accept").click()
    page.wait_for_url("**/Mine.ipynb")
    menu(page, "File", "Save Notebook")
    expect(page.locator(".lm-TabBar-tab.jp-mod-current:not(.jp-mod-dirty)").last).to_contain_text(
        "Mine"
    )
    page.reload()
    drawn(page)
    page.get_by_role("button", name="Next", exact=True).click()
    expect(page.locator("[data-position]")).to_contain_text("2 /")


def test_a_board_says_that_its_kernel_has_restarted(page, lab):
    run_notebook(page, lab, "restarted")
    menu(page, "Kernel", "Restart Kernel…")
    page.locator(".jp-Dialog button.jp-mod-accept").click()
    expect(page.locator("[data-stopped]")).to_have_attribute(
        "data-stopped", "This has stopped. Run its cell again."
    )
    menu(page, "Run", "Run All Cells")
    expect(page.locator("[data-stopped]")).to_have_count(0)
    page.get_by_role("button", name="Next", exact=True).click()
    expect(page.locator("[data-position]")).to_contain_text("2 /")
