"""On every screen the board, the sentence and the main button are in sight together."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.boards import wait_in
from tests.browser.driving import PHONE, idle, out_of_sight, press, visit
from tests.pictures.fitting import SCREENS
from tutor import games

pytestmark = pytest.mark.thorough


def sized(page, screen):
    page.set_viewport_size(dict(zip(("width", "height"), screen.window, strict=True)))
    fills = """() => [...document.querySelectorAll(".board")].every((board) => {
      const canvas = board.querySelector("canvas");
      return canvas?.width === board.clientWidth && canvas.height === board.clientHeight;
    })"""
    page.evaluate("new Promise((done) => setTimeout(() => requestAnimationFrame(done), 100))")
    wait_in(page, lambda: page.evaluate(fills), "a picture that fills its board")
    idle(page)


def fits_everywhere(page):
    for screen in SCREENS:
        sized(page, screen)
        room = page.locator(".board").first.bounding_box()
        assert room["width"] >= screen.room[0] and room["height"] >= screen.room[1], screen
        assert not out_of_sight(page), screen


@pytest.mark.parametrize("game", games.NAMES)
def test_replay_and_the_lab(page, server, game):
    for app in ("replay", "lab"):
        fits_everywhere(visit(page, server.address(f"{game}/{app}", event=21)))


@pytest.mark.parametrize("game", games.NAMES)
def test_play(page, server, game):
    fits_everywhere(visit(page, server.address(f"{game}/play", seed=1)))
    press(page, re.compile("^Show "))
    expect(page.locator(".region.target").first).to_be_visible()
    fits_everywhere(page)


@pytest.mark.parametrize(
    ("game", "at", "lang"),
    [
        ("prometheus", "practice:trap", "es"),
        ("prometheus", "lesson:stolen-fire", "en-XA"),
        ("pyramid", "practice:trick", "pt"),
        ("pyramid", "lesson:creatures", "en-XA"),
    ],
)
def test_a_lesson_and_an_exercise_in_a_longer_language(page, server, game, at, lang):
    fits_everywhere(visit(page, server.address(f"{game}/course", at=at, lang=lang)))


def test_a_phone_cuts_neither_the_learners_name_nor_the_title_of_their_dialog(page, server):
    page.set_viewport_size(PHONE)
    visit(page, server.address("prometheus/course", at="lesson:stolen-fire", lang="es"))
    page.get_by_role("button", name="Aprendiz").click()
    title = page.get_by_role("dialog").get_by_role("heading")
    expect(title).to_be_visible()
    for words in (title, *page.get_by_text("Aprendiz", exact=True).all()):
        assert words.evaluate("(node) => node.scrollWidth <= node.clientWidth"), words


def test_a_full_header_shows_its_whole_title(server, new_page):
    page = visit(new_page(), server.as_teacher("pyramid/replay"))
    for width in (901, 1001, 1201, 1280, 1366):
        page.set_viewport_size({"width": width, "height": 768})
        title = page.locator(".bar h1")
        assert title.evaluate("(title) => title.scrollWidth <= title.clientWidth"), width


@pytest.mark.parametrize("app", ["play", "replay", "lab"])
def test_a_phone_shows_the_whole_title_beside_the_tools(page, server, app):
    page.set_viewport_size(PHONE)
    visit(page, server.address(f"pyramid/{app}", lang="es"))
    title = page.locator(".bar h1 > span")
    expect(title).to_have_text("El juego de las pirámides")
    assert title.evaluate("(it) => it.scrollWidth <= it.clientWidth")
    assert title.evaluate("(it) => it.scrollHeight <= it.clientHeight")
    assert page.locator(".bar").bounding_box()["height"] <= 44


def test_a_phone_shows_the_whole_title_of_a_puzzles_theme(page, server):
    page.set_viewport_size(PHONE)
    visit(page, server.address("pyramid/puzzles", at="puzzle:save-for-the-top", lang="es"))
    title = page.locator(".course-strip > h2")
    expect(title).to_have_text("Guarda la mejor para la cima")
    assert title.evaluate("(it) => it.scrollWidth <= it.clientWidth")
    assert title.evaluate("(it) => it.scrollHeight <= it.clientHeight")
