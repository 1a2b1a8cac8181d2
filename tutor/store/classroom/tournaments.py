"""Tournaments and their tables. Get a `Tournament` from `of_class`, which vouches for it."""

import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field

import sqlalchemy as sa

from tutor.files import Json
from tutor.store.classroom import rooms
from tutor.store.classroom.tables import MATCHES, TOURNAMENT_TABLES, TOURNAMENTS
from tutor.store.database import Store
from tutor.store.schema import new_id

_TABLE = TOURNAMENT_TABLES.c


@dataclass(frozen=True)
class Tournament:
    class_id: str
    name: str
    game: str
    options: Json
    """As in a record, with a deck of the teacher's own written out."""
    size: int = 2
    """The most players at a table."""
    same_deal: bool = False
    on_devices: bool = True
    top: int = 0
    """How many places the projector shows, or 0 for all."""
    projected: float = 0
    """When it was put on the projector."""
    created: float = field(default_factory=time.time)
    id: str = field(default_factory=new_id)

    @property
    def is_projected(self) -> bool:
        """Whether it is shown. That lapses, so that no later lesson opens on a list of names."""
        return self.projected > time.time() - rooms.LAPSE


@dataclass(frozen=True)
class Table:
    round: int
    number: int
    people: Sequence[str]
    """By seat. One alone has a bye."""
    winners: Sequence[int] | None = None
    """Seats: several for a draw, and none if it was not played. None until there is a result."""
    match_id: str | None = None
    on: bool = False
    """Whether its game on the pupils' devices is unfinished."""

    @property
    def is_bye(self) -> bool:
        return len(self.people) == 1

    def points(self, seat: int) -> float:
        if not self.winners or seat not in self.winners:
            return 0
        return 1 if len(self.winners) == 1 else 0.5


def add(store: Store, tournament: Tournament) -> None:
    with store.writing() as connection:
        connection.execute(TOURNAMENTS.insert(), asdict(tournament))


def of_class(store: Store, class_id: str) -> list[Tournament]:
    """Lists a class's tournaments, the newest first."""
    query = TOURNAMENTS.select().where(TOURNAMENTS.c.class_id == class_id)
    with store.reading() as connection:
        rows = connection.execute(query.order_by(TOURNAMENTS.c.created.desc())).mappings()
        return [Tournament(**row) for row in rows]


def set_top(store: Store, tournament: Tournament, top: int) -> None:
    with store.writing() as connection:
        connection.execute(TOURNAMENTS.update().where(_is(tournament)).values(top=top))


def project(store: Store, tournament: Tournament, shown: bool) -> None:
    """Puts a tournament on the projector in place of any other, or takes it off."""
    of_its_class = TOURNAMENTS.update().where(TOURNAMENTS.c.class_id == tournament.class_id)
    with store.writing() as connection:
        connection.execute(of_its_class.values(projected=0))
        if shown:
            connection.execute(of_its_class.where(_is(tournament)).values(projected=time.time()))


def delete(store: Store, tournament: Tournament) -> None:
    with store.writing() as connection:
        connection.execute(TOURNAMENTS.delete().where(_is(tournament)))


def tables(store: Store, tournament: Tournament) -> list[Table]:
    """Lists a tournament's tables in the order of play."""
    columns = _TABLE.round, _TABLE.number, _TABLE.people, _TABLE.winners, _TABLE.match_id
    query = (
        sa.select(*columns, MATCHES.c.over.is_(False))
        .outerjoin_from(TOURNAMENT_TABLES, MATCHES)
        .where(_TABLE.tournament_id == tournament.id)
        .order_by(_TABLE.round, _TABLE.number)
    )
    with store.reading() as connection:
        return [Table(*row) for row in connection.execute(query)]


def table_of(store: Store, match_id: str) -> Table | None:
    """Finds the table at which a paired game is played, if it is a tournament's."""
    columns = _TABLE.round, _TABLE.number, _TABLE.people, _TABLE.winners, _TABLE.match_id
    with store.reading() as connection:
        row = connection.execute(sa.select(*columns).where(_TABLE.match_id == match_id)).first()
    return Table(*row) if row else None


def games_of(store: Store, class_id: str) -> set[str]:
    """Lists the ids of the class's paired games that are any tournament's."""
    query = sa.select(_TABLE.match_id).join(TOURNAMENTS).where(TOURNAMENTS.c.class_id == class_id)
    with store.reading() as connection:
        return set(filter(None, connection.scalars(query)))


def add_table(store: Store, tournament: Tournament, table: Table) -> None:
    row = {key: value for key, value in asdict(table).items() if key in _TABLE}
    with store.writing() as connection:
        connection.execute(TOURNAMENT_TABLES.insert(), row | {"tournament_id": tournament.id})


def delete_round(store: Store, tournament: Tournament, number: int) -> None:
    with store.writing() as connection:
        connection.execute(TOURNAMENT_TABLES.delete().where(_in_round(tournament, number)))


def set_winners(store: Store, tournament: Tournament, table: Table, seats: Sequence[int]) -> None:
    _set_winners(store, _in_round(tournament, table.round) & (_TABLE.number == table.number), seats)


def note_finish(store: Store, match_id: str, seats: Sequence[int]) -> None:
    """A paired game has been played out. If it is a tournament's, that is its table's result."""
    _set_winners(store, _TABLE.match_id == match_id, seats)


def _set_winners(store: Store, which: sa.ColumnElement[bool], seats: Sequence[int]) -> None:
    with store.writing() as connection:
        connection.execute(TOURNAMENT_TABLES.update().where(which).values(winners=list(seats)))


def _is(tournament: Tournament) -> sa.ColumnElement[bool]:
    return TOURNAMENTS.c.id == tournament.id


def _in_round(tournament: Tournament, number: int) -> sa.ColumnElement[bool]:
    return (_TABLE.tournament_id == tournament.id) & (_TABLE.round == number)
