"""Puzzles on a phone: a wrong move is refuted, and the right ones are played to the end."""

from datetime import date

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE, out_of_sight
from tests.browser.learner import Learner
from tests.tiers import rest_thorough
from tutor import games
from tutor.course.puzzles import bank
from widgets.apps.course.puzzles.puzzle_ask import following


@pytest.mark.parametrize("game", rest_thorough(*reversed(games.NAMES)))
def test_the_puzzle_of_the_day(game, start_server, new_page, axe):
    page = new_page(viewport=PHONE, has_touch=True)
    learner = Learner(page)
    page.goto(start_server().address(f"{game}/puzzles"))
    learner.press(learner.button("Puzzle of the day"))
    exercise = bank.of_the_day(games.described(game).teaching(), date.today())
    learner.answer(
        exercise, next(text for text in exercise.lines if text not in exercise.solutions)
    )
    expect(page.locator('[data-verdict="wrong"]')).to_be_visible()
    learner.settle()
    assert not out_of_sight(page)
    learner.press(learner.button("Try again"))
    while exercise:
        learner.answer(exercise, exercise.solutions[0])
        learner.is_right()
        learner.press(learner.button("Continue"))
        exercise = following(exercise, exercise.solutions[0])
    learner.press(learner.button("All puzzles"))
    expect(page.locator(".puzzle-daily")).to_contain_text("Done")
    axe(page)
