"""A teacher and two pupils, each on a server of their own, and a database that restarts."""

import csv
import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.boards import drawn, wait_in
from tests.browser.learner import Learner
from tests.browser.teacher import open_tab
from tutor.classroom import assignments, topics
from tutor.course.tasks import PickAll
from tutor.store.classroom import assigned_work, classes, members, paired_games, rooms
from tutor.store.people import attempts, persons

AWAY = "The database cannot be reached just now"
MOVES = [
    ".region.target:not([data-region^=hand])",
    ".region.target",
]


def click(page, name):
    page.get_by_role("button", name=name).first.click()


def test_a_poll_a_game_and_an_assignment_outlast_the_database(hub, sign_in, postgresql, store):
    @contextmanager
    def outage():
        postgresql.stop()
        try:
            for page in everyone:
                expect(page.locator("[data-trouble]")).to_contain_text(AWAY)
            yield
        finally:
            postgresql.start()
        for page in everyone:
            expect(page.locator("[data-trouble]")).to_have_count(0)

    teacher = sign_in("leto", f"{hub.url}hub/user-redirect/voila/render/teacher.ipynb")
    teacher.get_by_label("Class name").fill("Olympians")
    click(teacher, "Make the class")
    address = teacher.locator("[data-address]").inner_text().removeprefix("https://")
    assert f"https://{address}" == f"{hub.url}hub/user-redirect/join"
    [room] = classes.taught_by(store, persons.hub_user(store, "leto").id)
    pupils = {}
    for name in ("Artemis", "Apollo"):
        page = sign_in(name.lower(), f"https://{address}?code={room.code}", allow=["503"])
        page.get_by_label("Your name").fill(name)
        click(page, "Join")
        expect(page.get_by_role("heading", name=f"Hello, {name}")).to_be_visible()
        assert f"/school/user/{name.lower()}/" in page.url
        pupils[persons.hub_user(store, name.lower()).id] = page
    artemis, apollo = pupils.values()
    everyone = [teacher, artemis, apollo]
    expect(teacher.get_by_text("2 pupils here")).to_be_visible()

    # Follow me.
    open_tab(teacher, "Present")
    teacher.locator(".class-menu button").first.click()
    click(teacher, "Pupils’ screens follow mine")
    for page in pupils.values():
        expect(page.locator("[data-following]")).to_be_visible()

    # A poll. One vote comes before the database goes, and one is tried while it is away.
    open_tab(teacher, "Ask the class")
    click(teacher, "Ask everyone")
    expect(artemis.locator('[data-poll="voting"]')).to_be_visible()
    question = topics.exercise(rooms.get(store, room.id).exercise)
    Learner(artemis).answer(question, question.solutions[0])
    expect(teacher.locator("[data-votes]")).to_have_text("1 of 2 answered")
    with outage():
        Learner(apollo).answer(question, question.solutions[0])
        expect(apollo.locator("[data-verdict]")).to_have_count(0)
    if isinstance(question.task, PickAll):
        click(apollo, re.compile("Check|None of them"))  # What he chose is still chosen.
    else:
        Learner(apollo).answer(question, question.solutions[0])
    expect(teacher.locator("[data-votes]")).to_have_text("2 of 2 answered")
    click(teacher, "Reveal the answer")
    for page in pupils.values():
        expect(page.locator('[data-verdict="right"]')).to_be_visible()
    click(teacher, "Done")
    # The question took the place of following, so the screens are free again.
    expect(artemis.get_by_role("heading", name="Hello, Artemis")).to_be_visible()

    # A paired game, with a second restart and a reload in the middle.
    open_tab(teacher, "Pair up")
    click(teacher, "Pair them up and deal")
    for page in pupils.values():
        expect(page.locator("[data-turn]")).to_be_visible()

    def match():
        return paired_games.of_class(store, room.id)[0]

    def play_until(done):
        def one_click():
            for page in pupils.values():
                if choice := next(
                    (each for each in map(page.locator, MOVES) if each.count()), None
                ):
                    Learner(page).press(choice.first)
                else:
                    page.keyboard.press("End")  # It hurries the events that play by themselves.
            return done(match())

        wait_in(teacher, one_click, "the game to go on")

    play_until(lambda now: len({seat for seat, _ in now.moves}) == 2)
    before = match().moves
    with outage():
        apollo.reload()
        expect(apollo.get_by_text(AWAY)).to_be_visible()
        everyone.remove(apollo)
    apollo.get_by_role("link", name="Try again").click()
    drawn(apollo)
    play_until(lambda now: not now.on)
    assert match().moves[: len(before)] == before
    for page in pupils.values():
        back = page.get_by_text("Back to my class")
        wait_in(page, lambda p=page, b=back: p.keyboard.press("End") or b.count(), "the result")
        expect(page.locator("[data-turn] h2")).to_contain_text(re.compile("win|draw"))
        click(page, "Back to my class")

    # An assignment, to its export.
    open_tab(teacher, "Assignments")
    teacher.get_by_label("Exercises", exact=True).fill("2")
    teacher.get_by_role("button", name="Assign", exact=True).click()
    expect(teacher.locator("[data-done]")).to_have_text("0 of 2 done")
    [work] = assigned_work.of_class(store, room.id)
    for person_id, page in pupils.items():
        click(page, "Start")
        [pupil] = members.of_person(store, person_id)
        for step in assignments.variant(work, pupil).steps:
            Learner(page).take(step)
        assert len(attempts.of_person(store, person_id, context=work.context)) == 2
    expect(teacher.locator("[data-done]")).to_have_text("2 of 2 done")
    with teacher.expect_download() as download:
        click(teacher, "Export CSV")
    lines = download.value.path().read_text(encoding="utf-8-sig").splitlines()
    assert [row[0] for row in csv.reader(lines[1:])] == ["Apollo", "Artemis"]

    # Another teacher sees none of it, even with its address.
    other = sign_in("hera", teacher.url.replace("/user/leto/", "/hub/user-redirect/"))
    expect(other.get_by_role("heading", name="Make your first class")).to_be_visible()
