"""The classroom's tables: all that a teacher's and the pupils' pages share."""

import sqlalchemy as sa

from tutor.store.schema import METADATA, belongs_to


def _pupil_key() -> list[sa.Column[str]]:
    return [
        sa.Column("class_id", sa.Text, belongs_to("classes.id"), primary_key=True),
        sa.Column("person_id", sa.Text, belongs_to("people.id"), primary_key=True, index=True),
    ]


CLASSES = sa.Table(
    "classes",
    METADATA,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("teacher_id", sa.Text, belongs_to("people.id"), nullable=False, index=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("code", sa.Text, nullable=False, unique=True),
    sa.Column("open", sa.Boolean, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("zone", sa.Text, nullable=False, server_default=""),
)
MEMBERS = sa.Table(
    "members",
    METADATA,
    sa.Column("class_id", sa.Text, belongs_to("classes.id"), primary_key=True),
    sa.Column("person_id", sa.Text, belongs_to("people.id"), primary_key=True, index=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("code", sa.Text, nullable=False, unique=True),
    sa.Column("removed", sa.Boolean, nullable=False),
    sa.Column("joined", sa.Double),
)
ROOMS = sa.Table(
    "rooms",
    METADATA,
    sa.Column("class_id", sa.Text, belongs_to("classes.id"), primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("touched", sa.Double, nullable=False),
    sa.Column("shown", sa.Text, nullable=False),
    sa.Column("slide", sa.Integer, nullable=False),
    sa.Column("follow", sa.Boolean, nullable=False),
    sa.Column("poll", sa.Text, nullable=False),
    sa.Column("exercise", sa.Text, nullable=False),
    sa.Column("round", sa.Integer, nullable=False),
    sa.Column("stage", sa.Text, nullable=False),
    sa.Column("games", sa.Boolean, nullable=False, server_default=sa.false()),
)
VOTES = sa.Table(
    "votes",
    METADATA,
    *_pupil_key(),
    sa.Column("round", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("answer", sa.Text, nullable=False),
)
PRESENCE = sa.Table("presence", METADATA, *_pupil_key(), sa.Column("at", sa.Double, nullable=False))
ASSIGNMENTS = sa.Table(
    "assignments",
    METADATA,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("class_id", sa.Text, belongs_to("classes.id"), nullable=False, index=True),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("topic", sa.Text, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("due", sa.Text, nullable=False),
    sa.Column("seed", sa.Text, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("lesson", sa.Text, nullable=False, server_default=""),
)
LESSONS = sa.Table(
    "lessons",
    METADATA,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("teacher_id", sa.Text, belongs_to("people.id"), nullable=False, index=True),
    sa.Column("body", sa.Text, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("saved", sa.Double, nullable=False),
)
MATCHES = sa.Table(
    "matches",
    METADATA,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("class_id", sa.Text, belongs_to("classes.id"), nullable=False, index=True),
    sa.Column("start", sa.JSON, nullable=False),
    sa.Column("moves", sa.JSON, nullable=False),
    sa.Column("players", sa.Integer, nullable=False),
    sa.Column("over", sa.Boolean, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("touched", sa.Double, nullable=False),
    sa.Column("people", sa.JSON, nullable=False, server_default="[]"),
)
SEATS = sa.Table(
    "seats",
    METADATA,
    *_pupil_key(),
    sa.Column("match_id", sa.Text, belongs_to("matches.id"), nullable=False, index=True),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("gone", sa.Boolean, nullable=False),
)
