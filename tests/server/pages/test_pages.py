"""What the server answers over HTTP, and what crosses its websocket."""

import json
import re
import socket
import subprocess

import nbformat
import pytest
from websockets.exceptions import InvalidStatus

from tests.pupil import Pupil
from tests.serving import ROOT, TUTOR, Server
from tutor import games
from tutor.server.pages.notebooks import read_pages

PAGES = read_pages(ROOT / "notebooks")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = Server.tutor(tmp_path_factory.mktemp("home"))
    yield running
    running.stop()


@pytest.fixture
def pupil(server):
    return Pupil(server)


@pytest.mark.parametrize("path", sorted(ROOT.glob("notebooks/**/*.ipynb")), ids=lambda p: p.stem)
def test_a_notebook_is_ordinary_and_has_no_outputs(path):
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    assert notebook.metadata.kernelspec.name == "python3"
    assert not any(cell.get("outputs") for cell in notebook.cells)


def test_the_home_page_links_to_every_page_of_the_owner(pupil):
    links = set(re.findall(r'href="/voila/render/([^"?]+)"', pupil.get("").text))
    owners = {path for path, page in PAGES.items() if page.access != "pupil"}
    assert links == owners - {"homework.ipynb"}  # That opens only from an assignment's link.
    assert {f"{game}/play.ipynb" for game in games.NAMES} <= links


def test_the_home_page_needs_no_kernel(trial):
    server = trial({}, spares=0)
    pupil = Pupil(server)
    assert pupil.get("").ok
    assert all("<svg" in pupil.get(f"covers/{game}.svg").text for game in games.NAMES)
    assert len(server.family()) == 1


@pytest.mark.parametrize(
    "path", [p for p, page in PAGES.items() if page.code and page.access != "pupil"]
)
def test_every_app_opens(pupil, server, path):
    before = len(server.output())
    pupil.open(path.removesuffix(".ipynb"))
    assert "<main" in pupil.html
    pupil.close()
    assert "Traceback" not in server.output()[before:]


@pytest.mark.parametrize(
    "path",
    [
        "voila/tree",
        "voila/api/contents/",
        "voila/files/prometheus/play.ipynb",
        "voila/render/prometheus/guide.ipynb",
        "voila/render/%2e%2e/pyproject.toml",
        "voila/render/nothing.ipynb",
        "voila/render/lessons/%2e%2e/olympus.ipynb",
        "api/contents",
        "api/kernels",
        "assets/0/..",
        "assets/0/app.py",
        "covers/chess.svg",
    ],
)
def test_only_what_is_meant_is_served(pupil, path):
    answer = pupil.get(path)
    assert answer.status_code == 404
    assert "Traceback" not in answer.text


def test_a_private_server_answers_to_no_other_name(pupil):
    assert pupil.get("", headers={"Host": "tutor.example"}).status_code == 403


def test_assets_are_few_compressed_and_cached(pupil):
    page = pupil.get("voila/render/prometheus/replay.ipynb")
    assets = [pupil.get(path) for path in re.findall(r'(?:src|href)="([^"]+)"', page.text)]
    assert 0 < len(assets) <= 6
    assert all(asset.headers["Content-Encoding"] == "gzip" for asset in assets)
    assert all("immutable" in asset.headers["Cache-Control"] for asset in assets)
    assert sum(int(asset.headers["Content-Length"]) for asset in assets) < 50_000


def test_a_page_cannot_run_code_and_nonsense_does_no_harm(pupil, server, tmp_path):
    pupil.open("prometheus/replay")
    proof = tmp_path / "ran"
    pupil.send("execute_request", {"code": f"open({str(proof)!r}, 'w')", "silent": False})
    pupil.send("shutdown_request", {"restart": False})
    pupil.send("comm_open", {"comm_id": "x", "target_name": "jupyter.widget", "data": {}})
    pupil.send("comm_msg", ["not", "an", "object"])
    pupil.send("comm_msg", {})
    for nonsense in (b"", b"\x01" * 64, b"\xff" * 64, "text"):
        pupil.socket.send(nonsense)
    pupil.do("step:1")
    assert pupil.query == {"event": "1"}
    assert not proof.exists()
    pupil.close()


def test_another_site_cannot_connect_to_a_kernel(pupil):
    pupil.open("prometheus/replay")
    with pytest.raises(InvalidStatus, match="403"):
        pupil.dial(origin="http://elsewhere.example")
    pupil.close()


def test_an_app_that_fails_shows_no_traceback_and_keeps_no_kernel(trial):
    server = trial({"broken": "secret = 1 / 0"}, spares=0, most_kernels=1)
    for _ in range(2):
        answer = Pupil(server).get("voila/render/broken.ipynb")
        assert answer.status_code == 500
        assert "Something went wrong" in answer.text
        assert "secret" not in answer.text and "Zero" not in answer.text
    assert "ZeroDivisionError" in server.output()


@pytest.mark.thorough
def test_an_app_that_cannot_reach_the_store_says_why(trial):
    code = "from tutor.store.errors import StoreError\nraise StoreError('The disk is <full>.')"
    server = trial({"app": code}, spares=0)
    answer = Pupil(server).get("voila/render/app.ipynb")
    assert answer.status_code == 503
    assert "The disk is &lt;full&gt;." in answer.text and "Try again" in answer.text
    assert "Traceback" not in server.output()


@pytest.mark.thorough
def test_a_kernel_knows_its_visit_under_a_prefix(trial, tmp_path):
    seen = tmp_path / "seen.json"
    code = f"""
import json, os, pathlib
from widgets.shared.visit import Visit
visit = Visit.from_environment()
link = visit.address("pyramid/play", seed=3, none=None)
told = [visit.query, os.environ["HTTP_COOKIE"], visit.home(), link, visit.to_share(link)]
pathlib.Path({str(seen)!r}).write_text(json.dumps(told))
"""
    server = trial({"tell": code}, base_url="/maths/")
    asked = {"name": "Zoë '\"&\n"}
    Pupil(server).get("maths/voila/render/tell.ipynb", params=asked, cookies={"a": "b"})
    link = "/maths/voila/render/pyramid/play.ipynb?seed=3"
    told = json.loads(seen.read_text(encoding="utf-8"))
    assert told == [asked, "a=b", "/maths/", link, server.url + link[1:]]


def _refusal(*flags):
    done = subprocess.run([*TUTOR, "--no-browser", *flags], capture_output=True, text=True)
    assert done.returncode == 2
    assert len(done.stderr.splitlines()) == 1
    return done.stderr


@pytest.mark.thorough
def test_a_port_in_use_is_refused_plainly():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert _refusal("--port", str(port)).startswith(f"Port {port}: Another program")


@pytest.mark.thorough
def test_a_bad_certificate_or_prefix_is_refused_plainly(tmp_path):
    (tmp_path / "bad.pem").write_text("nothing", encoding="ascii")
    assert "bad.pem: This should be a PEM" in _refusal("--certificate", tmp_path / "bad.pem")
    assert "--base-url" in _refusal("--base-url", "/a b?/")
