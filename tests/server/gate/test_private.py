"""Without --lan, a class is still the teacher's alone."""

import socket
import subprocess
from contextlib import closing

import pytest

from tests.pupil import store_of
from tests.server.gate.devices import Device, words
from tests.serving import TUTOR, wait_for
from tutor.store.classroom import classes
from tutor.store.people import persons

TEACHERS_PAGES = ("voila/render/teacher.ipynb", "print/slips", "print/worksheet", "stop")


@pytest.fixture
def server(start):
    started = start(spares=0)
    yield started
    started.stop()


def is_teacher(device):
    return device.get("stop", allow_redirects=False).status_code == 200


def signed_in(server):
    device = Device(server.url)
    device.get(server.entrance)
    return device


def founder_of(server):
    device = Device(server.url)
    device.kernel("teacher", params={"make": "7B"})
    return device


def test_making_the_first_class_signs_in_its_maker_and_nobody_else(server):
    other = Device(server.url)
    with (
        other.connect(other.kernel("teacher")) as teaching,
        other.connect(other.kernel()) as playing,
    ):
        assert words(teaching).startswith("I am Learner, teaching True")
        founder = founder_of(server)
        while teaching.recv():
            pass
        assert not teaching.connected
        assert words(playing).startswith("I am Learner")
    assert "teaching True" in founder.sees("teacher")
    assert other.sees() == "I am Learner, teaching False, at "
    for page in TEACHERS_PAGES:
        told = other.get(page).text
        assert "Sign in as the teacher" in told and "sign-in</code>" in told
    assert "Sign in as the teacher" in founder.get("backups").text


@pytest.mark.parametrize("code", ["printed", "from sign-in"])
@pytest.mark.thorough
def test_a_teachers_code_ends_the_founders_sign_in(server, code):
    founder, teacher = founder_of(server), Device(server.url)
    teacher.get(server.entrance if code == "printed" else server.as_teacher("play"))
    assert is_teacher(teacher) and not is_teacher(founder)


@pytest.mark.thorough
def test_a_class_that_a_command_made_signs_nobody_in(server):
    early = Device(server.url)
    assert is_teacher(early)
    with closing(store_of(server)) as store:
        room = classes.create(store, persons.teacher(store).id, "7B")
    assert not is_teacher(early)
    teacher = signed_in(server)
    assert "private window" in teacher.post("join", code=room.code, nickname="Me").text
    assert early.join(room, "Ada").sees("class").startswith("I am Ada")
    assert early.get("stop").status_code == 403


def test_the_teacher_opens_the_tutor_to_the_network_and_closes_it_again(server):
    def answers_at_another_address():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.2", server.port)) == 0

    teacher, stranger = founder_of(server), Device(server.url)
    with closing(store_of(server)) as store:
        [room] = classes.taught_by(store, persons.teacher(store).id)
    assert stranger.post("network", open="yes").status_code == 403
    assert not answers_at_another_address()
    assert teacher.post("network", open="yes").status_code == 303
    assert answers_at_another_address() and teacher.sees("teacher").endswith("/join")
    assert "<h1>Join your class</h1>" in stranger.get("").text
    ada = Device(server.url, headers={"X-Real-Ip": "127.0.0.2"}).join(room, "Ada")
    with ada.connect(ada.kernel(), header=["X-Real-Ip: 127.0.0.2"]) as page:
        assert words(page).startswith("I am Ada")
        teacher.post("network", open="no")
        assert page.recv() == "" and not page.connected
    assert not answers_at_another_address() and stranger.sees().startswith("I am Learner")


def test_a_printed_code_that_a_pupil_reads_off_the_projector_signs_nobody_in(server):
    assert founder_of(server).post("network", open="yes").status_code == 303
    pupil = Device(server.url, headers={"X-Real-Ip": "127.0.0.2"})
    assert pupil.get(server.entrance).status_code == 400
    assert "teaching True" in signed_in(server).sees()


def test_the_tutor_stops_from_its_own_page(server):
    assert "has stopped" in signed_in(server).post("stop").text
    wait_for(lambda: server.process.poll() is not None, "the server to end")
    assert server.process.returncode == 0


def test_a_second_start_opens_the_running_tutor_signed_in(server, monkeypatch):
    founder_of(server)
    command = [*TUTOR, "--no-browser", "--port", str(server.port)]
    refused = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert refused.returncode == 2 and "Another program" in refused.stderr
    monkeypatch.setenv("OLYMPUS_TUTOR_HOME", str(server.home))
    printed = subprocess.check_output(command, encoding="utf-8")
    device = Device(server.url)
    device.get(printed.removeprefix("Olympus Tutor is running already, at ").strip())
    assert is_teacher(device)
