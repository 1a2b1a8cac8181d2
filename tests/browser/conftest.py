"""A real server and a real Chromium. Any page that misbehaves fails its test."""

from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests import static_site
from tests.browser.driving import LAPTOP
from tests.serving import Server, launch_chromium

PATIENCE_MS = 60_000
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by many tests, as is its data. Use `start_server` for one of your own."""
    running = Server.tutor(tmp_path_factory.mktemp("home"), "--kernels-each", "50")
    yield running
    running.stop()


@pytest.fixture
def site(built_site, tmp_path):
    """The static site on a plain file server of its own, and so with no storage yet."""
    with static_site.FileHost(built_site, tmp_path / "www") as host:
        yield host


@pytest.fixture(scope="module")
def playwright():
    # Not for the whole session: while it is open, no other test can run an event loop.
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="module")
def browser(playwright):
    with launch_chromium(playwright) as chromium:
        yield chromium


@pytest.fixture
def new_page(browser):
    """Opens a page in a context of its own, like another person's device.

    Options are Playwright's, such as `viewport` and `has_touch`. `allow` lists parts of console
    errors that the test expects, such as "403".
    """
    contexts, faults = [], []

    def watch(page, allow):
        def on_request(request):
            address = urlsplit(request.url)
            if address.scheme.startswith("http") and address.hostname != "127.0.0.1":
                faults.append(f"A request to another host: {request.url}")

        def on_error(text):
            if not any(part in text for part in allow):
                faults.append(f"An error in the console: {text}")

        page.on("request", on_request)
        page.on("pageerror", lambda error: on_error(f"{error}\n{error.stack}"))
        page.on("console", lambda line: line.type == "error" and on_error(line.text))

    def open_page(*, allow=(), **options):
        context = browser.new_context(**{"viewport": LAPTOP, **options})
        context.set_default_timeout(PATIENCE_MS)
        context.on("page", lambda page: watch(page, allow))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        for page in context.pages:
            if "Traceback (most recent" in page.evaluate("document.body?.innerText ?? ''"):
                faults.append(f"A traceback on {page.url}")
            # Leaving the page gives its kernel back, which closing the context would not.
            page.goto("about:blank")
        context.close()
    assert not faults, "\n".join(faults)


@pytest.fixture
def page(new_page, server):
    """A page on the shared server, which must log no fault while the test runs."""
    before = len(server.output())
    yield new_page()
    assert "Traceback" not in server.output()[before:], server.output()[before:]


@pytest.fixture
def axe():
    """`axe(page)` fails on any WCAG 2.2 AA violation."""

    def check(page):
        options = {"runOnly": {"type": "tag", "values": WCAG}, "resultTypes": ["violations"]}
        results = Axe().run(page, options=options)
        assert results.violations_count == 0, results.generate_report()

    return check
