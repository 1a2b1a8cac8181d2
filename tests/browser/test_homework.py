"""Homework, from setting it, through the site with the tutor stopped, to the gradebook."""

import tomllib
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.driving import PHONE, cut_off, downloaded, idle, press
from tests.browser.learner import Learner
from tests.classroom.test_at_home import done
from tests.serving import ROOT
from tutor.classroom import assignments
from tutor.store.classroom import assigned_work, classes, made_lessons, members
from tutor.store.database import FILE_NAME, Store
from tutor.store.people import persons

DROP = """(target, texts) => {
  const dataTransfer = new DataTransfer();
  texts.forEach((text, n) => dataTransfer.items.add(new File([text], `${n}.txt`)));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def test_from_the_link_to_the_gradebook(start_server, site, new_page, axe):
    server = start_server()
    with closing(Store.open(server.home / FILE_NAME)) as store:
        room = classes.create(store, persons.teacher(store).id, "6B")
        jose = members.enrol(store, room.id, ["Ada Obi", "José García", "Zoë Müller"])[1]
        lesson = tomllib.loads((ROOT / "tests/samples/lesson-2.toml").read_text(encoding="utf-8"))
        made_lessons.create(store, room.teacher_id, lesson)
        teacher = new_page()
        teacher.goto(server.as_teacher("teacher", tab="assignments"))
        teacher.get_by_label("Practice or lesson").select_option(label="Chances")
        idle(teacher)
        press(teacher, "Assign")
        [work] = assigned_work.of_class(store, room.id)
    press(teacher, "Link for home")
    teacher.get_by_label("The site’s address").fill(site.url)
    press(teacher, "Make the link")
    axe(teacher)
    posted = teacher.locator("[data-link]").input_value()
    assert downloaded(teacher, "Save the QR code").read_bytes().startswith(b"\x89PNG")
    with teacher.expect_popup() as numbers:
        teacher.get_by_role("link", name="Class numbers").click()
    expect(numbers.value.get_by_role("listitem").last).to_have_text("3Zoë Müller")
    teacher.goto("about:blank")
    assert "Traceback" not in server.output(), server.output()
    server.stop()

    phone = new_page(viewport=PHONE, has_touch=True)
    phone.goto(posted)
    phone.get_by_label("Your number on the class list").fill("2")
    axe(phone)
    pupil = Learner(phone, "touch")
    pupil.press(pupil.button("Start"))
    first, *rest = assignments.variant(work, jose).steps
    pupil.take(first)
    phone.reload()
    for step in rest:
        pupil.take(step)
    pupil.press(pupil.button("Copy the code"))
    axe(phone)
    assert not cut_off(phone)
    code = phone.locator("[data-hand-in]").input_value()
    file = downloaded(phone, "Save it as a file")

    assert not [path for path in site.asked if "work=" in path]

    server = start_server(home=server.home)
    teacher.goto(server.as_teacher("teacher", tab="assignments"))
    press(teacher, "Add hand-ins")
    teacher.get_by_label("Paste the pupils’ messages").fill(f"hi miss {code.lower()}\n{code[:30]}")
    press(teacher, "Add the marks")
    teacher.get_by_label("Choose files").set_input_files(file)
    teacher.get_by_role("dialog").evaluate(DROP, [done(work, 1, wrong=1), done(work, 13)])
    expect(teacher.locator("[data-summary]")).to_have_text("Added: 2. Not added: 3.")
    press(teacher, "Someone else’s?")
    axe(teacher)
    teacher.get_by_label("Whose work is it?").select_option("3")
    press(teacher, "Give it to them")
    teacher.keyboard.press("Escape")
    idle(teacher)
    press(teacher, "Gradebook")
    marks = teacher.locator(".class-marks input")
    expect(marks).to_have_count(3)
    assert [
        field.input_value() or field.get_attribute("placeholder") for field in marks.all()
    ] == list("566")
    assert "Traceback" not in server.output(), server.output()
