import pytest

from tests.widgets.apps.classroom.school import REF, RISKY
from tutor.classroom import polls, topics
from tutor.classroom.figures import Figures
from tutor.classroom.gradebook import Gradebook
from tutor.classroom.roster.ids import CANVAS_ID
from tutor.course import mix_ups
from tutor.errors import BadInput
from tutor.store.classroom import members, school_ids, typed_marks
from tutor.store.classroom.school_ids import SchoolId
from tutor.store.people import documents


def book(school, scale=0):
    return Gradebook(Figures(school.store, school.id), scale)


def test_marks_are_scaled_typed_overridden_and_brought_back(school):
    work, (_, zoe) = school.assign(), school.pupils
    pupil = school.pupil(1, query=f"work={work.id}")
    pupil.type_answer(pupil.card.exercise.solutions[0])
    tab = school.teacher("tab=gradebook")
    tab.do("add_paper:", form={"title": "Quiz", "size": "8"})
    quiz = tab.root.panel.book.columns[1].id
    tab.do(f"enter:{zoe},{quiz}", value="5")
    assert book(school).plain() == [
        ["Pupil", "ID", "Score a claim", "Quiz"],
        [RISKY, None, None, None],
        ["Zoë", None, 1, 5],
    ]
    assert book(school, 100).plain()[2][2:] == [50, 62.5]
    tab.do("rescale:10")
    tab.do(f"enter:{zoe},{work.id}", value="7,5")
    assert [book(school, it).plain()[2][2] for it in (0, 10)] == [1.5, 7.5]
    tab.do(f"enter:{zoe},{work.id}", value=" ")
    assert book(school).plain()[2][2] == 1
    members.delete(school.store, school.id, zoe)
    assert typed_marks.of_class(school.store, school.id) == {}


@pytest.mark.parametrize("typed", ["3", "-1", "good", "1/2", "50%"])
def test_a_mark_that_does_not_fit_names_its_place(school, typed):
    school.assign()
    marks = book(school)
    with pytest.raises(BadInput, match=r"Zoë, Score a claim.*from 0 to 2"):
        marks.enter(marks.figures.pupils[1], marks.columns[0], typed)


@pytest.mark.parametrize(
    ("kept", "moodle", "canvas"),
    [
        (("No", "007"), "ID number", [None, "007", None]),
        (("Email", "z@x.org"), "Email address", [None, None, "z@x.org"]),
        ((CANVAS_ID, "41"), "ID number", ["41", None, None]),
    ],
)
def test_the_id_goes_where_each_system_looks_for_it(school, kept, moodle, canvas):
    school_ids.keep(school.store, school.id, school.pupils[1], SchoolId(*kept))
    for _ in range(2):
        book(school).add_paper("Quiz", "8")
    marks = book(school, 10)
    assert marks.for_moodle()[::2] == [
        ["Full name", moodle, "Quiz", "Quiz (2)"],
        ["Zoë", kept[1], None, None],
    ]
    headings, possible, _, zoe = marks.for_canvas()
    assert headings[:5] == ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
    assert (possible[0], possible[5:], zoe[1:4]) == ("Points Possible", [10, 10], canvas)
    assert "z@x.org" not in school.pupil(1).html


def test_another_teacher_can_neither_see_nor_type_a_mark(school):
    work, zoe = school.assign(), school.pupils[1]
    other = school.teacher(f"class={school.id}&tab=gradebook", name="fox")
    other.forge(f"enter:{zoe},{work.id}", value="2")
    school.pupil(1).forge(f"enter:{zoe},{work.id}", value="2")
    assert "Zoë" not in other.html
    assert typed_marks.of_class(school.store, school.id) == {}


def test_lessons_finished_hardest_questions_and_who_holds_a_mix_up(school):
    exercise = topics.exercise(REF)
    wrong = next(
        answer
        for name in exercise.exposes
        for answer in exercise.beliefs[name]
        if mix_ups.shown_by(exercise, exercise.judge(answer))[0]
    )
    polls.ask(school.store, school.id, REF)
    for number, answer in enumerate((exercise.solutions[0], wrong)):
        school.pupil(number).type_answer(answer)
    teacher = school.teacher("tab=ask")
    teacher.do(next(it for it in teacher.offers if it.startswith("reveal")))
    places = {"lesson:swerve": {"stars": 2}, "lesson:crash": {"step": 1}}
    body = {"format": 1, "places": places}
    documents.save(school.store, school.pupils[1], "course", "prometheus", body, 0)
    panel = school.teacher("tab=gradebook&game=prometheus").root.panel
    assert [panel.finished[it] for it in school.pupils] == [[], ["He sees it coming"]]
    assert [(it, hard.right, hard.tried) for it, hard in panel.hardest] == [(exercise.prompt, 1, 2)]
    assert school.teacher("tab=dashboard").root.panel.held[0].names == ["Zoë"]
