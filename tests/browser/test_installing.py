"""Installed outside the checkout, in a folder with spaces and accents, under an ASCII locale."""

import os
import shutil
import subprocess
import sys
import venv

import pytest
from playwright.sync_api import expect

from tests.browser.boards import drawn
from tests.browser.driving import visit
from tests.browser.jupyterlab import LAB_NOISE, LAB_WINDOW, lab_server, run_notebook
from tests.serving import ROOT, Server
from tests.static_site import FileHost

pytestmark = pytest.mark.thorough

SHIPPED = ["tutor", "widgets", "notebooks", "lessons", "pyproject.toml", "README.md", "LICENSE"]
PLAIN = {
    **{"LC_ALL": "C", "LANG": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"},
    **{"PYTHONPATH": "", "PYTHONDONTWRITEBYTECODE": ""},
}


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The files as they are now, committed to a repository of their own."""
    folder = tmp_path_factory.mktemp("repository")
    for name in [*SHIPPED, ".gitignore"]:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    git = ["git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        run(*git, *command)
    return folder


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed") / "École d'été"
    venv.create(folder, with_pip=True, symlinks=os.name != "nt")
    return folder / ("Scripts" if os.name == "nt" else "bin")


@pytest.fixture(params=["wheel", "git"])
def installed(request, repository, programs, tmp_path):
    """The command. The second way finds the first one's dependencies, but nothing of the tutor."""
    source = f"git+{repository.as_uri()}"
    if request.param == "wheel":
        run(
            sys.executable,
            "-m",
            "hatchling",
            "build",
            "-t",
            "wheel",
            "-d",
            tmp_path,
            cwd=repository,
        )
        (source,) = tmp_path.glob("*.whl")
    pip = [programs / "python", "-m", "pip"]
    run(*pip, "install", "--no-compile", "--constraint", ROOT / "requirements/run.txt", source)
    yield shutil.which("olympus-tutor", path=programs)
    run(*pip, "uninstall", "--yes", "olympus-tutor")


@pytest.mark.timeout(1500)
def test_it_serves_a_lesson_opens_the_notebooks_and_builds_the_site(installed, new_page, tmp_path):
    folder = tmp_path / "Mes données"
    folder.mkdir()
    options = {"env": PLAIN, "cwd": folder}
    told = run(installed, "explain", "4325B***", env={**os.environ, **PLAIN}, cwd=folder)
    assert "Step 5" in told

    command = [installed, "--no-browser", "--port", "{port}"]
    with Server(command, folder / "home", **options) as server:
        page = new_page()
        page.goto(server.url)
        for link in range(2):
            page.get_by_role("link", name="Start learning").nth(link).click()
            drawn(page)
            expect(page.locator(".lesson")).to_be_visible()
            page.goto(server.url)
        assert "Traceback" not in server.output()
    assert list((folder / "home").glob("*.sqlite"))

    with lab_server([installed], folder, **options) as lab:
        page = new_page(allow=LAB_NOISE, viewport=LAB_WINDOW)
        run_notebook(page, lab, "pyramid/replay")
        page.goto("about:blank")

    run(installed, "site", "Mon école", env={**os.environ, **PLAIN}, cwd=folder)
    with FileHost(folder / "Mon école", tmp_path / "www") as host:
        visit(new_page(), host.address("pyramid/chapter-1-start", lang="pt"))
