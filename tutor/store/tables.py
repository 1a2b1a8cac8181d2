"""The tables of people and their work. The classroom's own are in `class_*.py`.

Ids are random, so that the data of several laptops can move into one database. Times are seconds
since 1970. Every row hangs on a person or a class, and is deleted with them.
"""

import secrets

import sqlalchemy as sa

METADATA = sa.MetaData()


def new_id() -> str:
    return secrets.token_hex(12)


def belongs_to(target: str) -> sa.ForeignKey:
    return sa.ForeignKey(target, ondelete="CASCADE")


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
)
CLASSES = sa.Table(
    "classes",
    METADATA,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("teacher_id", sa.Text, belongs_to("people.id"), nullable=False, index=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("code", sa.Text, nullable=False, unique=True),
    sa.Column("open", sa.Boolean, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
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
