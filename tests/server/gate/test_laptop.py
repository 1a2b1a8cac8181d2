"""Getting in, and each refusal."""

import re
import subprocess

import pytest
from websocket import WebSocketBadStatusException

from tests.server.gate.devices import Device, send, words
from tests.serving import TUTOR, wait_for
from tutor.store.classroom import classes, members
from tutor.store.people import sign_ins

TEACHERS_PAGE = "voila/render/teacher.ipynb"


@pytest.fixture
def stranger(server):
    return Device(server.url)


@pytest.fixture
def ada(server, room):
    return Device(server.url).join(room, "Ada")


def is_stranger(device):
    return device.get("", allow_redirects=False).headers.get("Location") == "/join"


def refusal(device, kernel, **options):
    with pytest.raises(WebSocketBadStatusException) as refused, device.connect(kernel, **options):
        pass
    return refused.value.status_code


def test_a_stranger_gets_the_join_page_and_starts_no_kernel(server, stranger):
    before = wait_for(lambda: len(server.family()) >= 3 and len(server.family()), "spare kernels")
    for path in [
        "",
        TEACHERS_PAGE,
        "voila/render/class.ipynb",
        "x",
        *["voila/render/play.ipynb"] * 9,
    ]:
        assert "<h1>Join your class</h1>" in stranger.get(path).text
    assert len(server.family()) <= before + 1  # The second spare may have been on its way.


def test_the_browser_that_the_server_opens_is_the_teachers(server, teacher, stranger):
    assert re.match(r"I am Learner, teaching True, at http://.+/join$", teacher.sees("teacher"))
    assert teacher.get(server.entrance).url == server.url
    assert stranger.get(server.entrance).status_code == 400
    assert is_stranger(stranger)


def test_the_teacher_signs_in_on_another_device_and_out_again(server, stranger, monkeypatch):
    monkeypatch.setenv("OLYMPUS_TUTOR_HOME", str(server.home))
    printed = subprocess.check_output([*TUTOR, "sign-in"], encoding="utf-8")
    reply = stranger.post("join", code=re.search(r"code: (\S+)", printed)[1].lower())
    assert re.search("HttpOnly.*SameSite=Lax", reply.headers["Set-Cookie"])
    assert "teaching True" in stranger.sees("teacher")
    kept = stranger.http.cookies.copy()
    stranger.post("sign-out")
    stranger.http.cookies = kept
    assert is_stranger(stranger)


def test_the_teacher_does_not_lose_the_class_by_trying_its_code(teacher, room, store):
    assert "private window" in teacher.post("join", code=room.code, nickname="Me").text
    teacher.post("join", code=members.enrol(store, room.id, ["Bo"])[0].code)
    assert teacher.get(TEACHERS_PAGE).status_code == 200


def test_a_pupil_goes_on_from_another_device(ada, stranger):
    code = re.search(r'own-code">([^<]+)', ada.get("join").text)[1]
    assert 'Are you <bdi translate="no">Ada' in stranger.get(f"join?code={code}").text
    assert is_stranger(stranger)
    assert stranger.post("join", code=code).headers["Location"] == "/voila/render/class.ipynb"
    assert stranger.sees("class") == ada.sees() == "I am Ada, teaching False, at "


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [
        ("/voila/render/play.ipynb?a=1", "/voila/render/play.ipynb?a=1"),
        *[
            (elsewhere, "/voila/render/class.ipynb")
            for elsewhere in ("//localhost/", "/\\localhost", "/\t/localhost", "http://localhost/")
        ],
    ],
)
def test_joining_leads_on_only_to_our_own_pages(stranger, store, room, wanted, reached):
    [bo] = members.enrol(store, room.id, ["Bo"])
    assert stranger.post("join", code=bo.code, next=wanted).headers["Location"] == reached


def test_the_class_code_makes_no_second_pupil_of_one_who_is_in(ada, store, room):
    assert (
        'You are in, <bdi translate="no">Ada'
        in ada.post("join", code=room.code, nickname="Ada again").text
    )
    assert len(members.of_class(store, room.id)) == 1


