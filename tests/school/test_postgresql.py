import os
import shutil
import subprocess
import sys
from contextlib import closing

import pytest

from tests.serving import TUTOR
from tests.store.test_backups import rows
from tests.store.test_samples import SAMPLES, check
from tests.store.writers import attempt
from tutor.store.database import FILE_NAME, Store
from tutor.store.errors import StoreError
from tutor.store.people import attempts, persons


def test_the_stores_own_tests_pass_on_postgresql(postgresql, pytestconfig):
    done = subprocess.run(
        [
            sys.executable,
            "-m",
            "pytest",
            "-q",
            "tests/store",
            "--ignore=tests/store/test_folder.py",
        ],
        cwd=pytestconfig.rootpath,
        env={**os.environ, "OLYMPUS_TUTOR_TEST_POSTGRESQL": postgresql.url},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert postgresql.ask("SELECT count(*) FROM pg_database WHERE datname LIKE 'test%'") > 30


def test_one_command_moves_a_laptop_whole(postgresql, data_home):
    address = postgresql.new_database()
    shutil.copy(SAMPLES / "database-1.sqlite3", data_home / FILE_NAME)
    with closing(Store.open()) as laptop:
        before = rows(laptop)
        assert b"attempts 1" in subprocess.check_output([*TUTOR, "move", address])
        assert rows(laptop) == before
    with closing(Store.open(address)) as school:
        check(school)
        after = rows(school)
    assert all(len(after[table]) == len(found) for table, found in before.items())
    # The laptop's teacher has become the school's, and so has another id.
    assert {table for table in before if after[table] != before[table]} == {"people", "classes"}


def test_a_store_says_when_the_database_is_away_and_then_goes_on(postgresql, store):
    person = persons.hub_user(store, "patient")
    attempts.record(store, person.id, attempt("before"))
    try:
        with pytest.raises(StoreError, match="cannot be reached"), store.writing():
            attempts.record(store, person.id, attempt("during"))
            postgresql.stop()
        with pytest.raises(StoreError, match="cannot be reached") as fault:
            attempts.record(store, person.id, attempt("during"))
        assert postgresql.password not in str(fault.value)
    finally:
        postgresql.start()
    attempts.record(store, person.id, attempt("during"))
    assert [each.key for each in attempts.of_person(store, person.id)] == ["before", "during"]


def test_a_wrong_password_is_named_but_not_shown(postgresql):
    Store.open().close()
    address = postgresql.new_database().replace(postgresql.password, "not-this-one")
    done = subprocess.run([*TUTOR, "move", address], capture_output=True, encoding="utf-8")
    assert done.returncode == 2
    assert "password authentication failed" in done.stderr and "not-this-one" not in done.stderr
