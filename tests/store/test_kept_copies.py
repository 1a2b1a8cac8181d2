"""The backups that the tutor keeps unasked."""

import shutil
import sqlite3
import threading
import time
import zipfile
from contextlib import closing

import pytest
import sqlalchemy as sa
from filelock import FileLock, Timeout

from tests.serving import ROOT
from tests.store import writers
from tutor.errors import BadInput
from tutor.store import backups
from tutor.store.classroom import classes, members, school_ids
from tutor.store.database import FILE_NAME, Store
from tutor.store.errors import StoreError
from tutor.store.people import attempts, persons

DAY = 86400
NOON = time.mktime((2020, 3, 2, 12, 0, 0, 0, 0, -1))


@pytest.fixture
def where(data_home):
    return data_home / FILE_NAME


@pytest.fixture
def keep_at(monkeypatch):
    localtime, strftime = time.localtime, time.strftime

    def keep(moment):
        with monkeypatch.context() as patch:
            patch.setattr(time, "time", lambda: moment)
            patch.setattr(time, "localtime", lambda at=moment: localtime(at))
            patch.setattr(
                time, "strftime", lambda form, at=None: strftime(form, at or localtime(moment))
            )
            backups.keep_daily()
        return [copy.made for copy in backups.kept()]

    return keep


def all_bytes(folder):
    found = b""
    for path in filter(lambda path: path.is_file(), folder.rglob("*")):
        if path.suffix == ".zip":
            with zipfile.ZipFile(path) as archive:
                found += b"".join(map(archive.read, archive.namelist()))
        elif not path.name.endswith("-shm"):
            found += path.read_bytes()
    return found


def test_a_week_of_days_is_kept_and_a_holiday_pushes_none_out(store, keep_at):
    days = [NOON + 30 * DAY * month for month in range(9)]
    for day in days:
        made = keep_at(day)
    assert made == days[:1:-1]
    assert keep_at(NOON - DAY) == [*days[:2:-1], NOON - DAY]


def test_a_days_first_and_latest_are_kept(store, keep_at):
    assert keep_at(NOON) == keep_at(NOON + 60) == [NOON]
    keep_at(NOON + 1000)
    assert keep_at(NOON + 2000) == [NOON + 2000, NOON]


def test_with_no_data_there_is_no_backup(data_home):
    backups.keep_daily()
    assert not list(data_home.iterdir())


def test_damage_pushes_no_backup_out_and_one_mends_it(where, store, keep_at):
    eve = persons.add_profile(store, "Eve")
    keep_at(NOON)
    store.close()
    where.write_bytes(b"Dear diary" * 99)
    with pytest.raises(StoreError, match="damaged"):
        keep_at(NOON + DAY)
    [copy] = backups.kept()
    backups.restore(backups.kept_named(copy.name).path)
    assert eve in persons.profiles(store)
    with pytest.raises(BadInput, match="no longer kept"):
        backups.kept_named(f"../{FILE_NAME}")


def revision_in(copy, folder):
    shutil.unpack_archive(copy.path, folder)
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        return database.execute("SELECT version_num FROM alembic_version").fetchone()[0]


@pytest.mark.slow
@pytest.mark.parametrize(("sample", "revision", "name"), [(1, "0002", "Zoë"), (7, "0007", "Ana")])
def test_a_migration_is_backed_up_and_a_deletion_reaches_that(
    where, tmp_path, sample, revision, name
):
    shutil.copy(ROOT / f"tests/samples/database-{sample}.sqlite3", where)
    with closing(Store.open()) as store:
        [copy] = backups.kept()
        assert (copy.reason, revision_in(copy, tmp_path)) == ("migration", revision)
        [room] = classes.taught_by(store, persons.teacher(store).id)
        [pupil] = [each for each in members.of_class(store, room.id) if each.name == name]
        school_ids.forget(store, room.id)
        members.delete(store, room.id, pupil.person_id)
        assert pupil.code.encode() not in all_bytes(where.parent)
        assert b"Student ID" not in all_bytes(where.parent)
        assert revision_in(copy, tmp_path) == revision
        backups.restore(copy.path)
        names = [each.name for each in members.of_class(store, room.id)]
        assert "Bo" in names and name not in names


@pytest.mark.slow
@pytest.mark.parametrize("what", ["pupil", "class", "profile"])
def test_deleting_for_good_reaches_every_copy(where, store, keep_at, what):
    room = classes.create(store, persons.teacher(store).id, "7B")
    kim = persons.add_profile(store, "Kimberley")
    if what == "profile":
        person_id = persons.add_profile(store, "Zebedee").id
    else:
        person_id = members.join(store, room.id, "Zebedee").person_id
    attempts.record(store, person_id, writers.attempt("k", answer="a secret answer"))
    keep_at(NOON)
    keep_at(NOON + DAY)
    backups.restore(backups.kept()[0].path)
    store.close()
    where.write_bytes(b"Dear diary" + where.read_bytes()[10:])
    backups.restore(backups.kept()[-1].path)
    assert b"Zebedee" in all_bytes(where.parent / "before-restore")
    if what == "profile":
        persons.delete(store, person_id)
    elif what == "class":
        members.delete_class(store, room.id)
    else:
        members.delete(store, room.id, person_id)
    store.close()
    assert b"Zebedee" not in all_bytes(where.parent)
    assert b"a secret answer" not in all_bytes(where.parent)
    assert len(backups.kept()) == 3
    backups.restore(backups.kept()[-1].path)
    assert kim in persons.profiles(store)


def test_the_lock_is_held_from_a_writes_beginning_until_its_checkpoint_is_over(where, store):
    """SQLite checkpoints inside COMMIT, or when asked to."""
    held = {}

    def note(statement):
        def look():
            try:
                with FileLock(f"{where}-lock", timeout=0):
                    held[statement] = False
            except Timeout:
                held[statement] = True

        looker = threading.Thread(target=look)
        looker.start()
        looker.join()

    person = persons.add_profile(store, "Eve")
    store.close()
    sa.event.listen(store.engine, "connect", lambda driver, _: driver.set_trace_callback(note))
    with store.writing():
        persons.rename(store, person.id, "Ann")
    store.scrub()
    assert held["BEGIN IMMEDIATE"] and held["COMMIT"] and held["PRAGMA wal_checkpoint(TRUNCATE)"]
    persons.get(store, person.id)
    assert not held["BEGIN"]
