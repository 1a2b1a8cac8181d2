from collections import Counter

import pytest

from tests.games.prometheus.situations import OPTIONS, exercises
from tutor.course.exercise import Exercise
from tutor.course.tasks import each
from tutor.course.teaching import Question
from tutor.games.prometheus.exercises.misreadings.listed import MISREADINGS
from tutor.games.prometheus.exercises.positions import position
from tutor.games.prometheus.exercises.teaching import TEACHING


@pytest.mark.parametrize("options", OPTIONS, ids=str)
@pytest.mark.thorough
def test_without_its_one_error_every_misreading_agrees_with_the_engine(options):
    heard = Counter()
    for exercise in exercises(options, games=3):
        question = exercise.question
        where = question.timeline.state.chain(), question.kind, dict(question.args)
        for misreading in MISREADINGS:
            if sound := each(misreading.answer(question, errs=False)):
                answers = {exercise.write(worked.answer) for worked in sound}
                assert answers == set(exercise.solutions), (misreading.name, *where)
                heard[misreading.name] += 1
            for answer, worked in exercise.beliefs.get(misreading.name, {}).items():
                assert worked.says or answer in exercise.solutions, (misreading.name, *where)
    assert len(heard) >= len(MISREADINGS) - 2


def test_every_misreading_has_a_say_without_its_error():
    asked = [e.question for e in exercises({"table": 9}, games=2)]
    for misreading in MISREADINGS:
        assert any(misreading.answer(question, errs=False) for question in asked), misreading.name


@pytest.mark.parametrize(
    ("blocked", "right", "blamed"), [("count", "3", True), ("lost", "1", False)]
)
def test_a_claim_cut_short_is_misread_under_the_rule_in_force(blocked, right, blamed):
    line = position({"chain": "4325", "table": [11, 3], "blocked_markers": blocked})
    exercise = Exercise("", TEACHING, Question("claim", line, {"side": "left"}), ("claim",))
    verdict = exercise.judge("1")
    assert exercise.solutions == (right,)
    assert verdict.misreadings == (("one-point-a-claim",) if blamed else ())
    assert verdict.says
