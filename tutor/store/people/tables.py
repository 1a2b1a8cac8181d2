"""The tables of people and their own work."""

import sqlalchemy as sa

from tutor.store.schema import METADATA, belongs_to

PEOPLE = sa.Table(
    "people",
    METADATA,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False, index=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("account", sa.Text, unique=True),
    sa.Column("attempts", sa.Integer, nullable=False),
    sa.Column("chosen", sa.Integer, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    # Changes whenever the person's attempts do in any way but by one more at their end.
    sa.Column("epoch", sa.Text, nullable=False, server_default=""),
)
SIGN_INS = sa.Table(
    "sign_ins",
    METADATA,
    sa.Column("digest", sa.Text, primary_key=True),
    sa.Column("person_id", sa.Text, belongs_to("people.id"), nullable=False, index=True),
    sa.Column("expires", sa.Double, nullable=False),
)
ATTEMPTS = sa.Table(
    "attempts",
    METADATA,
    sa.Column("person_id", sa.Text, belongs_to("people.id"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("key", sa.Text, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("exercise", sa.Text, nullable=False),
    sa.Column("skill", sa.Text, nullable=False),
    sa.Column("answer", sa.JSON, nullable=False),
    sa.Column("right", sa.Boolean, nullable=False),
    sa.Column("hints", sa.Integer, nullable=False),
    sa.Column("misreading", sa.Text),
    sa.Column("context", sa.Text, nullable=False),
    sa.Column("details", sa.JSON, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
    sa.UniqueConstraint("person_id", "key"),
)
DOCUMENTS = sa.Table(
    "documents",
    METADATA,
    sa.Column("person_id", sa.Text, belongs_to("people.id"), primary_key=True),
    sa.Column("kind", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
    sa.Column("saved", sa.Double, nullable=False),
)
