"""The lessons that teachers make, and each assignment's own copy of its lesson."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    teacher = sa.ForeignKey("people.id", ondelete="CASCADE")
    op.create_table(
        "lessons",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("teacher_id", sa.Text, teacher, nullable=False, index=True),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("saved", sa.Double, nullable=False),
    )
    op.add_column("assignments", sa.Column("lesson", sa.Text, nullable=False, server_default=""))
