"""Each test here runs on SQLite. `tests/school` runs them again, on PostgreSQL."""

import os
import secrets
from contextlib import closing

import pytest

from tutor.store.database import FILE_NAME, Store


@pytest.fixture
def where(data_home, monkeypatch):
    """A new database. The commands and any process that a test starts find it too."""
    server = os.environ.get("OLYMPUS_TUTOR_TEST_POSTGRESQL")
    if not server:
        return data_home / FILE_NAME
    import psycopg

    name = f"test_{secrets.token_hex(6)}"
    with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    monkeypatch.setenv("OLYMPUS_TUTOR_DATABASE", f"{server}/{name}")
    return f"{server}/{name}"


@pytest.fixture
def store(where):
    with closing(Store.open(where)) as opened:
        yield opened
