"""The ways in which ipycanvas goes wrong in a page, each shown not to happen."""

import pytest
from playwright.sync_api import expect

from tests.browser.boards import alike, drawn, picture, shows_again, wait_in
from tests.browser.driving import LAPTOP, visit
from tutor import games

pytestmark = pytest.mark.thorough

REPLAY = "prometheus/replay"
ODD_SHAPES = """
from tutor import games
from tutor.pictures.shapes import Box, Circle, Picture, Rect
from widgets.board.board import Board, Drawn
from widgets.ui.screen import Screen

class Odd(Board):
    template = "board/board.html"

    def prepare(self):
        if self.painter:
            nan, backward = float("nan"), Rect(Box(9, 9, -4, 4), radius=3)
            odd = Circle(9, 9, -5, "red"), Circle(nan, 9, nan, "red"), backward
            try:
                self.painter.paint(Picture(50, 50, (*odd, Circle("not a number", 1, 1))), 1)
            except (TypeError, ValueError):
                self.painter.forget()
            self.drawn = Drawn(None, Picture(50, 50, (*odd, Rect(Box(0, 0, 50, 50), "#00ff00"))))
            self.painter.paint(self.picture, 1)
            self.version += 1

Screen(Odd(games.kit("prometheus")))
"""


def traffic(page):
    """The frames that the page sends and gets, less those that only keep the connection alive."""
    frames = []

    def watch(socket):
        socket.on("framesent", lambda frame: b"ping" in frame or frames.append(("sent", frame)))
        socket.on("framereceived", lambda frame: frame and frames.append(("received", frame)))

    page.on("websocket", watch)
    return frames


def step(page, to):
    page.get_by_role("button", name="Next", exact=True).click()
    expect(page.locator("[data-position]")).to_contain_text(f"{to} /")


def test_a_board_is_drawn_on_arrival_and_the_same_after_a_reload(page, server):
    page.goto(server.address(REPLAY, event=20))
    first = picture(page)
    page.reload()
    assert picture(page) == first
    step(page, 22)
    wait_in(page, lambda: not alike(picture(page), first), "the next picture")


@pytest.mark.parametrize("game", games.NAMES)
def test_repainting_what_changed_leaves_the_same_as_painting_all(new_page, server, game):
    page = visit(new_page(device_scale_factor=1.5), server.address(f"{game}/replay", event=10))
    for last in (30, 50):
        for number in range(last - 18, last + 2):
            step(page, number)
        stepped = picture(page)
        # A new size paints all. So would a reload, but Chromium then shapes some glyphs otherwise.
        page.set_viewport_size({**LAPTOP, "width": 1200})
        wait_in(
            page,
            lambda: drawn(page).evaluate("(canvas) => canvas.width") < 1300,
            "a smaller picture",
        )
        page.set_viewport_size(LAPTOP)
        shows_again(page, stepped)


def test_a_bad_shape_or_a_fault_does_not_stop_later_drawing(new_page, trial):
    page = new_page()
    page.goto(trial({"odd": ODD_SHAPES}).address("odd"))
    pixel = "(canvas) => [...canvas.getContext('2d').getImageData(25, 25, 1, 1).data]"
    wait_in(page, lambda: page.locator("canvas").evaluate(pixel) == [0, 255, 0, 255], "green")


def test_a_step_is_drawn_in_one_batch_and_mouse_moves_send_nothing(page, server):
    frames = traffic(page)
    # At the last event there is no next step to paint in advance, so the page is silent.
    box = drawn(visit(page, server.address(REPLAY, event=999))).bounding_box()
    frames.clear()
    page.mouse.move(box["x"] + 5, box["y"] + 5)
    page.mouse.move(box["x"] + box["width"] - 5, box["y"] + box["height"] - 5, steps=40)
    page.get_by_role("button", name="Back", exact=True).click()
    wait_in(page, lambda: [way for way, _ in frames].count("sent") >= 2, "the next step's painting")
    # The click; one drawing and one change to the page; then the call to paint in advance.
    assert [way for way, _ in frames[:4]] == ["sent", "received", "received", "sent"]
    assert b"rehearse" in frames[3][1]


def test_the_canvas_matches_a_dense_screen_at_any_size(new_page, server):
    page = new_page(device_scale_factor=2)
    page.goto(server.address(REPLAY, event=20))
    canvas, widths = drawn(page), set()
    sizes = "(c) => [c.width, c.height, 2 * c.clientWidth, 2 * c.clientHeight]"

    def sharp():
        width, height, room_width, room_height = canvas.evaluate(sizes)
        fits = abs(width - room_width) <= 2 and abs(height - room_height) <= 2
        return fits and width not in widths

    for width in (1366, 700):
        page.set_viewport_size({"width": width, "height": 768})
        wait_in(page, sharp, "a canvas of the right size")
        widths.add(canvas.evaluate(sizes)[0])


def test_a_tap_reaches_the_kernel(new_page, server):
    page = new_page(has_touch=True, viewport={"width": 820, "height": 1100})
    frames = traffic(page)
    page.goto(server.address(REPLAY, event=20))
    drawn(page)
    region = page.locator("[data-region]").first
    wanted = f"click:{region.get_attribute('data-region')}".encode()
    region.tap()
    wait_in(
        page,
        lambda: any(way == "sent" and wanted in payload for way, payload in frames),
        "the tap's message",
    )


def test_the_board_swallows_neither_tab_nor_scrolling(new_page, server):
    page = new_page(viewport={"width": 600, "height": 400})
    page.goto(server.address("prometheus/rules"))
    canvas = drawn(page)
    canvas.scroll_into_view_if_needed()
    box = canvas.bounding_box()
    page.mouse.move(box["x"] + 20, max(box["y"], 0) + 60)
    page.mouse.wheel(0, 120)
    wait_in(page, lambda: canvas.bounding_box()["y"] < box["y"], "the page to scroll")
    visit(page, server.address(REPLAY, event=20))
    page.locator("[data-region][tabindex='0']").last.focus()
    page.keyboard.press("Tab")
    assert page.evaluate("document.activeElement.closest('.board') === null")
    assert page.evaluate("document.activeElement.closest('.olympus') !== null")
