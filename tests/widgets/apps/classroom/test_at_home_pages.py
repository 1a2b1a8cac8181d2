"""The pupil's page at home and the teacher's side of it, with no browser."""

import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from tests.classroom.test_at_home import Class, done, mistake
from tests.widgets.apps.course.tab import Tab
from tests.widgets.screens import arriving
from tutor.classroom.at_home import address, link
from tutor.store.classroom.tables import ASSIGNMENTS
from widgets.apps.classroom.learning.pupil_page import PupilPage
from widgets.apps.classroom.teaching.teacher_page import TeacherPage
from widgets.apps.course.homework.homework_page import HomeworkPage
from widgets.shared import person


class Home(Tab):
    @property
    def card(self):
        return self.root.assigned.card_view.card

    def work(self, count, wrong=False):
        for _ in range(count):
            self.answer(mistake(self.card.exercise) if wrong else None)
            self.do("go_on:")


@pytest.fixture
def room():
    return Class()


@pytest.fixture
def visit(monkeypatch):
    def opened(query, page=HomeworkPage):
        monkeypatch.setenv("QUERY_STRING", query)
        return Home(page(arriving()))

    return opened


def test_twins_share_a_device_and_a_reload_loses_nothing(room, visit):
    query = f"work={link.pack(room.assign())}"
    tab = visit(query)
    tab.do("enter:", form={"number": " nº 01. "})
    tab.answer(mistake(tab.card.exercise))
    tab.do("again:")
    tab.work(1)
    second = tab.card.exercise.ref
    tab.do("close:")
    tab.do("enter:", form={"number": "2"})
    tab.work(3)
    twins = tab.card.code

    person.at(arriving()).add_profile("Someone else")
    assert "Go on as number 2" in visit(query).html
    tab = visit(f"{query}&number=1")
    assert tab.card.exercise.ref == second
    tab.work(2)
    assert visit(f"{query}&number=2").card.code == twins
    room.receive(twins + tab.card.code)
    assert room.marks() == [2, 3]


def test_no_code_is_given_until_every_question_has_an_answer(room, visit):
    tab = visit(f"work={link.pack(room.assign())}")
    tab.do("enter:", form={"number": "1"})
    tab.do("go:2")
    tab.work(1)
    assert "Step 1 has no answer yet" in tab.html and "OLYH" not in tab.html


@pytest.mark.slow
@pytest.mark.parametrize("typed", ["", "Ada", "0", "1 2", "1.5", "10000"])
def test_what_is_no_number_is_refused(room, visit, typed):
    tab = visit(f"work={link.pack(room.assign())}")
    tab.do("enter:", form={"number": typed})
    assert "such as 7" in tab.html and tab.root.assigned is None


def test_a_link_that_is_cut_short_says_so(room, visit):
    assert "damaged or cut short" in visit(f"work={link.pack(room.assign())[:-9]}").html
    assert "inside the link" in visit("").html


@pytest.mark.slow
def test_the_page_imports_nothing_that_a_browser_lacks(room):
    code = (
        "import sys; from widgets.apps.course.homework.homework_page import HomeworkPage;"
        "print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    unwanted = {"tornado", "openpyxl", "python_calamine", "psutil", "segno", "tutor.server"}
    assert "tutor.classroom.at_home.codes" in loaded and not loaded & unwanted


def test_work_from_home_can_be_looked_at_again_in_class(school):
    work = school.assign()
    teacher = school.teacher("tab=assignments")
    teacher.do("show_inbox:True")
    teacher.do("paste:", form={"text": done(work, 1, wrong=1)})
    run = school.pupil(app=PupilPage, query=f"work={work.id}").root.assigned.activity
    assert list(map(run.outcome, run.steps)) == ["wrong", "right"]


def test_the_teacher_moves_a_code_and_takes_it_back(room, visit):
    work = room.assign()
    tab = visit("tab=assignments", TeacherPage)
    tab.do("show_inbox:True")
    tab.do("paste:", form={"text": "No code"})
    assert "no hand-in code here" in tab.html
    tab.do("upload:", buffers=[b"\x89PNG\x01\x02"], value="photo.png")
    tab.do("upload:", buffers=[done(work, 21).encode("utf-16")], value="work.txt")
    assert "photo.png" in tab.html and "work.txt · Line 1: OLYH1" in tab.html
    tab.do("ask_whose:1")
    tab.do("give:1", form={"pupil": "2"})
    assert "Added: 1. Not added: 1." in tab.html and room.marks() == [None, 3]
    for call in ("show_inbox:False", f"open:{work.id}", "ask_to_take_back:2", "take_back:"):
        tab.do(call)
    assert "0 of 2 done" in tab.html and room.marks() == [None, None]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("steps", "says"), [(1, "Save the QR code"), (9, "too long for a QR"), (100, "50,000")]
)
def test_a_long_lesson_says_what_it_is_too_long_for(room, visit, steps, says):
    address.keep(room.store, room.teacher, "school.example")
    letters = [chr(code) for code in range(0x4E00, 0x9000)]
    words = [{"say": "".join(Random(n).choices(letters, k=250))} for n in range(steps)]
    lesson = {"format": 2, "game": "prometheus", "title": "Long", "rules": ["claim"], "step": words}
    work = room.own(lesson)
    tab = visit("tab=assignments", TeacherPage)
    tab.do(f"show_link:{work.id}")
    assert says in tab.html


def test_a_new_due_day_decides_lateness_and_the_teacher_is_told_about_old_links(room, visit):
    address.keep(room.store, room.teacher, "school.example")
    work = room.assign()
    with room.store.writing() as connection:
        connection.execute(ASSIGNMENTS.update().values(due="2020-01-01"))
    code = done(replace(work, due="2020-01-01"), 1)
    tab = visit("tab=assignments", TeacherPage)
    tab.do(f"open:{work.id}")
    tab.do(f"move:{work.id}", form={"due": work.due})
    assert "still shows the old day" in tab.effects[-1]["text"]
    [receipt] = room.receive(code)
    assert receipt.says == "3 of 3 right first time."
