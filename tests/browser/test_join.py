"""The join page, as a pupil and a teacher meet it."""

from contextlib import closing

from playwright.sync_api import expect

from tutor.store.classroom import classes, members
from tutor.store.database import FILE_NAME, Store
from tutor.store.people import persons

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}


def test_joining_by_keyboard_then_going_on_by_touch(start_server, new_page, axe):
    def look(page, heading):
        expect(page.get_by_role("heading", level=1)).to_have_text(heading)
        axe(page)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    def enter(page, text):
        page.keyboard.type(text)
        page.keyboard.press("Enter")

    server = start_server("--behind-proxy")
    with closing(Store.open(server.home / FILE_NAME)) as store:
        room = classes.create(store, persons.teacher(store).id, "Year 7 <b>")
        laptop, phone = new_page(allow=["400"]), new_page(allow=["403"], **PHONE)

        laptop.goto(server.url)
        look(laptop, "Join your class")
        enter(laptop, "bbb")
        expect(laptop.get_by_role("alert")).to_contain_text("That code does not work")
        look(laptop, "Join your class")
        laptop.keyboard.press("ControlOrMeta+A")
        enter(laptop, room.code.lower().replace("-", " "))
        look(laptop, "Join Year 7 <b>")
        enter(laptop, "Zoë")
        look(laptop, "You are in, Zoë")
        code = laptop.locator(".own-code").inner_text()
        laptop.keyboard.press("Enter")
        expect(laptop.locator(".olympus")).to_contain_text("Year 7 <b>")

        phone.goto(f"{server.url}join?code={code}")
        look(phone, "Are you Zoë?")
        phone.get_by_role("button", name="Yes, that is me").tap()
        expect(phone.locator(".olympus")).to_contain_text("Year 7 <b>")

        laptop.goto(f"{server.url}join")
        laptop.get_by_role("button", name="Sign out").click()
        look(laptop, "Join your class")
        members.remove(store, room.id, members.of_class(store, room.id)[0].person_id)
        phone.get_by_role("button", name="Resume").tap()
        phone.get_by_text("I am the teacher").tap()
        look(phone, "Join your class")

    phone.goto(server.entrance)
    phone.goto(f"{server.url}join")
    look(phone, "You are the teacher here")
