import pytest

from tests.course.sample import KIT, exercise
from tutor import games
from tutor.course import practice
from tutor.course.puzzles.best_turn import best_turn
from tutor.course.tasks import MakeMoves
from tutor.errors import BadInput
from tutor.pictures.scene import Mark, Tone


def dealt(chain, *hands):
    record = {"game": "prometheus", "start": {"chain": chain, "player": "A"}, "chain": ""}
    return {**record, "hands": [list(hand) for hand in hands], "pile": []}


def test_a_misreading_is_told_and_drawn_beside_the_right_way():
    verdict = exercise("trap", "3", "trap", step=1).judge("step:3")
    assert (verdict.right, verdict.misreadings) == (False, ("counts-own-tile",))
    assert (verdict.says, verdict.truth) == ("You counted the 3 itself.", "It falls on step 4.")
    assert Mark("step:1", "1", Tone.WRONG) in verdict.marks
    assert Mark("step:4", "3", Tone.RIGHT) in verdict.marks


def test_another_wrong_answer_does_not_give_the_right_one_away():
    verdict = exercise("trap", "3", "trap", step=1).judge("step:6")
    assert (verdict.says, verdict.truth, verdict.misreadings) == ("Count again.", "", ())
    assert verdict.marks == (Mark("step:6", "you", Tone.WRONG),)


def test_a_misreading_that_happens_to_be_right_is_not_exposed():
    single, triple = exercise("claim", "524"), exercise("claim", "4325")
    assert single.exposes == ("face-values",)
    assert triple.exposes == ("one-point", "face-values")
    assert single.judge("1").right
    assert not single.judge("1").misreadings


@pytest.mark.parametrize("typed", ["3", " 3 ", "+3", "03", "３"])
def test_a_number_has_one_spelling(typed):
    verdict = exercise("claim", "4325").judge(typed)
    assert (verdict.answer, verdict.right) == ("3", True)


def test_several_picks_in_any_order_or_none():
    assert exercise("feeders", "4325").judge("step:3;step:1;step:2").right
    assert not exercise("feeders", "4325").judge("step:1;step:2").right
    assert exercise("feeders", "55").solutions == ("none",)


@pytest.mark.parametrize(
    ("kind", "answer"),
    [
        ("claim", ""),
        ("claim", "2.5"),
        ("claim", "9" * 5000),
        ("feeders", "step:99"),
        ("gain", "?"),
        ("gain", "A<"),
        ("gain", "A<;2<;2"),
    ],
)
def test_what_is_no_answer_is_refused_and_not_judged(kind, answer):
    with pytest.raises(BadInput):
        exercise(kind, dealt("4325", [2, 3], [4])).judge(answer)


def test_every_turn_that_reaches_the_goal_is_accepted():
    task = exercise("gain", dealt("4325", [2, 3], [4]), points=3)
    assert set(task.solutions) == {f"A{a};{n}{b}" for a in "<>" for n in "23" for b in "<>"}
    assert all(task.judge(answer).right for answer in task.solutions)
    missed = task.judge("2<")
    assert not missed.right
    assert missed.line.state.chain() == "43252<"


def test_a_move_that_lets_the_opponent_score_is_played_out():
    task = exercise("deny", dealt("2", [5], [4]))
    assert task.solutions == ("A;5<", "A;5>")
    verdict = task.judge("5")
    assert not verdict.right
    assert verdict.line.state.scores == (0, 1)
    assert "B" in verdict.says


def test_an_illegal_move_is_wrong_and_may_be_a_misreading():
    task = exercise("any-turn", dealt("25", [3], [4]), "turn")
    assert task.judge("3").misreadings == ("letters-turn",)
    refused = task.judge("5<")
    assert (refused.right, refused.misreadings) == (False, ())
    assert "5" in refused.says


def test_a_goal_out_of_reach_has_no_key():
    with pytest.raises(BadInput, match="cannot be reached"):
        exercise("gain", dealt("55", [2], [4])).hint(3)


def test_hints_are_the_rule_then_where_to_look_then_the_answer():
    task = exercise("trap", "3", "trap", step=1)
    assert task.hint(1) == (KIT.rules["trap"].text, ())
    assert task.hint(2) == ("Count on from here.", (Mark("step:1"),))
    assert task.hint(3).says == "It falls on step 4."


def test_votes_are_tallied_on_the_board():
    votes = ["step:1;step:2", "step:2", "none"]
    assert exercise("feeders", "4325").tally(votes) == (Mark("step:1", "1"), Mark("step:2", "2"))


def test_an_answer_in_words_is_short_and_in_the_boards_order():
    task = exercise("feeders", "35C32B4342C**")
    assert task.label("step:10;step:8") == "Step 8 and Step 10"
    assert task.label("none") == "None"


def test_of_several_picks_only_the_stray_ones_are_red():
    teaching = games.described("pyramid").teaching()
    task = practice.aimed_at(teaching, teaching.misreading("base-first"), 0)
    verdict = task.as_believed("base-first")
    assert not [mark for mark in verdict.marks if mark.text == "you"]
    (missed,) = (mark.region for mark in verdict.marks if mark.text == "missed")
    assert {missed} == task.read(task.key.answer) - task.read(verdict.answer)


def test_print_shows_the_working_only_in_the_key():
    task = exercise("trap", "3", "trap", step=1)
    assert Tone.RIGHT.value in task.svg(key=True)
    assert Tone.RIGHT.value not in task.svg()


def test_the_solver_proves_a_puzzle():
    best = best_turn(games.coach(KIT))
    timeline = exercise("claim", dealt("2", [5], [4])).timeline
    task = best(timeline)
    assert isinstance(task, MakeMoves)
    lines = exercise("any-turn", dealt("2", [5], [4])).lines
    assert {text for text, line in lines.items() if task.goal(line)} == {"A;5<", "A;5>"}
