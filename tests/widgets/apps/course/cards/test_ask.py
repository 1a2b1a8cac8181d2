import pytest

from tests.widgets.apps.course.tab import TEACHING, Tab
from tutor.course import practice
from widgets.apps.course.cards.ask import Ask, AskStage
from widgets.apps.course.cards.card_view import CardView


def test_a_held_question_tells_the_browser_nothing_until_it_is_revealed():
    exercise, answers = practice.generate(TEACHING, "claim", 2, 0), []
    card_view = CardView(TEACHING.kit)
    card_view.put(
        Ask(exercise, lambda verdict, hints: answers.append(verdict.answer), stage=AskStage.HELD)
    )
    tab = Tab(card_view)
    tab.answer("99")
    assert answers == ["99"]
    assert {name.partition(":")[0] for name in tab.offers} == {"resize", "click"}
    for secret in (exercise.key.says, exercise.ref, "Not quite"):
        assert secret not in tab.html + str(tab.effects)
    assert all(not mark.text for mark in card_view.board.scene.marks)
    with card_view.changing():
        card_view.card.stage = AskStage.REVEALED
    assert exercise.key.says in tab.html


@pytest.mark.parametrize(
    ("stage", "before", "after"),
    [
        (AskStage.GUIDED, {"check", "hint"}, {"again", "hint", "explore"}),
        (AskStage.PRACTICE, {"check", "hint"}, {"again", "hint", "explore"}),
        (AskStage.MARKED, {"check"}, {"again", "hint", "explore"}),
        (AskStage.HELD, {"check"}, set()),
        (AskStage.PAUSED, set(), set()),
        (AskStage.REVEALED, {"explore"}, {"explore"}),
    ],
)
def test_what_each_stage_offers_before_and_after_a_wrong_answer(stage, before, after):
    def offered():
        return {name.partition(":")[0] for name in tab.offers} & {
            "check",
            "hint",
            "again",
            "explore",
        }

    card_view = CardView(TEACHING.kit)
    card_view.put(Ask(practice.generate(TEACHING, "claim", 2, 0), stage=stage))
    tab = Tab(card_view)
    assert offered() == before
    with card_view.changing():
        card_view.card.settle("99")
    assert offered() == after
