"""A class's time zone, whether its games are under way, and who played each game."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("classes", sa.Column("zone", sa.Text, nullable=False, server_default=""))
    op.add_column(
        "rooms", sa.Column("games", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("matches", sa.Column("people", sa.JSON, nullable=False, server_default="[]"))
    connection, known = op.get_bind(), sa.MetaData()
    known.reflect(connection, only=["matches", "seats", "members", "rooms"])
    matches, seats, members, rooms = (
        known.tables[it] for it in ("matches", "seats", "members", "rooms")
    )
    pupil = (members.c.class_id == seats.c.class_id) & (members.c.person_id == seats.c.person_id)
    taken = sa.select(seats, members.c.removed).outerjoin_from(seats, members, pupil)
    for match in connection.execute(matches.select()).all():
        rows = connection.execute(taken.where(seats.c.match_id == match.id)).all()
        seated = {row.seat: row.person_id for row in rows}
        people = [seated.get(seat, "") for seat in range(match.players)]
        # Until now a game that had lost a player was not marked as over.
        over = match.over or sum(row.removed is False for row in rows) < match.players
        connection.execute(
            matches.update().where(matches.c.id == match.id).values(people=people, over=over)
        )
        if not over:
            connection.execute(
                rooms.update().where(rooms.c.class_id == match.class_id).values(games=True)
            )
