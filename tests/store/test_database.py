import pkgutil
import subprocess
import sys
from importlib import import_module

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import tutor.store
from tutor.store.database import Store
from tutor.store.errors import StoreError
from tutor.store.people import persons
from tutor.store.schema import METADATA


@pytest.fixture
def tables():
    for module in pkgutil.iter_modules(tutor.store.__path__):
        import_module(f"tutor.store.{module.name}")
    return METADATA


def test_the_migrations_make_exactly_the_tables(store, tables):
    with store.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables) == []


def test_every_row_is_deleted_with_a_person(tables):
    for table in tables.tables.values():
        if table.name != "people":
            assert any(key.ondelete == "CASCADE" for key in table.foreign_keys), table.name
        assert all(key.ondelete for key in table.foreign_keys), table.name


@pytest.mark.slow
def test_a_kernel_does_without_alembic(store):
    program = (
        "import sys, widgets.shared.person as p; p.at(p.Visit()); "
        "print('alembic' in sys.modules, end='')"
    )
    assert subprocess.check_output([sys.executable, "-c", program]) == b"False"


def test_calls_in_one_block_are_saved_together_or_not_at_all(store):
    with pytest.raises(ZeroDivisionError), store.writing():
        ada = persons.add_profile(store, "Ada")
        assert persons.get(store, ada.id) == ada
        raise ZeroDivisionError
    assert persons.get(store, ada.id) is None


def test_a_database_from_a_newer_version_is_refused_and_left_alone(where, store):
    ada = persons.add_profile(store, "Ada")
    with store.writing() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(StoreError, match="from a newer Olympus Tutor"):
        Store.open(where)
    with store.reading() as connection:
        assert connection.scalar(sa.text("SELECT version_num FROM alembic_version")) == "9999"
    assert persons.get(store, ada.id) == ada


def test_a_migration_that_fails_changes_nothing(where):
    other = Store(where)
    with other.writing() as connection:
        connection.execute(sa.text("CREATE TABLE documents (theirs TEXT)"))
    with pytest.raises(StoreError, match="left as it is"):
        Store.open(where)
    with other.reading() as connection:
        assert sa.inspect(connection).get_table_names() == ["documents"]
    other.close()


@pytest.mark.parametrize("address", ["", "tutor.db", "mysql://a:secret@localhost/b"])
def test_an_address_that_is_not_postgresql_is_refused_without_repeating_it(address):
    with pytest.raises(StoreError, match="should be like postgresql://") as refusal:
        Store.open(address)
    assert "secret" not in str(refusal.value)
