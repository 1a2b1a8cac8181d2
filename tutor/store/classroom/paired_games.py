"""Paired games and their seats. A pupil has at most one seat in a class."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from tutor.files import Json
from tutor.store.classroom.tables import MATCHES, MEMBERS, SEATS
from tutor.store.database import Store
from tutor.store.schema import new_id

IS_ON = ~MATCHES.c.over & (
    sa.select(sa.func.count())
    .select_from(_others := SEATS.alias())
    .join(
        _members := MEMBERS.alias(),
        (_members.c.class_id == _others.c.class_id) & (_members.c.person_id == _others.c.person_id),
    )
    .where(_others.c.match_id == MATCHES.c.id, ~_members.c.removed)
    .correlate(MATCHES)
    .scalar_subquery()
    == MATCHES.c.players
)
"""A game cannot go on once one of its players has been removed or deleted."""


@dataclass(frozen=True)
class PairedMatch:
    id: str
    start: Json
    """The record of the deal. It holds every hand."""
    moves: Sequence[tuple[int, str]]
    on: bool
    seats: Mapping[str, int]
    """By person."""


def create(store: Store, class_id: str, start: Json, people: Sequence[str]) -> None:
    """The players leave whatever seats they had, and a game with no seat left is deleted."""
    match = {"id": new_id(), "class_id": class_id, "start": start, "moves": [], "over": False}
    match |= {"players": len(people), "version": 0, "touched": time.time()}
    seat = {"class_id": class_id, "match_id": match["id"], "gone": False}
    with store.writing() as connection:
        theirs = (SEATS.c.class_id == class_id) & SEATS.c.person_id.in_(people)
        connection.execute(SEATS.delete().where(theirs))
        empty = ~sa.exists().where(SEATS.c.match_id == MATCHES.c.id)
        connection.execute(MATCHES.delete().where(MATCHES.c.class_id == class_id, empty))
        connection.execute(MATCHES.insert(), match)
        rows = [seat | {"person_id": person, "seat": n} for n, person in enumerate(people)]
        connection.execute(SEATS.insert(), rows)


def of_class(store: Store, class_id: str) -> list[PairedMatch]:
    return _select(store, MATCHES.c.class_id == class_id)


def get(store: Store, match_id: str, *, lock: bool = False) -> PairedMatch | None:
    """With `lock`, inside a write: nobody else moves until that ends."""
    if lock:
        with store.writing() as connection:
            row = sa.select(MATCHES.c.id).where(MATCHES.c.id == match_id)
            connection.execute(row.with_for_update())
    return next(iter(_select(store, MATCHES.c.id == match_id)), None)


def add_move(store: Store, match: PairedMatch, seat: int, move: str, over: bool) -> None:
    _update(store, MATCHES.c.id == match.id, moves=[*match.moves, (seat, move)], over=over)


def end(store: Store, class_id: str, match_ids: Sequence[str]) -> None:
    _update(store, (MATCHES.c.class_id == class_id) & MATCHES.c.id.in_(match_ids), over=True)


def leave(store: Store, match_id: str, person_id: str) -> None:
    """Take a game that has ended off this pupil's screen."""
    ended = sa.select(MATCHES.c.id).where(MATCHES.c.id == match_id, ~IS_ON)
    seat = SEATS.update().where(SEATS.c.match_id.in_(ended), SEATS.c.person_id == person_id)
    with store.writing() as connection:
        connection.execute(seat.values(gone=True))


def _select(store: Store, condition: sa.ColumnElement[bool]) -> list[PairedMatch]:
    matches = sa.select(MATCHES.c.id, MATCHES.c.start, MATCHES.c.moves, IS_ON).where(condition)
    seats: dict[str, dict[str, int]] = {}
    with store.reading() as connection:
        rows = connection.execute(matches.order_by(MATCHES.c.id)).all()
        taken = SEATS.select().join(MATCHES).where(condition).order_by(SEATS.c.seat)
        for seat in connection.execute(taken):
            seats.setdefault(seat.match_id, {})[seat.person_id] = seat.seat
    return [
        PairedMatch(key, start, moves, bool(on), seats.get(key, {}))
        for key, start, moves, on in rows
    ]


def _update(store: Store, which: sa.ColumnElement[bool], **values: object) -> None:
    change = MATCHES.update().where(which).values(values)
    with store.writing() as connection:
        connection.execute(change.values(version=MATCHES.c.version + 1, touched=time.time()))
