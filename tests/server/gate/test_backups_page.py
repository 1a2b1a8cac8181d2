"""Whoever started the tutor can download a kept backup or restore one, even after damage."""

import io
import re
import zipfile
from contextlib import closing
from urllib.parse import unquote

import pytest

from tests.pupil import store_of
from tests.server.gate.devices import Device
from tutor.store.classroom import classes
from tutor.store.database import FILE_NAME
from tutor.store.people import persons


def class_names(server):
    with closing(store_of(server)) as store:
        return [room.name for room in classes.taught_by(store, persons.teacher(store).id)]


@pytest.fixture
def server(start):
    """Its backup holds a class called Owls."""
    started = start(spares=0)
    assert started.entrance
    started.stop()
    for file in started.home.rglob("*.zip"):
        file.unlink()
    with closing(store_of(started)) as store:
        classes.create(store, persons.teacher(store).id, "Owls")
    started.start()
    yield started
    started.stop()


def host_and_backup(server):
    host = Device(server.url)
    host.get(server.entrance)
    return host, unquote(re.search(r'restore=([^"]+)', host.get("backups").text)[1])


def test_only_the_hosts_own_browser_gets_a_backup(server):
    host, name = host_and_backup(server)
    archive = zipfile.ZipFile(io.BytesIO(host.get(f"backups?download={name}").content))
    assert FILE_NAME in archive.namelist()
    assert host.get("backups?download=../secret").status_code == 400
    assert host.get("backups", headers={"X-Real-Ip": "127.0.0.2"}).status_code == 403
    other = Device(server.url)
    assert "Sign in as the teacher" in other.get(f"backups?download={name}").text
    assert other.post("backups", restore=name).status_code == 403


@pytest.mark.parametrize("damage", ["none", "while it runs", "before it starts"])
@pytest.mark.thorough
def test_restoring_in_the_browser(server, damage):
    host, name = host_and_backup(server)
    with closing(store_of(server)) as store:
        classes.create(store, persons.teacher(store).id, "Later")
    if damage == "before it starts":
        server.stop()
    if damage != "none":
        for file in server.home.glob(f"{FILE_NAME}*"):
            file.write_bytes(b"Dear diary" * 999)
    if damage == "before it starts":
        server.start()
        host = Device(server.url)
        assert "Restore a backup" in host.get(server.entrance).text
    assert host.post("backups", restore=name).status_code == 303
    assert class_names(server) == ["Owls"]
    assert "teaching True" in host.sees("teacher")
