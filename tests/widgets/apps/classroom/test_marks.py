"""A pupil has one mark, on every page and in every export."""

import csv
import html
import io
import re
import time

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from tests.widgets.apps.classroom.school import REF, RISKY, School
from tutor.classroom import assignments, polls, roster, topics
from tutor.classroom.at_home import receiving
from tutor.classroom.at_home.codes import HandIn
from tutor.classroom.figures import Figures
from tutor.classroom.marking import marks
from tutor.classroom.marking.gradebook import Gradebook
from tutor.classroom.marking.school_systems import System, marks_file
from tutor.classroom.roster import enrolling
from tutor.classroom.roster.ids import CANVAS_ID
from tutor.classroom.roster.layout import Role, guess
from tutor.course import mix_ups
from tutor.store.classroom import members, school_ids, typed_marks
from tutor.store.classroom.school_ids import SchoolId
from tutor.store.classroom.typed_marks import TypedMark
from tutor.store.people import answers, attempts, documents


def book(school, scale=0):
    figures = Figures(school.store, school.id)
    figures.refresh()
    return Gradebook(figures, scale)


def downloaded(tab, call):
    """The rows of a CSV file, as another program reads them."""
    files = []
    send, tab.screen.send = tab.screen.send, lambda message, buffers: files.extend(buffers)
    tab.do(call)
    tab.screen.send = send
    return list(csv.reader(io.StringIO(files[0].decode("utf-8-sig"))))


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
        ["Zoë", None, "unfinished", 5],
    ]
    tab.do(f"count_unfinished:{work.id}")
    assert [row[2:] for row in book(school, 100).plain()[1:]] == [[None, None], [50, 62.5]]
    tab.do("rescale:10")
    tab.do(f"enter:{zoe},{work.id}", value="7,5")
    assert [book(school, scale).plain()[2][2] for scale in (0, 10)] == [1.5, 7.5]
    tab.do(f"enter:{zoe},{work.id}", value=" ")
    assert book(school).plain()[2][2] == "unfinished"
    members.delete(school.store, school.id, zoe)
    assert typed_marks.of_work(school.store, quiz, on_paper=True) == {}


@pytest.mark.parametrize(
    ("typed", "full", "points"),
    [
        ("7/7", 7, 7),
        ("3,5 / 7", 7, 3.5),
        ("7/7", 10, 7),
        ("5/10", 10, 3.5),
        ("5÷10", 10, 3.5),
        ("５／１０", 10, 3.5),
        ("3½", 7, 3.5),
        ("50%", 7, 3.5),
        ("0", 7, 0),
        ("70", 100, 4.9),
    ],
)
def test_a_mark_is_read_as_a_teacher_writes_it(typed, full, points):
    assert marks.read_typed(typed, 7, full) == TypedMark(points)


@pytest.mark.parametrize("typed", ["abs", "A", "Absent", "abs."])
def test_a_pupil_can_be_absent(typed):
    assert marks.read_typed(typed, 7, 7).absent


@pytest.mark.slow
@pytest.mark.parametrize("typed", ["3", "70", "-1", "good", "1/3", "3/2", "1/0", "150%", "."])
def test_a_mark_that_does_not_fit_names_its_place_and_the_page_is_told(school, typed):
    work, zoe = school.assign(), school.pupils[1]
    tab = school.teacher("tab=gradebook")
    tab.do(f"enter:{zoe},{work.id}", value=typed)
    assert re.match(r"Zoë, Score a claim.*from 0 to 2", tab.effects[-1]["text"])
    assert not tab.sent[-1]["isAccepted"]
    assert typed_marks.of_work(school.store, work.id) == {}


