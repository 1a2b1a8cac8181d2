"""A lesson with a teacher and three pupils, each on a device of their own, and the print kit."""

import io
from contextlib import closing

import openpyxl
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.boards import drawn, picture, wait_in
from tests.browser.driving import PHONE
from tests.browser.learner import Learner
from tests.browser.teacher import open_tab
from tutor import games
from tutor.classroom import assignments, topics
from tutor.course import mix_ups
from tutor.course.tasks import Pick
from tutor.files import sheets
from tutor.store.classroom import assigned_work, classes, members
from tutor.store.database import FILE_NAME, Store
from tutor.store.people import persons

RISKY = "=1+1 <b>Cy</b>"
LIST = "Klassenliste 6b;\r\nName;Vorname\r\nMüller;Zoë\r\nGarcía;José\r\n".encode("cp1252")


@pytest.fixture
def own_server(start_server):
    server = start_server()
    yield server
    assert "Traceback" not in server.output(), server.output()


@pytest.fixture
def store(own_server):
    with closing(Store.open(own_server.home / FILE_NAME)) as opened:
        yield opened


@pytest.fixture
def usable(axe):
    """No WCAG violation, and nothing cut off on a phone."""

    def check(page):
        size = page.viewport_size
        page.set_viewport_size(PHONE)
        page.wait_for_function("() => document.documentElement.scrollWidth <= innerWidth")
        page.set_viewport_size(size)
        axe(page)

    return check


def written_question():
    """One that is answered with a click on the board, and that a misreading gets wrong."""
    return next(
        (topic, exercise, wrong)
        for chapter in topics.lessons("prometheus").values()
        for topic in chapter
        for exercise in topic.lesson.exercises
        if isinstance(exercise.task, Pick) and not exercise.task.buttons
        for wrong in exercise.task.regions
        if mix_ups.shown_by(exercise, exercise.judge(wrong))[0]
    )


class User(Learner):
    def do(self, name):
        self.press(self.button(name))

    def tab(self, name):
        open_tab(self.page, name)

    def sees(self, selector, text=""):
        expect(self.page.locator(selector).first).to_contain_text(text)

    def export(self, kind):
        with self.page.expect_download() as download:
            self.do(f"Export {kind}")
        return download.value.path().read_bytes()


