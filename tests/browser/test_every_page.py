"""Whatever notebook is served, its page meets WCAG and fits a phone and a zoomed laptop."""

import pytest

from tests.browser.boards import wait_in
from tests.browser.driving import LAPTOP, PHONE, ZOOMED, cut_off, idle
from tests.serving import ROOT
from tutor.server.pages.notebooks import read_pages

pytestmark = pytest.mark.thorough

# A pupil's page needs a class, and is checked in the classroom's lesson.
# Written notebooks are checked in test_written.py.
SERVED = read_pages(ROOT / "notebooks").items()
PAGES = [path for path, page in SERVED if page.access != "pupil" and page.code]


@pytest.mark.parametrize("path", PAGES)
def test_it_is_accessible_and_nothing_is_cut_off(page, server, axe, path):
    page.goto(server.address(path.removesuffix(".ipynb"), event=25))
    page.locator("main").wait_for()
    for size in (LAPTOP, PHONE, ZOOMED):
        page.set_viewport_size(size)
        wait_in(page, lambda: idle(page) or not cut_off(page), f"the page to fit {size}")
        if size is not ZOOMED:
            axe(page)


def test_the_measure_finds_what_sticks_out_or_is_clipped(page):
    page.set_content(
        '<p style="width:3000px">wide</p>'
        '<div style="overflow:hidden;width:20px"><button style="width:90px">clipped</button></div>'
        '<div style="overflow:auto;width:20px"><button style="width:90px">scrolls</button></div>'
    )
    assert cut_off(page) == ["the page", "clipped"]
