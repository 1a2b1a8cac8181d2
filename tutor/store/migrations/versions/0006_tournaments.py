"""Tournaments, and who sat at each table of each round, with its result."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    school_class = sa.ForeignKey("classes.id", ondelete="CASCADE")
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("class_id", sa.Text, school_class, nullable=False, index=True),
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
    tournament = sa.ForeignKey("tournaments.id", ondelete="CASCADE")
    op.create_table(
        "tournament_tables",
        sa.Column("tournament_id", sa.Text, tournament, primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("people", sa.JSON, nullable=False),
        sa.Column("winners", sa.JSON),
        sa.Column(
            "match_id", sa.Text, sa.ForeignKey("matches.id", ondelete="SET NULL"), index=True
        ),
    )
