"""In the pseudo-language, no text of the server's own pages bypasses the catalogue."""

import re
from contextlib import closing
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, build_opener

import pytest
import requests

from tests.language.pseudo import bypassing, bypassing_html
from tests.serving import TUTOR, Server, wait_for
from tutor import games
from tutor.language.choice import PSEUDO, VARIABLE
from tutor.store.classroom import classes, members
from tutor.store.database import FILE_NAME, Store
from tutor.store.people import persons

TYPED = ["Olympus Tutor", "Owls", "--lan"]
PAGES = [
    *("", "join", "nothing", "print/slips", "print/rules?game=7"),
    "voila/render/prometheus/rules.ipynb",
    *(f"print/{page}?game={game}" for game in games.NAMES for page in ("rules", "pieces")),
    *(f"print/worksheet?topic={game}/mix/" for game in games.NAMES),
    "print/worksheet?topic=prometheus/lesson/claim-it",
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server.tutor(tmp_path_factory.mktemp("home"), "--behind-proxy") as running:
        yield running


@pytest.fixture(scope="module")
def teacher(server):
    browser = Browser(server)
    browser.open(wait_for(lambda: re.search(r"join\?code=[\w-]+", server.output()))[0])
    return browser


class Browser:
    def __init__(self, server):
        self.url, self.opener, self.html = server.url, build_opener(HTTPCookieProcessor()), ""
        self.open("join?lang=en-XA")

    def open(self, path, **form):
        """The English on the page. It has some text in the pseudo-language too."""
        if form:
            form["_xsrf"] = re.search(r'name="_xsrf" value="(.*?)"', self.html)[1]
        try:
            answer = self.opener.open(self.url + path, urlencode(form).encode() or None)
        except HTTPError as refusal:
            answer = refusal
        with answer:
            self.html = answer.read().decode()
        assert "«" in self.html and 'lang="en-XA"' in self.html
        html = re.sub(r"\$\$.*?\$\$", "", self.html)
        return bypassing_html(html, [*TYPED, *(f'"{name}"' for name in games.NAMES)])


@pytest.mark.parametrize("path", PAGES)
def test_a_teachers_page(teacher, path):
    assert teacher.open(path) == []


def test_joining_and_slips(server, teacher):
    with closing(Store.open(server.home / FILE_NAME)) as store:
        owls = classes.create(store, persons.teacher(store).id, "Owls")
        (ann,) = members.enrol(store, owls.id, ["Ann"])
    pupil = Browser(server)
    for path in ("join", "join?code=0", f"join?code={ann.code}", f"join?code={owls.code}"):
        assert pupil.open(path) == []
    for nickname in ("Ann", "Bob"):
        assert pupil.open("join", code=owls.code, nickname=nickname) == []
    assert "own-code" in pupil.html
    assert pupil.open("") == pupil.open("print/rules") == []
    assert teacher.open(f"print/slips?class={owls.id}") == []


@pytest.mark.served
def test_the_terminal_speaks_the_commands_language(tmp_path):
    command = [*TUTOR, "serve", "--no-browser", "--port", "{port}"]
    with Server(command, tmp_path / "home", env={VARIABLE: PSEUDO}) as server:
        wait_for(lambda: server.output().count("«") == 2)
        assert not bypassing(re.sub(r"http\S+", "", server.output()))


def test_the_address_comes_before_the_saved_choice_and_that_before_the_browser(server):
    def lang(path, **headers):
        page = requests.get(server.url + path, headers=headers).text
        return re.search('<html lang="(.*?)"', page)[1]

    browser, saved = {"Accept-Language": "de, en;q=0.5, en-XA;q=0.8"}, "olympus-language=en"
    assert lang("join") == lang("join?lang=klingon") == "en"
    assert lang("join", **browser) == PSEUDO
    assert lang("join", Cookie=saved, **browser) == "en"
    assert lang("join?lang=en-XA", Cookie=saved) == PSEUDO


def test_one_connection_can_carry_two_peoples_languages(server):
    with requests.Session() as proxy:
        assert "«" in proxy.get(f"{server.url}join", headers={"Accept-Language": PSEUDO}).text
        assert "«" not in proxy.get(f"{server.url}join").text


@pytest.mark.parametrize("path", ["?a=1", "join?a=1", "nothing?a=1", "print/rules?game=pyramid"])
def test_the_switch_keeps_the_place(teacher, path):
    teacher.open(f"{path}&lang=en-XA")
    assert f'href="?{path.partition("?")[2]}&amp;lang=en"' in teacher.html


@pytest.mark.parametrize(
    "path", ["prometheus/investigation-draw.ipynb", "pyramid/chapter-1-start.ipynb?view=notebook"]
)
def test_a_written_notebook_and_its_kernel(teacher, path):
    assert teacher.open(f"voila/render/{path}") == []
    assert "hreflang" in teacher.html
