"""Restoring works when it is needed."""

import sqlite3
from contextlib import closing, suppress

import pytest

from tutor.store import backups
from tutor.store.database import Store, location
from tutor.store.errors import StoreError
from tutor.store.people import persons


def cut_short(data, index_page):
    return data[:-500]


def index_zeroed(data, index_page):
    start = 4096 * (index_page - 1)
    return data[:start] + bytes(4096) + data[start + 4096 :]


def emptied(data, index_page):
    return b""


@pytest.mark.slow
@pytest.mark.parametrize("harm", [cut_short, index_zeroed, emptied])
def test_a_backup_is_restored_over_a_damaged_database(harm, tmp_path):
    with closing(Store.open()) as store:
        eve = persons.add_profile(store, "Eve")
        backups.back_up(store, tmp_path / "backup.zip")
    with closing(sqlite3.connect(location())) as raw:
        query = "SELECT rootpage FROM sqlite_master WHERE type = 'index' AND tbl_name = 'people'"
        (page,) = raw.execute(query).fetchone()
    location().write_bytes(harm(location().read_bytes(), page))
    left_open = Store(location())
    with suppress(StoreError):
        persons.profiles(left_open)
    aside = backups.restore(tmp_path / "backup.zip")
    newcomer = persons.add_profile(left_open, "Newcomer")
    left_open.close()
    with closing(Store.open()) as store:
        store.check()
        assert {eve, newcomer} <= set(persons.profiles(store))
    assert any(aside.iterdir())


def test_an_emptied_database_does_not_pass_for_a_fresh_one():
    Store.open().close()
    location().write_bytes(b"")
    for opening in (Store.open, Store.open_existing):
        with pytest.raises(StoreError, match="is empty"):
            opening()
    assert location().exists()


def test_a_commit_waits_for_the_disk_on_macos_too():
    with closing(Store.open()) as store, store.reading() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