@pytest.mark.thorough
def test_every_page_and_export_gives_the_same_mark_after_any_sequence(monkeypatch):
    class Marking(RuleBasedStateMachine):
        """Zoë's mark, worked out here from what was done."""

        def __init__(self):
            super().__init__()
            self.school = school = School(monkeypatch)
            self.work = school.assign()
            self.zoe = members.of_class(school.store, school.id)[1]
            self.variant = assignments.variant(self.work, self.zoe)
            self.in_class, self.at_home, self.typed = [], None, ""
            self.the_list_is_imported("00417")
            self.gradebook = school.teacher(f"class={school.id}&tab=gradebook")
            self.homework = school.teacher(f"class={school.id}&tab=assignments")
            self.homework.do(f"open:{self.work.id}")
            self.pupil = school.pupil(1)

        @rule(right=st.booleans())
        def she_answers_in_class(self, right):
            if len(self.in_class) < 2 and self.at_home is None:
                exercise = self.variant.exercises[len(self.in_class)]
                verdict = exercise.judge(exercise.solutions[0] if right else "99")
                attempt = answers.attempt_at(self.work.context, 0, 0, exercise, verdict, 0, {})
                attempts.record(self.school.store, self.zoe.person_id, attempt)
                self.in_class.append(right)
                self.pupil = self.school.pupil(1)

        @rule(rights=st.lists(st.booleans(), min_size=2, max_size=2))
        def she_hands_in(self, rights):
            asked = zip(self.variant.exercises, rights, strict=True)
            given = [exercise.solutions[0] if right else "99" for exercise, right in asked]
            code = HandIn.of(self.work, self.zoe.number, self.variant, given, time.time()).code
            receiving.receive(self.school.store, self.gradebook.root.taught.school_class, code)
            if len(self.in_class) < 2 and self.at_home is None:
                self.at_home = rights

        @rule()
        def the_hand_in_is_taken_back(self):
            receiving.take_back(self.school.store, self.work, self.zoe.person_id)
            self.at_home = None

        @rule(text=st.sampled_from(["0", "1.5", "2/2", "abs", "", "70", "good"]))
        def a_mark_is_typed(self, text):
            self.gradebook.do(f"enter:{self.zoe.person_id},{self.work.id}", value=text)
            if text not in ("70", "good"):
                self.typed = {"2/2": "2", "abs": "absent"}.get(text, text)

        @rule(spelling=st.sampled_from(["417", "00417", "", "4.17E+2"]))
        def the_list_is_imported(self, spelling):
            school = self.school
            layout = guess(roster.read_sheets(f"ID,Name\n{spelling},Zoë")).with_role(0, Role.ID)
            rows = enrolling.candidates(school.store, school.id, layout)
            enrolling.enrol(school.store, school.id, layout, [row for row in rows if row.is_wanted])

        @invariant()
        def all_agree(self):
            firsts = self.in_class + (self.at_home or [])[len(self.in_class) :]
            mark = self.typed or (str(sum(firsts)) if len(firsts) == 2 else "")
            is_number = mark not in ("", "absent")
            word = mark or ("unfinished" if firsts else "")
            percent = f"{50 * float(mark):g}" if is_number else ""
            for tab in (self.gradebook, self.homework, self.pupil):
                tab.tick()
            on_pupils_page = re.findall(r"data-mark>Your mark: (.*?) of 2", self.pupil.html)
            assert on_pupils_page == ([mark] if is_number else [])
            in_list = re.findall(r"data-mark>(.*?)(?: of 2)?<", self.homework.html)
            assert in_list == ["–", mark or "–"]
            assert re.findall(r'"Zoë, [^"]*" value="(.*?)"', self.gradebook.html) == [mark]
            assert downloaded(self.gradebook, "save:csv")[2] == ["Zoë", "00417", word]
            assert downloaded(self.homework, "save:csv")[2][-2:] == [percent, word]
            for system, cell in (("Moodle", percent), ("Canvas", mark)):
                self.gradebook.do(f"export_to:{system}")
                assert ("save:" in self.gradebook.offers) == is_number
                if is_number:
                    row = downloaded(self.gradebook, "save:")[-1]
                    assert "00417" in row and row[-1] == cell
            self.gradebook.do("export_to:")

    quick = settings(max_examples=10, stateful_step_count=10, phases=[Phase.generate])
    run_state_machine_as_test(Marking, settings=quick)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kept", "moodle", "canvas"),
    [
        (("No", "007"), "ID number", "SIS User ID"),
        (("Email", "z@x.org"), "Email address", "SIS Login ID"),
        (("Username", "zmuller"), "Username", "SIS Login ID"),
        (("SIS Login ID", "zmuller"), "Username", "SIS Login ID"),
        (("SIS User ID", "z@x.org"), "ID number", "SIS User ID"),
        ((CANVAS_ID, "41"), None, "ID"),
    ],
)
def test_each_system_gets_a_file_that_it_reads_right(school, kept, moodle, canvas):
    [al] = members.enrol(school.store, school.id, ["Al"])
    school_ids.keep(school.store, school.id, school.pupils[1], SchoolId(*kept))
    school_ids.keep(school.store, school.id, al.person_id, SchoolId(kept[0], f"a{kept[1]}"))
    for _ in range(2):
        book(school).add_paper("Quiz", "10")
    quiz = book(school).columns[1]
    for person_id in school.pupils:
        typed_marks.keep(school.store, school.id, person_id, quiz.id, TypedMark(9), True)

    file = marks_file(book(school), quiz, System.MOODLE)
    assert file.table[1:] == ([[kept[1], "Zoë", 90]] if moodle else [])
    assert file.without_id == ([RISKY] if moodle else [RISKY, "Zoë"])
    assert file.table[0][0] == (moodle or "ID number")

    file = marks_file(book(school), quiz, System.CANVAS)
    assert file.data.startswith(b'"Student","ID","SIS User ID","SIS Login ID","Section","Quiz [2]"')
    possible, zoe = csv.DictReader(io.StringIO(file.data.decode()))
    assert (possible["Student"], possible["Quiz [2]"]) == ("Points Possible", "10")
    filled = {heading: cell for heading, cell in zoe.items() if cell}
    assert filled == {"Student": "Zoë", canvas: kept[1], "Quiz [2]": "9"}
    assert (file.without_id, file.without_mark) == ([RISKY], ["Al"])

    tab = school.teacher("tab=gradebook")
    tab.do("export_to:Canvas")
    left_out = re.findall(r'data-left-out>.*?translate="no">(.*?)</bdi>', tab.html)
    assert list(map(html.unescape, left_out)) == [RISKY, "Al"]
    assert kept[1] not in re.sub(r"[0-9a-f]{24}|part\d+|<svg.*?</svg>", "", school.pupil(1).html)


