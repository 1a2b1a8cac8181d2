"""`olympus-tutor site`: what it writes, and what it refuses."""

import json
import os
import re
import subprocess
import zipfile

import pytest

from tests.serving import ROOT, TUTOR
from tutor.errors import BadInput
from tutor.site import downloads, pyodide_patches, writing

pytestmark = pytest.mark.thorough


def refusal(*arguments, **env):
    command = [*TUTOR, "site", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | env)
    assert done.returncode == 2, done.stderr
    return done.stderr


def test_every_link_of_every_page_is_relative_and_leads_to_a_file(built_site):
    pages = list(built_site.rglob("*.html"))
    assert len(pages) > 100
    for page in pages:
        for link in re.findall(r'(?:href|src)="([^"?]+)', page.read_text(encoding="utf-8")):
            assert link.startswith("."), page
            assert (page.parent / link).exists(), (page, link)


def test_the_home_page_links_to_each_app(built_site):
    home = (built_site / "index.html").read_text(encoding="utf-8")
    for app in (
        "course",
        "puzzles",
        "practice",
        "checkup",
        "play",
        "replay",
        "lab",
        "table",
        "rules",
    ):
        assert f'"./prometheus/{app}.html"' in home and f'"./pyramid/{app}.html"' in home
    assert '"./decks.html"' in home and "print/pieces.html?game=pyramid" in home
    assert "teacher" not in home.lower()


def test_a_site_replaces_the_last_one_and_nothing_else(tmp_path):
    writing.write({"assets/1/a.js": b"old", "index.html": b"old"}, tmp_path)
    (tmp_path / "mine.txt").write_bytes(b"mine")
    writing.check(tmp_path)
    writing.write({"assets/2/a.js": b"new", "index.html": b"new"}, tmp_path)
    left = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*")}
    assert left == {"assets", "assets/2", "assets/2/a.js", "index.html", "mine.txt", "site.json"}
    assert (tmp_path / "index.html").read_bytes() == b"new"


def test_the_list_of_a_released_site_is_read(tmp_path):
    sample = (ROOT / "tests" / "samples" / "site-1.json").read_bytes()
    (tmp_path / "site.json").write_bytes(sample)
    (old := tmp_path / json.loads(sample)["files"][0]).write_bytes(b"old")
    writing.write({"index.html": b"new"}, tmp_path)
    assert not old.exists()


def test_a_zip_holds_the_site_at_its_root(tmp_path):
    for text in (b"old", b"new"):
        writing.check(target := tmp_path / "Site.ZIP")
        writing.write({"index.html": text}, target)
    assert zipfile.ZipFile(target).read("index.html") == b"new"


@pytest.mark.parametrize("name", ["", "notes.txt", "photos.zip"])
def test_what_is_not_a_site_is_never_written_over(tmp_path, name):
    (tmp_path / (name or "index.html")).write_bytes(b"mine")
    assert "Something else is already here" in refusal(tmp_path / name)


@pytest.mark.parametrize("text", ["{}", "[", '{"format": 1, "files": ["index.html"]}'])
def test_another_programs_list_does_not_make_a_folder_ours(tmp_path, text):
    (tmp_path / "site.json").write_text(text, encoding="utf-8")
    with zipfile.ZipFile(tmp_path / "other.zip", "w") as archive:
        archive.writestr("notes.txt" if text == "{}" else "site.json", text)
    for target in (tmp_path, tmp_path / "other.zip"):
        with pytest.raises(BadInput, match="Something else"):
            writing.check(target)


def test_a_faulty_lesson_stops_the_build(tmp_path):
    assert "no lesson file" in refusal(tmp_path / "site", "--lessons", tmp_path)
    (tmp_path / "mine.toml").write_text('format = 1\ngame = "pyramid"\n', encoding="utf-8")
    assert "mine.toml" in refusal(tmp_path / "site", "--lessons", tmp_path)
    assert not (tmp_path / "site").exists()


def test_without_node_it_says_what_to_install(tmp_path):
    assert "Install Node.js" in refusal(tmp_path / "site", PATH=str(tmp_path))


def test_a_download_with_another_hash_is_not_kept(tmp_path, monkeypatch):
    (package := tmp_path / "package").mkdir()
    (package / "package.json").write_text('{"name": "it", "version": "1.0.0"}', encoding="utf-8")
    monkeypatch.setattr(downloads.places, "cache", lambda: tmp_path / "cache")
    with pytest.raises(BadInput, match="not the pinned one"):
        downloads.npm_package(str(package), downloads.PYODIDE_SHA512)
    assert not list((tmp_path / "cache").iterdir())


def test_a_pyodide_whose_scripts_have_changed_stops_the_build():
    for patch in pyodide_patches.PATCHES:
        script = (downloads.pyodide() / patch.script).read_bytes()
        assert patch.new in pyodide_patches.patched(patch.script, script)
        with pytest.raises(LookupError, match="has changed"):
            pyodide_patches.patched(patch.script, script.replace(patch.old, b""))
