"""Who gets what from a user's server under a real hub."""

from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.boards import drawn
from tests.school.servers import Hub
from tests.store.writers import attempt
from tutor.store.classroom import classes, members
from tutor.store.people import attempts, persons


def test_one_link_takes_any_user_into_the_class(hub, sign_in, store):
    room = classes.create(store, persons.hub_user(store, "teacher").id, "7B")
    page = sign_in("zoë@school", f"{hub.url}hub/user-redirect/join?code={room.code}")
    page.get_by_label("Your name").fill("Zoë")
    page.get_by_role("button", name="Join").click()
    page.wait_for_url(f"{hub.url}user/{quote('zoë')}@school/voila/render/class.ipynb")
    assert classes.joined(store, persons.hub_user(store, "zoë@school").id) == [room]


def test_a_slip_brings_a_laptops_work_to_one_hub_user_only(hub, sign_in, store):
    room = classes.create(store, persons.hub_user(store, "teacher").id, "From a laptop")
    [slip] = members.enrol(store, room.id, ["Ada"])
    attempts.record(store, slip.person_id, attempt("on the laptop"))
    for name in ("ada", "bo"):
        page = sign_in(name, f"{hub.url}hub/user-redirect/join", allow=["400"])
        page.get_by_label("Code").fill(slip.code)
        page.get_by_role("button", name="Go on").click()
        page.wait_for_load_state()
    expect(page.get_by_role("alert")).to_contain_text("someone else's")
    ada = persons.hub_user(store, "ada")
    assert [member.person_id for member in members.of_class(store, room.id)] == [ada.id]
    assert attempts.of_person(store, ada.id)[0].key == "on the laptop"


def test_a_pupil_gets_the_apps_and_nothing_else(hub, sign_in, postgresql):
    teacher, pupil = sign_in("teacher"), sign_in("ada", allow=["403"])
    own = f"{hub.url}user/ada/"
    assert teacher.request.get(f"{hub.url}user/teacher/voila/render/teacher.ipynb").ok
    assert pupil.request.get(f"{own}voila/render/teacher.ipynb").status == 403
    for path in ("lab", "tree", "api/kernels", "api/terminals", "api/contents", "files/.profile"):
        assert pupil.request.get(own + path).status == 404
    for address in (own, f"{own}join", f"{own}voila/render/prometheus/replay.ipynb"):
        reply = pupil.request.get(address)
        assert reply.ok and postgresql.password not in reply.text()
    assert pupil.goto(f"{hub.url}user/teacher/").status == 403


def test_signing_out_of_the_hub_closes_the_tutor(hub, sign_in):
    page = sign_in("bo")
    page.goto(f"{hub.url}hub/logout")
    page.goto(f"{hub.url}user/bo/voila/render/prometheus/replay.ipynb")
    expect(page.get_by_label("Username")).to_be_visible()


def test_nothing_in_a_pupils_home_folder_is_run(hub, sign_in):
    home, code = hub.home / "homes" / "cy", f"open({str(hub.home / 'ran')!r}, 'w')"
    profile = home / ".ipython" / "profile_default"
    (profile / "startup").mkdir(parents=True)
    for path in (profile / "startup" / "a.py", profile / "ipython_config.py", home / "widgets.py"):
        path.write_text(code, encoding="utf-8")
    page = sign_in("cy", f"{hub.url}hub/user-redirect/voila/render/prometheus/replay.ipynb")
    drawn(page)
    assert not (hub.home / "ran").exists()


def test_one_shared_service_tells_its_users_apart(hub, sign_in, store):
    room = classes.create(store, persons.hub_user(store, "colleague").id, "Shared")
    service = f"{hub.url}services/tutor/"
    teacher = sign_in("colleague", f"{service}voila/render/teacher.ipynb")
    expect(teacher.locator("[data-address]")).to_contain_text("/school/services/tutor/join")
    pupil = sign_in("di", f"{service}join?code={room.code}")
    pupil.get_by_label("Your name").fill("Di")
    pupil.get_by_role("button", name="Join").click()
    expect(pupil.get_by_role("heading", name="Hello, Di")).to_be_visible()
    expect(teacher.get_by_text("1 pupil here")).to_be_visible()
    assert pupil.request.get(teacher.url).status == 403
    kernel = teacher.locator("#app").get_attribute("data-kernel")
    assert pupil.request.get(f"{service}api/kernels/{kernel}").json() == {"alive": False}


def test_the_sample_starts_with_an_authenticator_that_manages_groups(tmp_path):
    with Hub(tmp_path, "postgresql://", ["owl"], manages_groups=True) as hub:
        assert "is now running" in hub.output()
