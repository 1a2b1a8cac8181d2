"""A pupil can be marked absent or moved to another class, and a class can be put away."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    for table, column in (
        ("paper_marks", "absent"),
        ("overrides", "absent"),
        ("members", "moved"),
        ("classes", "put_away"),
    ):
        op.add_column(
            table, sa.Column(column, sa.Boolean, nullable=False, server_default=sa.false())
        )
