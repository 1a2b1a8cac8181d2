import pytest

from tests.course.sample import TEACHING
from tutor import games
from tutor.course import mastery, mix_ups, repair
from tutor.course.lesson import Contrast
from tutor.store.people.attempts import Attempt

DAY = 24 * 3600


def attempts(marks, skill="claim", at=0, **more):
    """One exercise for each mark: + is right, - is wrong and ? is right after a hint."""
    return [
        Attempt(
            key="", game="", exercise=f"{skill}/{at}/{number}", skill=skill, answer="",
            right=mark != "-", hints=int(mark == "?"), at=at + number, **more,
        )
        for number, mark in enumerate(marks)
    ]  # fmt: skip


def known(marks):
    return mastery.mastery(attempts(marks))["claim"]


def test_one_step_of_knowledge_tracing_worked_on_paper():
    # Right: 0.09 / (0.09 + 0.225) = 2/7, and then a tenth of the rest is learned.
    assert known("+") == pytest.approx(2 / 7 + 5 / 70)
    # Wrong: 0.01 / (0.01 + 0.675).
    assert known("-") == pytest.approx(0.1 + 0.9 * 0.01 / 0.685)


def test_four_right_answers_master_a_skill_and_two_wrong_ones_undo_any_number():
    assert known("+++") < mastery.MASTERED <= known("++++")
    assert known("+" * 50 + "--") < mastery.MASTERED <= known("+" * 50 + "-")


def test_only_a_first_attempt_without_a_hint_is_right():
    assert known("????") == known("----")
    assert mastery.mastery(attempts("-") + attempts("+"))["claim"] == known("-")


def test_review_brings_back_the_weak_then_the_old_and_mixes():
    teaching = games.described("prometheus").teaching()
    old, weak, fresh, *last = list(teaching.skills)[:5]
    history = attempts("+++++", old) + attempts("+-", weak, DAY) + attempts("++++", fresh, 2 * DAY)
    history += attempts("--", last[0], 2 * DAY + 10) + attempts("--", last[1], 2 * DAY + 20)
    assert mastery.to_review(teaching, history, 2 * DAY + 30) == weak
    history[7:7] = attempts("+++++", weak, 2 * DAY - 10)
    assert mastery.to_review(teaching, history, 2 * DAY + 30) == old
    assert mastery.to_review(teaching, [], 0) == old


def test_a_repair_is_due_after_two_exercises_and_not_again_until_two_more():
    def slips(count, at):
        return attempts("-" * count, at=at, misreading="one-point")

    assert mix_ups.held(slips(1, 0) * 2) == []
    assert mix_ups.held(slips(2, 0)) == ["one-point"]
    repaired = slips(2, 0) + attempts("++", at=5, context="repair:one-point")
    assert mix_ups.held(repaired + slips(1, 9)) == []
    assert mix_ups.held(repaired + slips(2, 9)) == ["one-point"]


@pytest.mark.parametrize("marks", ["---", "+", "+-+", "???"])
def test_a_repair_that_went_badly_is_still_due(marks):
    slips = attempts("--", misreading="one-point")
    first, retries = (attempts(run, at=5, context="repair:one-point") for run in (marks, "+++"))
    assert mix_ups.held(slips + first + retries[: len(marks)]) == ["one-point"]


def test_of_two_misreadings_for_the_same_answers_the_wider_is_repaired():
    both = attempts("--", misreading="a", details={"misreadings": ["a", "b"]})
    assert mix_ups.held(both + attempts("-", at=9, misreading="b")) == ["b"]


def test_a_repair_is_an_example_and_three_exercises_that_expose_the_misreading():
    example, *exercises = repair.repair(TEACHING, "one-point").steps
    assert isinstance(example, Contrast)
    assert example.exercise.as_believed("one-point").answer == "1"
    assert len(exercises) == 3
    assert all(int(task.solutions[0]) > 1 for task in [example.exercise, *exercises])
