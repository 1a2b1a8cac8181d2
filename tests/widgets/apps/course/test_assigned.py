from tests.widgets.apps.course.tab import TEACHING, Tab, saved
from tests.widgets.screens import arriving
from tutor.course import practice
from tutor.course.lesson import Lesson
from widgets.apps.course.assigned import Assigned
from widgets.shared import person


def test_homework_has_no_help_before_the_first_answer_and_cannot_be_skipped():
    lesson = Lesson("set", "Claims", ("claim",), lambda: practice.series(TEACHING, "claim", 2, 5))
    tab = Tab(Assigned(person.at(arriving()), TEACHING, lesson, "assignment:7", print))
    tab.do("go:1")
    assert not {"hint:", "explore:"} & tab.offers
    tab.answer("99")
    assert {"hint:", "explore:"} <= tab.offers
    tab.do("go_on:")
    tab.choose("Answer it")
    tab.answer()
    assert [attempt.context for attempt in saved()] == ["assignment:7"] * 2
