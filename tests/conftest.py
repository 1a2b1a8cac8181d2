import gc

import pytest
from hypothesis import HealthCheck, settings

from tests import static_site
from tests.server.trial import trial_server
from tests.serving import Server
from tutor import language

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_home(tmp_path_factory, monkeypatch):
    """A data folder for this test alone, so that no test touches anyone's real data."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("OLYMPUS_TUTOR_HOME", str(folder))
    monkeypatch.delenv("OLYMPUS_TUTOR_DATABASE", raising=False)
    return folder


@pytest.fixture
def trial(tmp_path):
    """Starts a server on notebooks of the test's own: `trial({"name": code}, spares=0)`."""
    started = []

    def start(apps, **site):
        started.append(trial_server(tmp_path, apps, **site))
        return started[-1]

    yield start
    for server in started:
        server.stop()


@pytest.fixture
def start_server(tmp_path_factory):
    """Starts a server for this test: `start_server("--lan")`. It may be given a `home`."""
    started = []

    def start(*flags, home=None, **more):
        started.append(Server.tutor(home or tmp_path_factory.mktemp("home"), *flags, **more))
        return started[-1]

    yield start
    for server in started:
        server.stop()


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    return static_site.build(tmp_path_factory.mktemp("site"))


@pytest.fixture
def pseudo():
    """The pseudo-language, in every thread."""
    language.use(language.PSEUDO)
    yield
    language.use(None)


_SERVING = {"server", "start_server", "trial", "start", "browser"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test's fixtures put it in a tier. A marker of its own may put it in a later one."""
    for item in items:
        if _SERVING & set(item.fixturenames):
            item.add_marker("served")
        if "built_site" in item.fixturenames:
            item.add_marker("thorough")


def pytest_configure():
    # With its usual settings, the garbage collector takes a tenth of the tests' time.
    gc.set_threshold(50_000, 20, 20)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True)
def only_what_its_tier_allows(request, monkeypatch):
    def refuse(*_, **__):
        pytest.fail("Mark this test `served` for a server, or `thorough` for Node or the network.")

    if request.path.parent.name != "school" and not request.node.get_closest_marker("thorough"):
        monkeypatch.setattr("tutor.site.downloads.run", refuse)
        if not request.node.get_closest_marker("served"):
            monkeypatch.setattr(Server, "start", refuse)
