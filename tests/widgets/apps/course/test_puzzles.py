"""The Puzzles page: solving to the end, levels, the day's puzzle, and one's own games."""

import json
from itertools import pairwise
from random import Random

import pytest

from tests.course.sample import random_play
from tests.widgets.apps.course.tab import SAMPLES, Tab, each_game, opened, saved
from tests.widgets.screens import arriving
from tutor import games
from tutor.classroom import assignments
from tutor.course.puzzles import bank, standing
from tutor.store.people import documents
from widgets.apps.course.cards.milestone import Milestone
from widgets.apps.course.course_page import PuzzlesPage
from widgets.apps.course.puzzles import own_games
from widgets.apps.course.puzzles.puzzle_ask import following
from widgets.shared import person, saved_games


def solve(tab):
    """Gives the number of moves that it took."""
    moves = 1
    tab.answer()
    while tab.card.following:
        assert "There is more to do" in tab.html and "you win " not in tab.html
        tab.do("go_on:")
        tab.answer()
        moves += 1
    tab.do("go_on:")
    return moves


def miss(tab):
    exercise = tab.card.exercise
    tab.answer(next(answer for answer in exercise.lines if answer not in exercise.solutions))
    tab.do("go_on:")


def set_puzzle(tab, found):
    tab.root.progress.keep("puzzle:puzzles", run=1, ref=bank.ref_of(tab.root.teaching, found))
    tab.do("open:puzzle:puzzles")


@each_game
def test_the_next_puzzle_is_set_up_while_the_verdict_is_read(game, monkeypatch):
    tab = Tab(PuzzlesPage(arriving(), game))
    tab.do("open:puzzle:puzzles")
    assert "make_ahead:" not in tab.offers
    exercise = tab.card.exercise
    tab.answer(next(answer for answer in exercise.lines if answer not in exercise.solutions))
    tab.do("make_ahead:")
    monkeypatch.setattr(bank, "played", None)
    tab.do("go_on:")
    assert tab.card.exercise.ref != exercise.ref


@pytest.mark.slow
@each_game
def test_the_level_follows_the_results(game):
    tab = Tab(PuzzlesPage(arriving(), game))
    assert "Your level: 1 of 5" in tab.html
    tab.do("open:puzzle:puzzles")
    for _ in range(standing.STEPS_A_LEVEL):
        assert tab.root.activity.level == 1 and "data-theme" not in tab.html
        solve(tab)
    assert tab.card.title == "You have reached level 2!"
    tab.choose("Keep going")
    assert tab.root.activity.level == 2
    miss(tab)
    assert tab.root.activity.level == 1


@pytest.mark.slow
@each_game
def test_a_longer_puzzle_is_played_to_its_end_and_a_reload_keeps_the_move(game, monkeypatch):
    tab = Tab(PuzzlesPage(arriving(), game))
    banked = bank.banked(tab.root.teaching.puzzling)
    set_puzzle(tab, next(found for found in banked if found.turns == 2 and found.level > 2))
    tab.answer()
    tab.do("go_on:")
    second = tab.card.exercise
    tab.answer()
    assert opened(game, "puzzle:puzzles", monkeypatch).card.exercise.ref == second.ref
    assert assignments.exercise_of(saved()[-1]).solutions == second.solutions
    while tab.card.following:
        tab.do("go_on:")
        tab.answer()
    result = second.kit.game.result(tab.card.shown.line.state)
    assert result.winner == second.task.player


@each_game
def test_a_beginners_puzzles_take_one_turn_and_change_their_theme(game):
    tab = Tab(PuzzlesPage(arriving(), game))
    assert "Solve 3 more with no hint and no mistake to reach level 2." in tab.html
    tab.do("open:puzzle:puzzles")
    drawn = []
    for _ in range(6):
        drawn.append(bank.found_in(tab.root.teaching, tab.card.exercise.ref))
        miss(tab)
    assert {found.turns for found in drawn} == {1}
    assert all(one.theme != other.theme for one, other in pairwise(drawn))


