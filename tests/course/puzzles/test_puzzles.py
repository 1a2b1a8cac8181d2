"""Every puzzle is proved, fair, of its theme, and an exercise like any other."""

import json
from datetime import date, timedelta

import pytest
from typer.testing import CliRunner

from tests.course.puzzles import plain_search
from tutor import games, language
from tutor.classroom import worksheets
from tutor.classroom.topics import Topic
from tutor.cli.puzzles import app
from tutor.course import catalog, practice
from tutor.course.checking import check_exercise
from tutor.course.puzzles import bank, finding
from tutor.course.puzzles.puzzling import LEVELS
from tutor.errors import BadInput

TEACHINGS = {game: games.described(game).teaching() for game in games.NAMES}
THEMES = [(game, theme) for game, teaching in TEACHINGS.items() for theme in teaching.themes]
KEYS = ["record", "player", "goal", "turns", "solutions", "theme", "level", "why"]
each_game = pytest.mark.parametrize("game", games.NAMES)


def printed(*arguments):
    try:
        return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout
    finally:
        language.use(None)  # So that --language does not outlast the command.


def items(game, *flags):
    return json.loads(printed(game, "--json", *flags))


@pytest.mark.slow
@each_game
def test_the_command_prints_what_a_plain_search_confirms(game):
    found = items(game, "--count", 10, "--seed", 1)
    assert [item["level"] for item in found] == sorted([*LEVELS, *LEVELS])
    for item in found:
        assert list(item) == KEYS
        assert plain_search.agrees(game, item)


@each_game
def test_a_seed_fixes_the_puzzles_in_any_language_and_a_level_can_be_asked_for(game):
    flags = "--count", 3, "--level", 2, "--seed", 5
    english = items(game, *flags)
    assert {item["level"] for item in english} == {2}
    assert english != items(game, *flags[:-1], 6)
    assert "Answers\n1. " in printed(game, *flags)
    for one, other in zip(english, items(game, *flags, "--language", "es"), strict=True):
        assert one.pop("why") != other.pop("why") and one == other


@pytest.mark.parametrize(
    "arguments", [["chess"], ["pyramid", "--level", 6], ["pyramid", "--count", 1001]]
)
def test_the_command_refuses_bad_input(arguments):
    with pytest.raises(BadInput):
        printed(*arguments)