def test_a_taken_name_or_a_closed_class_lets_nobody_in(ada, stranger, store, room):
    assert "has that name" in stranger.post("join", code=room.code, nickname="ada").text
    classes.set_open(store, room.id, False)
    assert "closed to newcomers" in stranger.post("join", code=room.code, nickname="Bo").text
    assert is_stranger(stranger) and not is_stranger(ada)


def test_names_stay_text(stranger, store, room):
    classes.rename(store, room.id, "<i>7B")
    pages = [stranger.get(f"join?code={room.code}"), stranger.get('join?code="><i>')]
    pages.append(stranger.join(room, "<i>Bo").get("join"))
    assert all("&lt;i&gt;" in page.text and "<i>" not in page.text for page in pages)


def test_another_site_can_post_no_form_and_open_no_websocket(ada, stranger, room):
    assert stranger.post("join", code=room.code, nickname="Bo", _xsrf="").status_code == 403
    assert refusal(ada, ada.kernel(), origin="http://127.0.0.1:1") == 403


def test_a_pupil_gets_no_teachers_page(ada):
    for path in (
        TEACHERS_PAGE,
        "voila/render/%74eacher.ipynb",
        "voila/render/x/..%2fteacher.ipynb",
    ):
        assert ada.get(path).status_code in (403, 404)


def test_a_pupil_cannot_claim_to_be_someone_else(ada, room):
    claim = f'{{"kind": "teacher", "key": "{room.teacher_id}", "teaches": true}}'
    name = "OLYMPUS_TUTOR_IDENTITY"
    headers = {name: claim, "Accept-Language": "'});import os;({'"}
    assert ada.sees(params={name: claim}, headers=headers).startswith("I am Ada, teaching False")


def test_nobody_reaches_anothers_kernel(server, teacher, ada, stranger, room):
    bo = Device(server.url).join(room, "Bo")
    for owner in (ada, teacher):
        kernel = owner.kernel()
        assert (refusal(bo, kernel), refusal(stranger, kernel)) == (404, 403)
        bo.post(f"voila/api/shutdown/{kernel}")
        assert stranger.post(f"voila/api/shutdown/{kernel}").status_code == 403
        assert owner.get(f"api/kernels/{kernel}").json()["alive"] is True


def test_a_pupil_reads_no_file(ada):
    for path in [
        *(f"{route}/answers.txt" for route in ("files", "voila/files", "voila/render", "assets/a")),
        *(
            "api/contents",
            "voila/api/contents",
            "voila/tree",
            "api/kernels",
            "api/terminals",
            "lab",
        ),
        "assets/a/..%2f..%2faccess.py",
        "assets/a/%2e%2e",
    ]:
        assert ada.get(path).status_code == 404, path


def test_a_pupil_runs_no_code(ada, tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    assert ada.post("api/kernels").status_code >= 400
    with ada.connect(ada.kernel()) as socket:
        for channel in ("shell", "control"):
            for kind in (
                "execute_request",
                "complete_request",
                "debug_request",
                "shutdown_request",
            ):
                send(socket, kind, {"code": code, "silent": False, "restart": False}, channel)
        assert words(socket).startswith("I am Ada")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("act", [members.remove, members.new_code])
def test_an_open_page_ends_when_the_teacher_takes_its_pupil_out(ada, store, room, act):
    with ada.connect(ada.kernel()) as socket:
        assert words(socket).startswith("I am Ada")
        act(store, room.id, members.of_class(store, room.id)[0].person_id)
        assert socket.recv() == "" and not socket.connected
    assert is_stranger(ada)


def test_one_guesser_is_stopped_and_the_class_at_that_address_is_not(server, stranger, room):
    replies = [stranger.post("join", code=f"BBB-{n:03}").status_code for n in range(30)]
    assert replies[:10] == [400] * 10 and replies.count(429) >= 15
    for n in range(30):
        pupil = Device(server.url)
        assert pupil.post("join", code="a slip of the finger").status_code == 400
        assert not is_stranger(pupil.join(room, f"Pupil {n}"))


def test_a_made_up_or_spent_cookie_is_nobody(ada, store, room):
    [cookie] = [cookie for cookie in ada.http.cookies if sign_ins.who(store, cookie.value)]
    for value in (room.teacher_id, "", cookie.value[:-1]):
        cookie.value = value
        assert is_stranger(ada)
