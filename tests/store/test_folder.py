"""A data folder in trouble: each case ends in one clear error, and nothing is overwritten."""

import os
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from tests.serving import free_port
from tests.store import writers
from tutor.store.classroom import classes, members
from tutor.store.database import FILE_NAME, Store
from tutor.store.errors import StoreError
from tutor.store.people import attempts, documents, persons

posix = pytest.mark.skipif(os.name != "posix", reason="It needs POSIX's limits and rights.")


@pytest.fixture
def where(data_home):
    return data_home / FILE_NAME


@posix
def test_a_disk_that_fills_keeps_every_answer_and_works_again_with_room(where, store):
    person = persons.profiles(store)[0]
    store.close()
    [(saved, words)] = writers.together(writers.fill_the_disk, where, [person.id])
    assert "The disk is full" in words
    assert len(attempts.of_person(store, person.id)) == saved > 1


def test_a_save_that_does_not_fit_keeps_the_old_version(store):
    person = persons.profiles(store)[0]
    documents.save(store, person.id, "study", "Mine", {"n": 1}, 0)
    with pytest.raises(StoreError, match="The disk is full, so"), store.writing() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count = 1")
        documents.save(store, person.id, "study", "Mine", {"n": "x" * 99_000}, 1)
    assert documents.load(store, person.id, "study", "Mine").body == {"n": 1}


@posix
@pytest.mark.parametrize("has_data", [True, False])
def test_a_read_only_folder(where, has_data):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if has_data:
            Store.open(folder / FILE_NAME).close()
            (folder / FILE_NAME).chmod(0o444)
        before = {path: path.read_bytes() for path in folder.iterdir()}
        folder.chmod(0o555)
        [(words, path)] = writers.together(
            writers.write_without_rights, folder / FILE_NAME, [where]
        )
        assert "read-only" in words and name in path and name not in words
        assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_a_file_where_the_folder_should_be(tmp_path):
    (tmp_path / "home").write_bytes(b"mine")
    with pytest.raises(StoreError, match="The data folder cannot be made"):
        Store.open(tmp_path / "home" / FILE_NAME)
    assert (tmp_path / "home").read_bytes() == b"mine"


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"Dear diary" * 99,
        lambda data: data[: len(data) // 2],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    ],
    ids=["not a database", "cut short", "overwritten"],
)
def test_a_damaged_database_is_left_as_it_is(where, store, damage):
    store.close()
    where.write_bytes(damaged := damage(where.read_bytes()))
    with pytest.raises(StoreError, match=r"damaged.*Restore a backup"):
        Store.open(where)
    assert where.read_bytes() == damaged


@pytest.mark.slow
def test_the_server_says_why_it_cannot_start(where):
    where.write_bytes(b"Dear diary" * 99)
    command = [sys.executable, "-m", "tutor", "serve", "--no-browser", "--port", str(free_port())]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300)
    assert done.returncode == 2
    assert done.stderr.splitlines() == [
        f"{where}: The database is damaged, and was left as it is. Restore a backup."
    ]


def test_a_folder_with_an_awkward_name(tmp_path):
    with closing(Store.open(tmp_path / "Zoë's 100% #1 data" / FILE_NAME)) as store:
        assert persons.profiles(store)[0].name == "Learner"
    assert (tmp_path / "Zoë's 100% #1 data" / FILE_NAME).stat().st_size


def test_a_deleted_pupil_cannot_be_read_out_of_the_files(data_home, store):
    def on_disk():
        return b"".join(path.read_bytes() for path in data_home.iterdir())

    room = classes.create(store, persons.teacher(store).id, "7B")
    pupil = members.join(store, room.id, "Zebedee")
    attempts.record(store, pupil.person_id, writers.attempt("k", answer="a secret answer"))
    assert b"Zebedee" in on_disk() and b"a secret answer" in on_disk()
    members.delete(store, room.id, pupil.person_id)
    assert b"Zebedee" not in on_disk() and b"a secret answer" not in on_disk()
