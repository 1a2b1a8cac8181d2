"""Each pupil's number on the class list, and the hand-ins of work that was done at home."""

from collections import Counter

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("members", sa.Column("number", sa.Integer, nullable=False, server_default="0"))
    op.add_column(
        "classes", sa.Column("last_number", sa.Integer, nullable=False, server_default="0")
    )
    op.add_column(
        "assignments",
        sa.Column("by_number", sa.Boolean, nullable=False, server_default=sa.false()),
    )
    work = sa.ForeignKey("assignments.id", ondelete="CASCADE")
    op.create_table(
        "hand_ins",
        sa.Column("class_id", sa.Text, primary_key=True),
        sa.Column("person_id", sa.Text, primary_key=True),
        sa.ForeignKeyConstraint(
            ["class_id", "person_id"],
            ["members.class_id", "members.person_id"],
            ondelete="CASCADE",
            onupdate="CASCADE",
        ),
        sa.Column("work_id", sa.Text, work, primary_key=True, index=True),
        sa.Column("code", sa.Text, nullable=False),
    )
    _number_pupils(op.get_bind())


def _number_pupils(connection: sa.Connection) -> None:
    """By name, as the teacher's page lists them."""
    rows = connection.execute(sa.text("SELECT class_id, person_id, name FROM members")).all()
    last: Counter[str] = Counter()
    for row in sorted(rows, key=lambda row: (row.name.casefold(), row.person_id)):
        last[row.class_id] += 1
        connection.execute(
            sa.text("UPDATE members SET number = :n WHERE class_id = :c AND person_id = :p"),
            {"n": last[row.class_id], "c": row.class_id, "p": row.person_id},
        )
    for class_id, number in last.items():
        connection.execute(
            sa.text("UPDATE classes SET last_number = :n WHERE id = :c"),
            {"n": number, "c": class_id},
        )
