"""The first release's addresses, which bookmarks, printed slips and proxies hold."""

from html import unescape
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, build_opener

import pytest

import tutor
import widgets
from tests.serving import ROOT, Server
from tests.widgets.screens import Viewer

GAMES = ("prometheus", "pyramid")
APPS = "balance checkup course lab play practice replay rules"
CHAPTERS = {
    "prometheus": "1-start 2-path 3-points 4-end 5-strategy 6-exam",
    "pyramid": "1-start 2-tricks 3-points 4-powers 5-count 6-strategy",
}
NOTEBOOKS = [
    *("class", "decks", "teacher"),
    *(f"{game}/{app}" for game in GAMES for app in APPS.split()),
    *(f"{game}/chapter-{name}" for game in GAMES for name in CHAPTERS[game].split()),
]
PAGES = [
    *("", "join", "join/"),
    *(f"covers/{game}.svg" for game in GAMES),
    *(f"print/{page}?game={game}" for game in GAMES for page in ("rules", "pieces")),
    "print/worksheet?topic=prometheus/skill/claim&version=2",
    "print/worksheet?topic=prometheus/lesson/stolen-fire",
    *(f"voila/render/{name}.ipynb" for name in NOTEBOOKS),
]


@pytest.fixture(scope="module")
def status(tmp_path_factory):
    browser = build_opener(HTTPCookieProcessor())

    def get(path):
        try:
            with browser.open(server.url + path) as answer:
                return answer.status
        except HTTPError as refusal:
            return refusal.code

    with Server.tutor(tmp_path_factory.mktemp("home"), "--kernels-each", "40") as server:
        yield get


@pytest.mark.parametrize("path", PAGES)
@pytest.mark.served
def test_a_page_is_where_it_was(status, path):
    assert status(path) == 200


@pytest.mark.served
def test_a_route_that_needs_more_is_told_from_one_that_is_not_there(status):
    assert status("print/nothing") == status("nothing") == 404
    assert status("print/slips") == 400
    assert status("sign-out") == status("voila/api/shutdown/any") == 405


def shown(monkeypatch, app, **query):
    monkeypatch.setenv("QUERY_STRING", urlencode(query))
    return unescape(Viewer(getattr(widgets, app)("prometheus")).html)


@pytest.mark.parametrize("app", ["Replay", "Lab"])
def test_replay_and_the_lab_open_the_game_in_the_address(monkeypatch, app):
    chain = tutor.load("3524", players=4).events[3].text
    example = tutor.example("prometheus", "six").events[7].text
    assert chain in shown(monkeypatch, app, chain="3524", players=4, event=3)
    assert example in shown(monkeypatch, app, example="six", event=7)
    assert example not in shown(monkeypatch, app)
    link = (ROOT / "tests/samples/link-1.txt").read_text().strip()
    assert "Step 1: A lays a 5. It sets a trap five steps on, at step 6." in shown(
        monkeypatch, app, position=link, event=1
    )


def test_play_takes_a_seed_and_a_computer_for_the_last_seat(monkeypatch):
    monkeypatch.setenv("QUERY_STRING", "seed=7&computer=hard")
    play = widgets.Play("prometheus").root
    dealt = tutor.deal("prometheus", seed=7, names=["You", "Zeus"])
    assert play.kit.records.write(play.timeline) == dealt.record()
    assert play.people == [0]