def test_a_hint_on_a_later_move_keeps_the_answer_back_if_it_can():
    tab = Tab(PuzzlesPage(arriving(), "prometheus"))
    set_puzzle(tab, bank.found_in(tab.root.teaching, "prometheus/score-last/1/833-12-3"))
    tab.answer()
    tab.do("go_on:")
    assert "Show me" not in tab.html
    tab.do("hint:")
    assert tab.card.hints == 2 and "Any move will do" in tab.html


def test_a_later_move_whose_only_hint_is_its_answer_says_so():
    tab = Tab(PuzzlesPage(arriving(), "pyramid"))
    teaching = tab.root.teaching
    for found in bank.banked(teaching.puzzling, "save-for-the-top"):
        first = bank.puzzle(teaching, found)
        if not following(first, first.solutions[0]).task.closer_look():
            break
    set_puzzle(tab, found)
    tab.answer()
    tab.do("go_on:")
    assert "Show me" in tab.html
    tab.do("hint:")
    assert tab.card.hints == 3


def test_a_learner_who_has_seen_the_whole_bank_gets_a_fresh_puzzle(monkeypatch):
    monkeypatch.setattr(bank, "unseen", lambda *asked: [])
    tab = opened("pyramid", "puzzle:puzzles", monkeypatch)
    assert bank.found_in(tab.root.teaching, tab.card.exercise.ref).game >= bank.FIRST_FRESH


def test_the_days_puzzle_is_the_same_for_everyone(monkeypatch):
    tab = opened("pyramid", "puzzle:daily", monkeypatch)
    ref = tab.card.exercise.ref
    solve(tab)
    assert tab.card.title == "Solved!"
    tab.choose("All puzzles")
    assert tab.root.overview.is_daily_done
    person.at(arriving()).add_profile("Eve")
    other = opened("pyramid", "puzzle:daily", monkeypatch)
    assert other.card.exercise.ref == ref and other.card.is_open


def test_a_theme_opens_with_its_lesson():
    tab = Tab(PuzzlesPage(arriving(), "pyramid"))
    tab.do("open:lesson:steal-the-crown")
    for index in (1, 2):
        tab.do(f"go:{index}")
        tab.answer()
    tab.do("go_on:")
    tab.choose("Puzzles like these")
    assert tab.card.exercise.theme == "steal-the-crown"


def save_game_that_misses(game):
    teaching, me = games.described(game).teaching(), person.at(arriving())
    found = next(found for found in bank.banked(teaching.puzzling) if found.turns == 1)
    exercise = bank.puzzle(teaching, found)
    wrong = next(line for text, line in exercise.lines.items() if text not in exercise.solutions)
    *_, whole = [wrong, *random_play(wrong, Random(0))]
    body = saved_games.pack(teaching.kit, saved_games.SavedGame(whole, [None, None]))
    documents.save(me.store, me.person.id, saved_games.kind(teaching.kit), "g", body, 0)
    return exercise


@pytest.mark.slow
@each_game
def test_a_missed_chance_comes_back_until_it_is_solved(game, monkeypatch):
    assert opened(game, "puzzle:own", monkeypatch).card.title == "Nothing is waiting"
    missed = save_game_that_misses(game)
    tab = opened(game, "puzzle:own", monkeypatch)
    first, count = tab.card.exercise.ref, len(tab.root.activity.own.waiting)
    miss(tab)
    seen = []
    while not isinstance(tab.card, Milestone):
        seen.append(tab.card.exercise)
        solve(tab)
    assert (len(seen), seen[-1].ref) == (count, first)
    assert missed.solutions in [exercise.solutions for exercise in seen]


def test_the_frozen_sample_of_own_puzzles_opens(monkeypatch):
    me = person.at(arriving())
    body = json.loads((SAMPLES / "own-puzzles-1.json").read_text(encoding="utf-8"))
    documents.save(me.store, me.person.id, own_games.KIND, "prometheus", body, 0)
    assert opened("prometheus", "puzzle:own", monkeypatch).card.exercise.key.right