@pytest.mark.parametrize(("game", "theme"), THEMES)
@pytest.mark.thorough
def test_a_theme_has_a_lesson_and_its_puzzles_are_found_again_as_the_bank_has_them(game, theme):
    teaching = TEACHINGS[game]
    course, puzzling = catalog.built_in(teaching), teaching.puzzling
    assert {exercise.theme for exercise in course.lessons[theme].exercises} == {theme}
    banked = bank.banked(puzzling, theme)
    assert len(banked) >= 30
    for found in (banked[0], banked[len(banked) // 2]):
        exercise = course.exercise(bank.ref_of(teaching, found))
        proved = finding.prove(puzzling, exercise.timeline, exercise.task.player)
        assert (finding.theme_of(proved), finding.level_of(proved)) == (theme, found.level)
        assert (exercise.skill, len(exercise.solutions)) == (theme, len(proved.right))
        check_exercise(exercise)
        assert exercise.hint(1).says == str(teaching.themes[theme].idea)
        wrong = next(answer for answer in exercise.lines if answer not in exercise.solutions)
        verdict = exercise.judge(wrong)
        assert not verdict.right and verdict.says and not verdict.misreadings


@each_game
def test_a_wrong_move_is_refuted_by_the_rivals_best_defence(game):
    teaching = TEACHINGS[game]
    found = next(found for found in bank.banked(teaching.puzzling) if found.turns == 2)
    exercise = bank.puzzle(teaching, found)
    for answer in exercise.lines:
        verdict = exercise.judge(answer)
        result = teaching.kit.game.result(verdict.line.state)
        assert verdict.right == bool(result and result.winner == exercise.task.player)


def puzzle_at(ref):
    return catalog.built_in(TEACHINGS[ref.split("/")[0]]).exercise(ref)


def wrong_answers(exercise):
    return [exercise.judge(text) for text in exercise.lines if text not in exercise.solutions]


def test_following_the_second_hint_solves_a_pyramid_puzzle_of_the_first_level():
    teaching = TEACHINGS["pyramid"]
    for theme in teaching.themes:
        exercise = bank.puzzle(teaching, bank.banked(teaching.puzzling, theme)[0])
        assert "Which card adds the most to your pyramid now?" in exercise.hint(2).says
        player, own_points = exercise.task.player, teaching.puzzling.judges[0]
        lines = exercise.lines
        assert exercise.judge(max(lines, key=lambda at: own_points(lines[at].state, player))).right


@pytest.mark.parametrize(
    ("ref", "hint"),
    [
        ("prometheus/claim-and-crash/1/238-15-1", "crash in this turn. Start with your letter"),
        ("prometheus/score-last/1/6609-14-2", "Claim it with your letter"),
        ("prometheus/score-last/2/2369-15-3", "Who gets the last trap?"),
        ("pyramid/bring-it-back/2/374-21-1", "Look at your water cards"),
    ],
)
def test_the_second_hint_points_at_the_plain_move_only_where_that_is_right(ref, hint):
    assert hint in puzzle_at(ref).hint(2).says


def test_a_goal_never_speaks_of_more_turns_than_the_solver_has_numbers_for():
    exercise = puzzle_at("prometheus/score-last/2/2369-15-3")
    assert len(exercise.timeline.state.hands[exercise.task.player]) == 2
    assert "You have 2 turns left." in exercise.prompt
    assert "Win in 3 turns" in puzzle_at("prometheus/double-trap/5/3115-12-3").prompt


def test_a_verdict_says_where_and_when_the_game_is_decided():
    exercise = puzzle_at("prometheus/score-last/1/6609-14-2")
    assert "A claims the trap on step 16" in exercise.key.says
    assert "A scored last, on step 17" in exercise.key.says
    assert any(verdict.says.startswith("Crash!") for verdict in wrong_answers(exercise))
    assert "Crash!" in puzzle_at("prometheus/claim-and-crash/1/238-15-1").key.says
    deeper = wrong_answers(puzzle_at("prometheus/double-trap/5/3115-12-3"))
    assert any("Lay the 4. Later: B claims" in verdict.says for verdict in deeper)


def test_a_refutation_does_not_blame_what_the_rival_gets_after_the_solution_too():
    exercise = puzzle_at("pyramid/steal-the-crown/1/7955-20-1")
    assert "Open Sea" in " ".join(
        exercise.kit.narrator.tell(*frame)
        for frame in exercise.key.line.frames[len(exercise.timeline.frames) :]
        if frame.event.kind == "claim"
    )
    for verdict in wrong_answers(exercise):
        assert "Open Sea" not in verdict.says and "The better move" in verdict.says


@each_game
def test_puzzles_can_be_set_and_printed_like_practice(game):
    teaching = TEACHINGS[game]
    theme = next(iter(teaching.themes))
    assert {exercise.skill for exercise in practice.series(teaching, theme, 4, 0)} == {theme}
    title, sheet = worksheets.worksheet(Topic(game, "skill", theme), 1)
    assert title == teaching.titles[theme] and all(item.picture for item in sheet)


@each_game
def test_they_go_on_past_the_bank_and_each_day_has_its_own(game):
    teaching = TEACHINGS[game]
    assert len(bank.banked(teaching.puzzling)) >= 1000
    new = next(puzzles[0] for puzzles in bank.fresh(teaching.puzzling, 1) if puzzles)
    assert new not in bank.banked(teaching.puzzling)
    assert catalog.built_in(teaching).exercise(bank.ref_of(teaching, new)).key.right
    days = [date(2027, 1, 1) + timedelta(days=count) for count in range(20)]
    assert len({bank.of_the_day(teaching, day).ref for day in days}) == len(days)


@pytest.mark.thorough
@each_game
def test_the_plain_search_confirms_a_larger_sample(game):
    """`python -m tests.course.puzzles.plain_search 1000` checks a thousand."""
    assert all(plain_search.agrees(game, item) for item in items(game, "--count", 50, "--seed", 2))
