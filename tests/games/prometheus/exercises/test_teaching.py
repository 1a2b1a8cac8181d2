import pytest

from tutor.course import practice
from tutor.course.exercise import Exercise
from tutor.course.teaching import Question
from tutor.errors import BadInput
from tutor.games.prometheus.exercises.positions import position
from tutor.games.prometheus.exercises.teaching import TEACHING
from tutor.games.prometheus.formats import notation
from tutor.games.prometheus.rules import game as rules
from tutor.games.prometheus.rules.state import Move


def ask(written, kind, **args):
    return Exercise("", TEACHING, Question(kind, position(written), args), ("trap",))


@pytest.mark.parametrize(
    ("name", "written", "kind", "args", "right", "believed", "words"),
    [
        ("counts-own-tile", "53", "trap", {}, "step:5", "step:4", "the 3 on step 2 as the first"),
        ("leaves-a-gap", "53", "trap", {}, "step:5", "step:6", "left 3 tiles"),
        ("skips-markers", "4325A<***", "trap", {}, "step:9", "step:12", "over markers"),
        ("skips-letters", "5B4", "trap", {"step": 1}, "step:6", "step:7", "over a letter"),
        ("skips-letters", "5B325", "claim", {}, "3", "2", "the 5 on step 1"),
        ("one-point-a-claim", "4325", "claim", {}, "3", "1", "3 numbers"),
        ("scores-face-values", "4325", "claim", {}, "3", "9", "4, 3 and 2"),
        ("numbers-score", "4325", "claim", {"tile": "number"}, "0", "3", "step 5"),
        ("numbers-score", "4435", "pair", {}, "2", "3", "step 5"),
        ("only-letters-turn", "25", "way", {}, "left", "straight", "step 3"),
        ("markers-turn", "322", "swerves", {}, "step:4", "step:4;step:5", "step 5"),
        ("trap-moves-on", "322", "swerves", {}, "step:4", "step:4;step:7", "on to step 7"),
        ("trap-moves-on", "322B<**", "way", {}, "straight", "left", "the 2 on step 3"),
        ("letter-ends-turn", "55", "who", {"step": 4, "letter": True}, "player:A", "player:B", "B"),
        ("ends-with-pile", {"chain": "5", "pile": 3}, "numbers-left", {}, "13", "3", "the 3"),
        ("tie-to-first", "4B24B>**3>23A>**X", "winner", {}, "player:A", "player:B", "step 6"),
    ],
)
def test_a_misreading_gives_its_believer_s_answer(
    name, written, kind, args, right, believed, words
):
    exercise = ask(written, kind, **args)
    assert exercise.judge(right).right
    assert name in exercise.judge(believed).misreadings
    assert words in exercise.beliefs[name][believed].says


def test_a_claim_drill_is_a_chain_on_which_the_letter_earns_the_answer_on_either_side():
    for exercise in practice.series(TEACHING, "claim", 18, seed=2):
        details = TEACHING.details(exercise.question)
        state = notation.read(details["chain"], details["players"]).timeline.state
        for side in rules.sides(state):
            after = rules.play(state, state.player, Move("ABCDEF"[state.player], side))[-1].state
            assert not after.ending
            assert exercise.solutions == (str(sum(after.scores) - sum(state.scores)),)


def test_blocking_by_a_crash_is_not_accepted_and_a_wrong_turn_is_played_out():
    exercise = ask({"chain": "5544B4<3<", "players": 3, "hand": "2"}, "deny")
    assert not exercise.judge("2<").right
    verdict = ask({"chain": "32", "hand": "5"}, "deny").judge("5")
    assert (verdict.right, verdict.line.state.scores) == (False, (0, 2))


@pytest.mark.parametrize(
    ("written", "kind", "args", "words"),
    [
        ("5", "trap", {"step": 4}, "needs a number"),
        ("5", "swerves", {}, "not a trap"),
        ("25", "side", {}, "Both sides"),
        ("5B", "claim", {}, "cannot lay a letter"),
        ("5", "who", {"step": 99}, "next ten"),
        ("5", "score", {"player": "C"}, "A and B"),
        ({"hand": "two"}, "claim", {}, "as its numbers"),
        ({"pile": -1}, "claim", {}, "how many tiles"),
        ({"player": 3}, "claim", {}, "no such option"),
    ],
)
def test_a_question_that_does_not_fit_its_position_says_why(written, kind, args, words):
    with pytest.raises(BadInput, match=words):
        ask(written, kind, **args).judge("1")
