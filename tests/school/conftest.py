"""These tests need JupyterHub and PostgreSQL: `python run.py test --school` runs them."""

from contextlib import closing

import pytest

from tests.browser.conftest import browser, new_page, playwright  # noqa: F401
from tests.school.servers import Hub, PostgreSQL
from tutor.store.database import Store


@pytest.fixture(scope="session")
def postgresql():
    with closing(PostgreSQL()) as running:
        yield running


@pytest.fixture(scope="session")
def database(postgresql):
    return postgresql.new_database()


@pytest.fixture
def store(database):
    with closing(Store.open(database)) as opened:
        yield opened


@pytest.fixture(scope="session")
def hub(tmp_path_factory, database):
    running = Hub(
        tmp_path_factory.mktemp("hub"), database, teachers=["teacher", "colleague", "leto", "hera"]
    )
    yield running
    running.stop()


@pytest.fixture
def sign_in(hub, new_page):  # noqa: F811
    """`sign_in(name)` is that user's own browser, at their own server."""

    def open_page(name, address=None, allow=()):
        page = new_page(ignore_https_errors=True, allow=allow)
        return hub.sign_in(page, name, address)

    return open_page
