"""From a position in the lab to an exported gradebook, with no file and few clicks."""

from contextlib import closing

from playwright.sync_api import expect

from tests.browser.driving import PHONE, button, cut_off, downloaded, idle, press, visit
from tutor.classroom import assignments
from tutor.files import sheets
from tutor.store.classroom import assigned_work, classes, members, school_ids
from tutor.store.classroom.school_ids import SchoolId
from tutor.store.database import FILE_NAME, Store
from tutor.store.people import persons

CLICKS = 11
"""As docs/teaching.md says. It must never be more than 20."""
COUNT = """addEventListener("click", () => {
  sessionStorage.clicks = Number(sessionStorage.clicks ?? 0) + 1;
}, true)"""


def test_three_exercises_from_the_lab_are_assigned_and_marked(start_server, new_page, axe):
    server, page = start_server(), new_page()
    with closing(Store.open(server.home / FILE_NAME)) as store:
        class_id = classes.create(store, persons.teacher(store).id, "6B").id
        [ana] = members.enrol(store, class_id, ["Ana Gil"])
        page.add_init_script(COUNT)
        visit(page, server.as_teacher("prometheus/lab", chain="4325", event=9))
        button(page, "Make a question").click()
        prompts = []
        for number in range(3):
            offer = page.locator("[data-offer]").nth(number)
            offer.click()
            expect(offer).to_have_attribute("aria-pressed", "true")
            idle(page)
            prompts.append(offer.inner_text())
            press(page, "Add to the lesson")
            expect(page.locator("[data-steps]")).to_contain_text(str(number + 1))
        axe(page)
        press(page, "Open the lesson")
        expect(page.locator("[data-step]")).to_have_count(3)
        prompts[2] = "Who is next?"
        page.get_by_role("textbox", name="Question", exact=True).click()
        page.keyboard.type(prompts[2])
        expect(page.locator("[data-step]").last).to_contain_text(prompts[2])
        axe(page)
        laptop = page.viewport_size
        page.set_viewport_size(PHONE)
        page.locator(".olympus.phone").wait_for()
        assert not cut_off(page)
        page.set_viewport_size(laptop)
        press(page, "Assign")
        page.get_by_role("dialog").get_by_role("button", name="Assign").click()
        expect(page.locator("[data-assignment]")).to_contain_text("0 of 1 done")
        assert int(page.evaluate("sessionStorage.clicks")) == CLICKS
        [work] = assigned_work.of_class(store, class_id)

        school_ids.keep(store, class_id, ana.person_id, SchoolId("No", "007"))
        press(page, "Gradebook")
        press(page, "Out of 10")
        mark = page.get_by_role("textbox", name="Ana Gil")
        for typed, shown in (("70", ""), ("7,5", "7.5"), ("good", "7.5"), ("75%", "7.5")):
            mark.fill(typed)
            mark.press("Enter")
            idle(page)
            expect(mark).to_have_value(shown)
        expect(page.get_by_text("changed", exact=True)).to_be_visible()
        axe(page)
        press(page, "Moodle")
        axe(page)
        rows = sheets.read(downloaded(page, "Download 1 mark").read_bytes())[0].rows
        assert [row.cells for row in rows] == [
            ("ID number", "Full name", work.title),
            ("007", "Ana Gil", "75"),
        ]
        press(page, "Close")
        page.set_viewport_size(PHONE)
        page.locator(".olympus.phone").wait_for()
        assert not cut_off(page)
    assert [exercise.prompt for exercise in assignments.variant(work, ana).exercises] == prompts
    assert "Traceback" not in server.output(), server.output()
