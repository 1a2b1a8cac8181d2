"""The schema's versions. Each is a file `versions/NNNN_what.py` whose revision is `NNNN`."""

from pathlib import Path

import sqlalchemy as sa

from tutor.errors import asking_to_update
from tutor.language import _
from tutor.store.errors import StoreError

_FOLDER = Path(__file__).parent
_LOCK = 0x4F4C594D  # Any number: it names PostgreSQL's advisory lock.


def known() -> list[str]:
    """Lists the revisions by their file names, so that only a migration imports Alembic."""
    return sorted(path.name[:4] for path in (_FOLDER / "versions").glob("[0-9]*.py"))


def is_current(connection: sa.Connection) -> bool:
    if not sa.inspect(connection).has_table("alembic_version"):
        return False
    version = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    if version is not None and version not in known():
        raise StoreError(
            asking_to_update(
                _(
                    "This database is from a newer Olympus Tutor, and was left as it is. "
                    "Update the tutor to open it."
                )
            ),
            place=connection.engine.url.database or "",
        )
    return bool(version == known()[-1])


def upgrade(connection: sa.Connection, lessons: Path) -> None:
    """Migrate inside the caller's transaction: all or nothing, and one process at a time."""
    from alembic import command
    from alembic.config import Config

    if connection.dialect.name == "postgresql":
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_LOCK)))
    config = Config(attributes={"connection": connection, "lessons": lessons})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(config, "head")
