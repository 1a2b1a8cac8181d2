"""The gradebook's typed marks, and the ID by which a school knows a pupil."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def _of_a_member() -> list[sa.schema.SchemaItem]:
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


def upgrade() -> None:
    op.create_table(
        "school_ids",
        *_of_a_member(),
        sa.Column("heading", sa.Text, nullable=False),
        sa.Column("value", sa.Text, nullable=False),
    )
    school_class = sa.ForeignKey("classes.id", ondelete="CASCADE")
    op.create_table(
        "papers",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("class_id", sa.Text, school_class, nullable=False, index=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
    )
    for name, target in (("paper_marks", "papers.id"), ("overrides", "assignments.id")):
        work = sa.ForeignKey(target, ondelete="CASCADE")
        op.create_table(
            name,
            *_of_a_member(),
            sa.Column("work_id", sa.Text, work, primary_key=True, index=True),
            sa.Column("points", sa.Double, nullable=False),
        )
