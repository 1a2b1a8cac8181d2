"""The classroom's tables: all that a teacher's and the pupils' pages share."""

import sqlalchemy as sa

from tutor.store.schema import METADATA, belongs_to


def _pupil_key() -> list[sa.Column[str]]:
    return [
        sa.Column("class_id", sa.Text, belongs_to("classes.id"), primary_key=True),
        sa.Column("person_id", sa.Text, belongs_to("people.id"), primary_key=True, index=True),
    ]


def _of_a_member() -> list[sa.schema.SchemaItem]:
    """The row goes when the pupil is deleted from this class, even if they are in another."""
    return [
        sa.Column("class_id", sa.Text, primary_key=True),
        sa.Column("person_id", sa.Text, primary_key=True),
        sa.ForeignKeyConstraint(
            ["class_id", "person_id"],
            ["members.class_id", "members.person_id"],
            ondelete="CASCADE",
            onupdate="CASCADE",
        ),
    ]


def _typed_marks(name: str, work: str) -> sa.Table:
    return sa.Table(
        name,
        METADATA,
        *_of_a_member(),
        sa.Column("work_id", sa.Text, belongs_to(work), primary_key=True, index=True),
        sa.Column("points", sa.Double, nullable=False),
        sa.Column("absent", sa.Boolean, nullable=False, server_default=sa.false()),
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
    sa.Column("zone", sa.Text, nullable=False, server_default=""),
    sa.Column("last_number", sa.Integer, nullable=False, server_default="0"),
    sa.Column("put_away", sa.Boolean, nullable=False, server_default=sa.false()),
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
    sa.Column("number", sa.Integer, nullable=False, server_default="0"),
    sa.Column("moved", sa.Boolean, nullable=False, server_default=sa.false()),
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
    sa.Column("poll_copy", sa.Text, nullable=False, server_default=""),
    sa.Column("sent", sa.Text, nullable=False, server_default=""),
    sa.Column("sending", sa.Integer, nullable=False, server_default="0"),
    sa.Column("working", sa.Boolean, nullable=False, server_default=sa.false()),
)
PLAN_RUNS = sa.Table(
    "plan_runs",
    METADATA,
    sa.Column("class_id", sa.Text, belongs_to("classes.id"), primary_key=True),
    sa.Column("body", sa.Text, nullable=False),
    sa.Column("is_built_in", sa.Boolean, nullable=False),
    sa.Column("step", sa.Integer, nullable=False),
    sa.Column("step_began", sa.Double, nullable=False),
    sa.Column("subject", sa.Text, nullable=False),
)
LESSON_COPIES = sa.Table(
    "lesson_copies",
    METADATA,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("class_id", sa.Text, belongs_to("classes.id"), nullable=False, index=True),
    sa.Column("body", sa.Text, nullable=False),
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
    sa.Column("by_number", sa.Boolean, nullable=False, server_default=sa.false()),
)
HAND_INS = sa.Table(
    "hand_ins",
    METADATA,
    *_of_a_member(),
    sa.Column("work_id", sa.Text, belongs_to("assignments.id"), primary_key=True, index=True),
    sa.Column("code", sa.Text, nullable=False),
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
SCHOOL_IDS = sa.Table(
    "school_ids",
    METADATA,
    *_of_a_member(),
    sa.Column("heading", sa.Text, nullable=False),
    sa.Column("value", sa.Text, nullable=False),
)
PAPERS = sa.Table(
    "papers",
    METADATA,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("class_id", sa.Text, belongs_to("classes.id"), nullable=False, index=True),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
)
PAPER_MARKS = _typed_marks("paper_marks", "papers.id")
OVERRIDES = _typed_marks("overrides", "assignments.id")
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
TOURNAMENTS = sa.Table(
    "tournaments",
    METADATA,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("class_id", sa.Text, belongs_to("classes.id"), nullable=False, index=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("options", sa.JSON, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("same_deal", sa.Boolean, nullable=False),
    sa.Column("on_devices", sa.Boolean, nullable=False),
    sa.Column("top", sa.Integer, nullable=False),
    sa.Column("projected", sa.Double, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
)
TOURNAMENT_TABLES = sa.Table(
    "tournament_tables",
    METADATA,
    sa.Column("tournament_id", sa.Text, belongs_to("tournaments.id"), primary_key=True),
    sa.Column("round", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("people", sa.JSON, nullable=False),
    sa.Column("winners", sa.JSON),
    sa.Column("match_id", sa.Text, sa.ForeignKey("matches.id", ondelete="SET NULL"), index=True),
)
