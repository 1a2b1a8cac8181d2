"""The plan that a class is going through, and the work that it has been sent to."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("rooms", sa.Column("sent", sa.Text, nullable=False, server_default=""))
    op.add_column("rooms", sa.Column("sending", sa.Integer, nullable=False, server_default="0"))
    op.add_column(
        "rooms", sa.Column("working", sa.Boolean, nullable=False, server_default=sa.false())
    )
    school_class = sa.ForeignKey("classes.id", ondelete="CASCADE")
    op.create_table(
        "plan_runs",
        sa.Column("class_id", sa.Text, school_class, primary_key=True),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("is_built_in", sa.Boolean, nullable=False),
        sa.Column("step", sa.Integer, nullable=False),
        sa.Column("step_began", sa.Double, nullable=False),
        sa.Column("subject", sa.Text, nullable=False),
    )
