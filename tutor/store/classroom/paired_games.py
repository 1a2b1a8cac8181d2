"""Paired games, which are kept, and the seat that each pupil has now."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from tutor.files import Json
from tutor.store.classroom.tables import MATCHES, SEATS
from tutor.store.database import Store
from tutor.store.schema import new_id

IS_ON = ~MATCHES.c.over
_FINISHED_SHOWN = 24


@dataclass(frozen=True)
class PairedMatch:
    id: str
    start: Json
    """The record of the deal. It holds every hand."""
    moves: Sequence[tuple[int, str]]
    on: bool
    seats: Mapping[str, int]
    """By person."""


def create(store: Store, class_id: str, start: Json, people: Sequence[str]) -> str:
    """Seats players at a new game in place of any other, and returns its id."""
    match = {"id": new_id(), "class_id": class_id, "start": start, "moves": [], "over": False}
    match |= {"players": len(people), "version": 0, "touched": time.time(), "people": list(people)}
    seat = {"class_id": class_id, "match_id": match["id"], "gone": False}
    with store.writing() as connection:
        theirs = (SEATS.c.class_id == class_id) & SEATS.c.person_id.in_(people)
        connection.execute(SEATS.delete().where(theirs))
        connection.execute(MATCHES.insert(), match)
        rows = [
            seat | {"person_id": person, "seat": number} for number, person in enumerate(people)
        ]
        connection.execute(SEATS.insert(), rows)
    return str(match["id"])


def of_class(store: Store, class_id: str) -> list[PairedMatch]:
    """Lists the games that are on, and the latest of the others."""
    others = MATCHES.alias()
    ended = sa.select(others.c.id).where(others.c.class_id == class_id, others.c.over)
    latest = ended.order_by(others.c.touched.desc()).limit(_FINISHED_SHOWN)
    return _select(store, (MATCHES.c.class_id == class_id) & (IS_ON | MATCHES.c.id.in_(latest)))


def count_on(store: Store, class_id: str) -> int:
    with store.reading() as connection:
        query = sa.select(sa.func.count()).where(MATCHES.c.class_id == class_id, IS_ON)
        return connection.scalar(query) or 0


def get(store: Store, match_id: str, *, lock: bool = False) -> PairedMatch | None:
    """Finds a game. With `lock`, inside a write, nobody else moves until that ends."""
    if lock:
        with store.writing() as connection:
            row = sa.select(MATCHES.c.id).where(MATCHES.c.id == match_id)
            connection.execute(row.with_for_update())
    return next(iter(_select(store, MATCHES.c.id == match_id)), None)


def in_class(store: Store, class_id: str, match_id: str) -> PairedMatch | None:
    """The game, only if it is this class's."""
    which = (MATCHES.c.id == match_id) & (MATCHES.c.class_id == class_id)
    return next(iter(_select(store, which)), None)


def add_move(store: Store, match: PairedMatch, seat: int, move: str, over: bool) -> None:
    _update(store, MATCHES.c.id == match.id, moves=[*match.moves, (seat, move)], over=over)


def end(store: Store, class_id: str, match_ids: Sequence[str]) -> None:
    _update(store, (MATCHES.c.class_id == class_id) & MATCHES.c.id.in_(match_ids), over=True)


def end_those_of(store: Store, class_id: str, person_id: str) -> None:
    """Ends the games of a pupil who is leaving the class."""
    theirs = sa.select(SEATS.c.match_id).where(
        SEATS.c.class_id == class_id, SEATS.c.person_id == person_id
    )
    _update(store, IS_ON & MATCHES.c.id.in_(theirs), over=True)


def leave(store: Store, match_id: str, person_id: str) -> None:
    """Takes a game that has ended off this pupil's screen."""
    _clear_seats(store, MATCHES.c.id == match_id, SEATS.c.person_id == person_id)


def clear_ended(store: Store, class_id: str) -> None:
    """Takes every game that has ended off the screens, so that nobody comes back to an old one."""
    _clear_seats(store, MATCHES.c.class_id == class_id, SEATS.c.class_id == class_id)


def _clear_seats(
    store: Store, games: sa.ColumnElement[bool], whose: sa.ColumnElement[bool]
) -> None:
    ended = sa.select(MATCHES.c.id).where(games, ~IS_ON)
    with store.writing() as connection:
        connection.execute(
            SEATS.update().where(SEATS.c.match_id.in_(ended), whose).values(gone=True)
        )


def _select(store: Store, condition: sa.ColumnElement[bool]) -> list[PairedMatch]:
    query = MATCHES.select().where(condition).order_by(MATCHES.c.over, MATCHES.c.id)
    with store.reading() as connection:
        return [
            PairedMatch(
                row.id,
                row.start,
                row.moves,
                not row.over,
                {person: seat for seat, person in enumerate(row.people) if person},
            )
            for row in connection.execute(query)
        ]


def _update(store: Store, which: sa.ColumnElement[bool], **values: object) -> None:
    change = MATCHES.update().where(which).values(values)
    with store.writing() as connection:
        connection.execute(change.values(version=MATCHES.c.version + 1, touched=time.time()))
