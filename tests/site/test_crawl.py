"""Every link and button of the static site's apps leads to a page that the site has."""

import re
from html import unescape
from urllib.parse import urlsplit

import pytest

from tests.widgets.screens import Viewer
from tutor.language import choice
from tutor.site import addresses, building
from tutor.site.pages import Contents

pytestmark = pytest.mark.thorough

CONTENTS = Contents(building.apps(), {})
FILES = {"/", *(f"/{page}.html" for page in CONTENTS.pages)}
DEPTH = 2


def opened(page):
    *lines, last = CONTENTS.apps[page].code.strip().splitlines()
    exec("\n".join(lines), names := {})
    return Viewer(eval(last, names))


def buttons(viewer):
    """One for each method."""
    found = re.findall(r'<button[^>]* data-do="([^"]*)"', viewer.html)
    return list({unescape(call).partition(":")[0]: unescape(call) for call in found}.values())


def crawl(page, pressed=(), known=()):
    viewer = opened(page)
    for call in pressed:
        if any(call in shown.offers for shown in viewer.screen.shown.values()):
            viewer.do(call)
    offered = [call for call in buttons(viewer) if call not in known]
    links = [unescape(link) for link in re.findall(r'<a [^>]*href="([^"#]+)"', viewer.html)]
    links += [effect["address"] for effect in viewer.effects if effect["kind"] == "go"]
    assert not [effect for effect in viewer.effects if effect["kind"] == "fail"], pressed
    viewer.screen.close()
    yield from (urlsplit(link).path for link in links)
    for call in offered if len(pressed) < DEPTH else ():
        yield from crawl(page, (*pressed, call), (*known, *offered))


@pytest.mark.parametrize(
    "page", [page for page in CONTENTS.apps if "chapter" not in page or "chapter-1" in page]
)
def test_an_app_leads_only_to_the_sites_own_pages(page, monkeypatch):
    monkeypatch.setenv(addresses.VARIABLE, " ".join(CONTENTS.pages))
    monkeypatch.setenv(choice.VARIABLE, "en")
    monkeypatch.setenv("VOILA_BASE_URL", "/")
    reached = set(crawl(page))
    assert "/" in reached and reached <= FILES
