"""A real server on loopback that behaves as on a school's network, with three small apps."""

import json
import sys
from contextlib import closing

import pytest

from tests.server.gate.devices import Device
from tests.serving import Server
from tutor.store.classroom import classes
from tutor.store.database import FILE_NAME, Store
from tutor.store.people import persons

SERVE = """
import json, pathlib, sys
from tutor.server.access import Site
from tutor.server.app import serve
from tutor.server.gate.computer import open_gate

settings = json.loads(sys.argv[2])
paths = {key: pathlib.Path(settings[key]) for key in settings.keys() & {"notebooks", "certificate"}}
site = Site(port=int(sys.argv[1]), **settings | paths)
serve(site, open_gate(site))
"""
APP = """
import ipywidgets, widgets.shared.person
visit = widgets.shared.visit.Visit.from_environment()
me = widgets.shared.person.at(visit)
if "make" in visit.query:
    me.make_class(visit.query["make"], "")
ipywidgets.Label(f"I am {me.person.name}, teaching {me.teacher_id is not None}, at {me.join_url}")
"""


@pytest.fixture(scope="module")
def start(tmp_path_factory):
    notebooks, started = tmp_path_factory.mktemp("notebooks"), []
    cell = {"cell_type": "code", "metadata": {"tags": ["app"]}, "source": APP}
    for name, access in [("play", "anyone"), ("class", "pupil"), ("teacher", "teacher")]:
        notebook = {"cells": [cell], "metadata": {"olympus": {"title": name, "access": access}}}
        (notebooks / f"{name}.ipynb").write_text(json.dumps(notebook), encoding="utf-8")
    (notebooks / "answers.txt").write_text("The answers", encoding="utf-8")

    def start_server(**settings):
        settings = json.dumps({"notebooks": str(notebooks), "most_kernels_each": 99, **settings})
        command = [sys.executable, "-c", SERVE, "{port}", settings]
        started.append(Server(command, tmp_path_factory.mktemp("home")))
        return started[-1]

    yield start_server
    for server in started:
        server.stop()
        assert "Traceback" not in server.output(), server.output()


@pytest.fixture(scope="module")
def server(start):
    return start(lan=True)


@pytest.fixture(scope="module")
def teacher(server):
    device = Device(server.url)
    device.get(server.entrance)
    return device


@pytest.fixture
def store(server):
    assert server.entrance
    with closing(Store.open(server.home / FILE_NAME)) as opened:
        yield opened


@pytest.fixture
def room(store):
    return classes.create(store, persons.teacher(store).id, "7B")
