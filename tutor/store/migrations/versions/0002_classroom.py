"""Rooms, votes, presence, assignments and paired games."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _link(name: str, target: str, **options: Any) -> sa.Column[str]:
    key = sa.ForeignKey(f"{target}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Text, key, nullable=False, **options)


def _required(**kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _of_class(table: str, *columns: sa.Column[Any]) -> None:
    own_id = sa.Column("id", sa.Text, primary_key=True)
    op.create_table(table, own_id, _link("class_id", "classes", index=True), *columns)


def _of_pupil(table: str, *columns: sa.Column[Any]) -> None:
    pupil = _link("person_id", "people", primary_key=True, index=True)
    op.create_table(table, _link("class_id", "classes", primary_key=True), pupil, *columns)


def upgrade() -> None:
    op.create_table(
        "rooms",
        _link("class_id", "classes", primary_key=True),
        *_required(version=sa.Integer, touched=sa.Double),
        *_required(shown=sa.Text, slide=sa.Integer, follow=sa.Boolean),
        *_required(poll=sa.Text, exercise=sa.Text, round=sa.Integer, stage=sa.Text),
    )
    _of_pupil(
        "votes",
        sa.Column("round", sa.Integer, primary_key=True, autoincrement=False),
        *_required(answer=sa.Text),
    )
    _of_pupil("presence", *_required(at=sa.Double))
    _of_class(
        "assignments",
        *_required(title=sa.Text, topic=sa.Text, size=sa.Integer, due=sa.Text),
        *_required(seed=sa.Text, created=sa.Double),
    )
    _of_class(
        "matches",
        *_required(start=sa.JSON, moves=sa.JSON, players=sa.Integer, over=sa.Boolean),
        *_required(version=sa.Integer, touched=sa.Double),
    )
    _of_pupil(
        "seats",
        _link("match_id", "matches", index=True),
        *_required(seat=sa.Integer, gone=sa.Boolean),
    )