class Lesson:
    def __init__(self, server, store, new_page, usable):
        self.server, self.store, self.usable = server, store, usable
        self.teacher = User(new_page())
        self.zoe = User(new_page(), "keyboard")
        self.jose = User(new_page(viewport=PHONE, has_touch=True), "touch")
        self.cy = User(new_page())
        self.pupils = [self.zoe, self.jose, self.cy]

    def get_in(self):
        teacher, page = self.teacher, self.teacher.page
        page.goto(self.server.as_teacher("teacher"))
        page.get_by_label("Class name").fill("6B")
        teacher.do("Make the class")
        code = page.locator("[data-code]").inner_text()
        self.usable(page)
        teacher.tab("Pupils")
        teacher.do("Add a class list")
        upload = {"name": "6b.csv", "mimeType": "text/csv", "buffer": LIST}
        page.locator("[type=file]").set_input_files(upload)
        expect(page.locator("label:has(input:checked)")).to_have_text(["Zoë Müller", "José García"])
        self.usable(page)
        teacher.do("Add these pupils")
        for pupil, name in ((self.zoe, "Zoë"), (self.jose, "José")):
            teacher.press(page.get_by_role("button", name=name))
            own = page.locator("[data-own-code]").inner_text()
            teacher.do("Close")
            pupil.page.goto(f"{self.server.url}join")
            pupil.page.get_by_label("Code").fill(own)
            pupil.button("Go on").click()
        self.cy.page.goto(f"{self.server.url}join?code={code}")
        self.cy.page.get_by_label("Your name").fill(RISKY)
        self.cy.button("Join").click()
        for pupil in self.pupils:
            pupil.page.wait_for_load_state()
            pupil.page.goto(self.server.address("class"))
            pupil.sees("main", "Hello")
        self.cy.sees("h2", f"Hello, {RISKY}!")
        expect(page.locator(".class-pupil .class-good")).to_have_count(3)
        self.usable(page)
        self.id = classes.with_code(self.store, code).id

    def follow(self):
        teacher, page = self.teacher, self.teacher.page
        self.cy.page.goto(self.server.address("prometheus/replay"))
        drawn(self.cy.page)
        teacher.tab("Present")
        self.usable(page)
        page.get_by_text("Your own position").click()
        page.get_by_label("Paste a link").fill("4325B***")
        teacher.do("Present it")
        teacher.do("Pupils’ screens follow mine")
        before = picture(self.zoe.page)
        page.keyboard.press("PageDown")
        teacher.sees("[data-position]", "2 /")
        words = page.locator("[data-words] p").nth(1).inner_text()
        for pupil in self.pupils:
            pupil.sees("main:has([data-following])", words)
        wait_in(self.zoe.page, lambda: picture(self.zoe.page) != before, "the next slide")
        self.usable(page)
        self.usable(self.jose.page)
        teacher.do("Set pupils’ screens free")
        self.zoe.sees("main", "Hello")

    def poll(self):
        teacher, page = self.teacher, self.teacher.page
        teacher.tab("Ask the class")
        topic, exercise, wrong = written_question()
        page.get_by_label("Ask about").select_option(str(topic))
        for _ in range(topic.written.index(exercise)):
            teacher.do("Another question")
        drawn(page)
        self.usable(page)
        teacher.do("Ask everyone")
        teacher.sees("[data-votes]", "0 of 3")
        right = exercise.solutions[0]
        for pupil, answer in zip(self.pupils, (right, wrong, wrong), strict=True):
            pupil.sees('[data-poll="voting"]')
            pupil.answer(exercise, answer)
            pupil.sees('[data-verdict="held"]')
        expect(page.locator("[data-bar] b")).to_have_text(["2", "1"])
        expect(page.locator(f'[data-region="{wrong}"][aria-label*="(2)"]')).to_be_visible()
        teacher.do("Stop and discuss")
        self.jose.sees("[data-poll]", "Talk it over")
        teacher.do("Vote again")
        for pupil in self.pupils:
            pupil.sees("[data-poll]", "Vote again")
            pupil.answer(exercise, right)
        expect(page.locator("[data-bar] b")).to_have_text(["3", "0"])
        teacher.do("Reveal the answer")
        self.cy.sees('[data-verdict="right"]')
        teacher.sees("[data-words]", exercise.key.says)
        assert not any(name in page.inner_text("body") for name in ("Zoë", "José", "Cy"))
        self.usable(page)
        self.usable(self.jose.page)
        teacher.do("Done")

        teacher.tab("Dashboard")
        teacher.sees("[data-mix-ups]", "2 pupils")
        self.usable(page)
        teacher.do(RISKY)
        teacher.do("See their wrong answers")
        teacher.sees("dialog", f"They answered: {exercise.label(wrong)}")
        drawn(page)
        self.usable(page)
        teacher.do("Close")
        teacher.do("Present the repair")
        teacher.sees("[data-words]", "Some think")
        drawn(page)
        self.usable(page)

    def play(self):
        teacher, page = self.teacher, self.teacher.page
        teacher.tab("Pair up")
        teacher.do("Pair them up and deal")
        teacher.sees("[data-table]", RISKY)
        self.usable(page)
        for pupil in self.pupils:
            drawn(pupil.page)
        for seat in "ABC":
            self._take_turn(seat)
        self.zoe.sees("[data-twin]", "The path has 3 tiles")
        self.zoe.sees("[data-twin]", "It is A's turn")  # Its events have all been shown.
        board = self.zoe.page.locator("[data-twin]").text_content()
        self.zoe.page.reload()
        expect(self.zoe.page.locator("[data-twin]")).to_have_text(board)
        drawn(self.zoe.page)
        self.usable(self.zoe.page)
        self.usable(self.jose.page)
        teacher.do("End all games")
        teacher.do("End now")
        for pupil in self.pupils:
            pupil.do("Back to my class")

    def _take_turn(self, seat):
        (pupil,) = (
            pupil for pupil in self.pupils if f"You are {seat}" in pupil.page.inner_text("main")
        )
        pupil.sees("[data-turn]", "Your turn!")
        # A number, and a side if it lands on a trap: three tiles can neither crash nor score.
        numbers = f'.target[data-region^="hand"]:not([data-region$="{seat}"])'
        pupil.press(pupil.page.locator(numbers).first)
        if pupil.page.locator('.target[data-region="left"]').count():
            pupil.region("left")
        pupil.sees("[data-turn]", "Waiting for")

    def homework(self):
        teacher, page = self.teacher, self.teacher.page
        teacher.tab("Assignments")
        page.get_by_label("Exercises").fill("2")
        teacher.do("Assign")
        teacher.sees("[data-done]", "0 of 3 done")
        (assigned,) = assigned_work.of_class(self.store, self.id)
        self.jose.sees("[data-work]", "Not started")
        self.usable(self.jose.page)
        cy = members.of_class(self.store, self.id)[0]
        self.cy.press(self.cy.page.get_by_role("button", name="Start"))
        for exercise in assignments.variant(assigned, cy).exercises:
            self.cy.take(exercise)
            self.cy.page.reload()
        self.cy.do("Back to my class")
        self.cy.sees("[data-work]", "Your mark: 2 of 2")
        teacher.sees("[data-done]", "1 of 3 done")
        self.usable(page)

        book = openpyxl.load_workbook(io.BytesIO(teacher.export("xlsx")))
        assert (book["Results"]["A2"].value, book["Results"]["A2"].data_type) == (RISKY, "s")
        data = teacher.export("CSV")
        assert f'"\'{RISKY}"' in data.decode()
        rows = [(r.cell(0), r.cell(4), r.cell(9)) for r in sheets.read(data)[0].rows[1:]]
        assert rows == [
            (RISKY, "Done", "100"),
            ("José García", "Not started", ""),
            ("Zoë Müller", "Not started", ""),
        ]
        teacher.tab("Print")
        self.usable(page)


