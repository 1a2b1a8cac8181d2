"""In the pseudo-language, no text of the server's own pages bypasses the catalogue."""

import re
import sys
from contextlib import closing
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, build_opener

import pytest

from tests.language.pseudo import bypassing, bypassing_html
from tests.serving import Server, wait_for
from tutor import games
from tutor.store.classroom import classes, members
from tutor.store.database import FILE_NAME, Store
from tutor.store.people import persons

IN_PSEUDO = "from tutor import cli, language; language.use(language.PSEUDO); cli.main()"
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
    flags = ["serve", "--no-browser", "--port", "{port}", "--behind-proxy"]
    with Server([sys.executable, "-c", IN_PSEUDO, *flags], tmp_path_factory.mktemp("home")) as it:
        yield it


@pytest.fixture(scope="module")
def teacher(server):
    browser = Browser(server)
    browser.open(wait_for(lambda: re.search(r"join\?code=[\w-]+", server.output()))[0])
    return browser


class Browser:
    def __init__(self, server):
        self.url, self.opener, self.html = server.url, build_opener(HTTPCookieProcessor()), ""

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
        return bypassing_html(self.html, [*TYPED, *(f'"{name}"' for name in games.NAMES)])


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
    assert not bypassing(re.sub(r"http\S+", "", server.output()))
