"""Whatever is handed to a class has its own copy, and open pages can tell a restore."""

import json
from contextlib import suppress
from pathlib import Path

import sqlalchemy as sa
from alembic import context, op

from tutor import files
from tutor.errors import BadInput
from tutor.files import places

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("people", sa.Column("epoch", sa.Text, nullable=False, server_default=""))
    op.add_column("rooms", sa.Column("poll_copy", sa.Text, nullable=False, server_default=""))
    school_class = sa.ForeignKey("classes.id", ondelete="CASCADE")
    op.create_table(
        "lesson_copies",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("class_id", sa.Text, school_class, nullable=False, index=True),
        sa.Column("body", sa.Text, nullable=False),
    )
    _copy_lessons(op.get_bind(), context.config.attributes["lessons"])


def _copy_lessons(connection: sa.Connection, own_folder: Path) -> None:
    """Gives the first release's assignments the lesson that they read from its file.

    One whose file is gone or faulty could not be opened before either. Its marks stay.
    """
    query = sa.text("SELECT id, topic FROM assignments WHERE lesson = ''")
    for assignment_id, topic in connection.execute(query).all():
        game, kind, name = topic.split("/", 2)
        if kind != "lesson":
            continue
        own = (
            path
            for path in own_folder.glob("*")
            if f"own-{path.stem[:80]}" == name and path.suffix.lower() == ".toml"
        )
        file = next(own, places.bundled("lessons") / game / f"{name}.toml")
        with suppress(BadInput):
            source = files.parse_toml(files.decode(files.read_bytes(file)))
            connection.execute(
                sa.text("UPDATE assignments SET lesson = :lesson WHERE id = :id"),
                {"lesson": json.dumps(source, default=str), "id": assignment_id},
            )