@pytest.mark.thorough
def test_a_lesson_from_joining_to_the_export(own_server, store, new_page, usable):
    lesson = Lesson(own_server, store, new_page, usable)
    lesson.get_in()
    lesson.follow()
    lesson.poll()
    lesson.play()
    lesson.homework()


@pytest.mark.thorough
def test_the_print_kit_fits_both_papers_and_is_for_teachers(own_server, store, new_page, usable):
    mine = classes.create(store, persons.teacher(store).id, "6B")
    (cy,) = members.enrol(store, mine.id, [RISKY])
    page, base = new_page(), f"{own_server.url}print/"
    page.goto(own_server.as_teacher("teacher"))

    def printed(address):
        page.goto(base + address)
        usable(page)
        a4, letter = (PdfReader(io.BytesIO(page.pdf(format=f))).pages for f in ("A4", "Letter"))
        assert len(a4) == len(letter), address
        return [" ".join(sheet.extract_text().split()) for sheet in letter]

    for game in games.NAMES:
        assert len(printed(f"rules?game={game}")) == 1
        keys = ["Answer key" in text for text in printed(f"worksheet?topic={game}/mix/")]
        assert keys == [False, False, False, True]
    assert len(printed("pieces?game=prometheus")) == 1
    expect(page.locator(".pieces svg")).to_have_count(48 + 6 * 5)
    assert len(printed("pieces?game=prometheus&sheet=backs")) == 2
    assert len(printed("pieces?game=prometheus&sheet=box")) == 1
    assert len(printed("pieces?game=pyramid")) == 4
    expect(page.locator(".pieces svg")).to_have_count(20 + 2)
    printed(f"slips?class={mine.id}")
    expect(page.locator(".slip :is(h2, .code)")).to_have_text([RISKY, cy.code])

    other = classes.create(store, persons.hub_user(store, "colleague").id, "7A")
    assert page.request.get(f"{base}slips?class={other.id}").status == 400
    pupil = new_page()
    pupil.goto(f"{own_server.url}join")
    pupil.get_by_label("Code").fill(cy.code)
    with pupil.expect_navigation():
        pupil.get_by_role("button", name="Go on").click()
    for address in (f"slips?class={mine.id}", "worksheet?topic=prometheus/mix/"):
        assert pupil.request.get(base + address).status == 403