def test_one_mark_sends_one_cell_however_much_work_there_is(school):
    for number in range(40):
        book(school).add_paper(f"Quiz {number}", "10")
    tab = school.teacher("tab=gradebook")
    tab.do("turn:-1")
    tab.do(f"enter:{school.pupils[1]},{book(school).columns[30].id}", value="7")
    [cell] = tab.sent[-1]["parts"].values()
    assert cell.count("<input") == 1 and 'value="7"' in cell


def test_another_teacher_can_neither_see_nor_type_a_mark(school):
    work, zoe = school.assign(), school.pupils[1]
    other = school.teacher(f"class={school.id}&tab=gradebook", name="fox")
    other.forge(f"enter:{zoe},{work.id}", value="2")
    school.pupil(1).forge(f"enter:{zoe},{work.id}", value="2")
    assert "Zoë" not in other.html
    assert typed_marks.of_work(school.store, work.id) == {}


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
    teacher.do(next(offer for offer in teacher.offers if offer.startswith("reveal")))
    places = {"lesson:swerve": {"stars": 2}, "lesson:crash": {"step": 1}}
    body = {"format": 1, "places": places}
    documents.save(school.store, school.pupils[1], "course", "prometheus", body, 0)
    panel = school.teacher("tab=gradebook&game=prometheus").root.panel.insights
    assert [panel.finished[person] for person in school.pupils] == [[], ["He sees it coming"]]
    assert [(prompt, hard.right, hard.tried) for prompt, hard in panel.hardest] == [
        (exercise.prompt, 1, 2)
    ]
    assert school.teacher("tab=dashboard").root.panel.held[0].names == ["Zoë"]
