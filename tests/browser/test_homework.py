"""Homework from the teacher's link to the gradebook."""

from contextlib import closing

from playwright.sync_api import expect

from tests.browser.driving import PHONE, cut_off, downloaded, idle, press
from tests.browser.learner import Learner
from tests.classroom.test_at_home import done
from tutor.classroom import assignments
from tutor.classroom.at_home import link
from tutor.store.classroom import assigned_work, classes, members
from tutor.store.database import FILE_NAME, Store
from tutor.store.people import persons

DROP = """(target, texts) => {
  const dataTransfer = new DataTransfer();
  texts.forEach((text, n) => dataTransfer.items.add(new File([text], `${n}.txt`)));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def test_from_the_link_to_the_gradebook(start_server, new_page, axe):
    server = start_server()
    with closing(Store.open(server.home / FILE_NAME)) as store:
        room = classes.create(store, persons.teacher(store).id, "6B")
        members.enrol(store, room.id, ["Ada Obi", "José García", "Zoë Müller"])
        teacher = new_page()
        teacher.goto(server.address("teacher", tab="assignments"))
        teacher.get_by_label("Exercises").fill("2")
        press(teacher, "Assign")
        [work] = assigned_work.of_class(store, room.id)
    press(teacher, "Link for home")
    teacher.get_by_label("The site’s address").fill("school.example/olympus")
    press(teacher, "Make the link")
    axe(teacher)
    payload = teacher.locator("[data-link]").input_value().partition("#work=")[2]
    assert downloaded(teacher, "Save the QR code").read_bytes().startswith(b"\x89PNG")
    with teacher.expect_popup() as numbers:
        teacher.get_by_role("link", name="Class numbers").click()
    expect(numbers.value.get_by_role("listitem").last).to_have_text("3Zoë Müller")
    teacher.keyboard.press("Escape")

    phone = new_page(viewport=PHONE, has_touch=True)
    phone.goto(server.address("homework", work=payload))
    phone.get_by_label("Your number on the class list").fill("2")
    axe(phone)
    pupil = Learner(phone, "touch")
    pupil.press(pupil.button("Start"))
    for exercise in assignments.variant_at_home(link.unpack(payload), 2).exercises:
        pupil.take(exercise)
        phone.reload()
    pupil.press(pupil.button("Copy the code"))
    axe(phone)
    assert not cut_off(phone)
    code = phone.locator("[data-hand-in]").input_value()
    file = downloaded(phone, "Save it as a file")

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
    assert [it.input_value() or it.get_attribute("placeholder") for it in marks.all()] == list(
        "122"
    )
    assert "Traceback" not in server.output(), server.output()
