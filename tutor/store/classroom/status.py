"""The one small query that each open page repeats, to learn whether anything has changed."""

import time
from typing import NamedTuple

import sqlalchemy as sa

from tutor.store.classroom.paired_games import IS_ON
from tutor.store.classroom.rooms import Activity, Room, Stage, as_it_stands
from tutor.store.classroom.tables import (
    ASSIGNMENTS,
    CLASSES,
    MATCHES,
    MEMBERS,
    PAPERS,
    PLAN_RUNS,
    PRESENCE,
    ROOMS,
    SEATS,
    TOURNAMENT_TABLES,
    TOURNAMENTS,
    VOTES,
)
from tutor.store.database import Store
from tutor.store.people import course_places
from tutor.store.people.tables import DOCUMENTS, PEOPLE

HEARTBEAT = 30
"""Seconds between the notes that a pupil's page makes of being open."""
_AWAY = 90
"""A browser may wake a hidden tab only once a minute."""


class PupilStatus(NamedTuple):
    """What one class wants of one pupil."""

    name: str
    room: Room
    match_id: str | None
    match_version: int | None
    is_on: bool | None
    """Whether their game is unfinished. It may be paused."""

    @property
    def class_id(self) -> str:
        return self.room.class_id

    @property
    def asked(self) -> bool:
        """Whether a question's answer is still to be revealed."""
        return self.room.stage in (Stage.VOTING, Stage.DISCUSSING)

    @property
    def playing(self) -> bool:
        return bool(self.is_on) and self.room.activity is Activity.GAMES


class ClassStatus(NamedTuple):
    """Figures of which at least one changes with anything that the teacher's page shows."""

    version: int | None = None
    pupils: int = 0
    here: int = 0
    attempts: int | None = None
    steps: int | None = None
    """How often the pupils have saved their places in the course."""
    votes: int = 0
    moves: int | None = None

    def has_only_new_work(self, before: "ClassStatus") -> bool:
        """Whether the pupils have answered or moved on, and nothing else has happened."""
        rest = self._replace(attempts=before.attempts, steps=before.steps)
        return rest == before and self != before


class Contents(NamedTuple):
    """Whether a class has any of each of these."""

    plan: bool
    tournament: bool
    round_on: bool
    assignment: bool
    paper: bool


def _same_pupil(table: sa.Table) -> sa.ColumnElement[bool]:
    return (table.c.class_id == MEMBERS.c.class_id) & (table.c.person_id == MEMBERS.c.person_id)


_SINCE, _KEY = sa.bindparam("since", type_=sa.Double), sa.bindparam("key", type_=sa.Text)
_OF_PUPIL = (
    sa.select(MEMBERS.c.class_id, MEMBERS.c.name, MATCHES.c.id, MATCHES.c.version, IS_ON, *ROOMS.c)
    .outerjoin_from(MEMBERS, ROOMS, ROOMS.c.class_id == MEMBERS.c.class_id)
    .outerjoin(SEATS, _same_pupil(SEATS) & ~SEATS.c.gone)
    .outerjoin(MATCHES, MATCHES.c.id == SEATS.c.match_id)
    .where(MEMBERS.c.person_id == _KEY, ~MEMBERS.c.removed)
    .order_by(MEMBERS.c.class_id)
)
_PUPILS = sa.select(MEMBERS.c.person_id).where(MEMBERS.c.class_id == _KEY, ~MEMBERS.c.removed)
_HERE = _PUPILS.join(PRESENCE, _same_pupil(PRESENCE)).where(PRESENCE.c.at > _SINCE)
_STEPS = sa.select(sa.func.sum(DOCUMENTS.c.revision)).where(
    DOCUMENTS.c.person_id == MEMBERS.c.person_id, DOCUMENTS.c.kind == course_places.KIND
)
# One pass over the pupils gives all four of their figures.
_OF_PUPILS = (
    sa.select(
        sa.func.count().label("pupils"),
        sa.func.count(PRESENCE.c.at).label("here"),
        sa.func.sum(PEOPLE.c.attempts).label("attempts"),
        sa.func.sum(_STEPS.correlate(MEMBERS).scalar_subquery()).label("steps"),
    )
    .join_from(MEMBERS, PEOPLE)
    .outerjoin(PRESENCE, _same_pupil(PRESENCE) & (PRESENCE.c.at > _SINCE))
    .where(MEMBERS.c.class_id == _KEY, ~MEMBERS.c.removed)
    .subquery()
)
_OF_CLASS = (
    sa.select(
        sa.select(ROOMS.c.version).where(ROOMS.c.class_id == _KEY).scalar_subquery(),
        *_OF_PUPILS.c,
        sa.select(sa.func.count()).where(VOTES.c.class_id == _KEY).scalar_subquery(),
        sa.select(sa.func.sum(MATCHES.c.version))
        .where(MATCHES.c.class_id == _KEY)
        .scalar_subquery(),
    )
    .join_from(CLASSES, _OF_PUPILS, sa.true())
    .where(CLASSES.c.id == _KEY)
)
_ROUND_ON = sa.select(MATCHES.c.id).join(TOURNAMENT_TABLES).where(MATCHES.c.class_id == _KEY, IS_ON)
_CONTENTS = sa.select(
    sa.exists().where(PLAN_RUNS.c.class_id == _KEY),
    sa.exists().where(TOURNAMENTS.c.class_id == _KEY),
    _ROUND_ON.exists(),
    sa.exists().where(ASSIGNMENTS.c.class_id == _KEY),
    sa.exists().where(PAPERS.c.class_id == _KEY),
)


def of_pupil(store: Store, person_id: str) -> list[PupilStatus]:
    """Reads what each of a pupil's classes wants of them."""
    with store.reading() as connection:
        rows = connection.execute(_OF_PUPIL, {"key": person_id}).all()
    return [
        PupilStatus(
            name, as_it_stands(Room(*room)) if room[0] else Room(class_id), match, version, is_on
        )
        for class_id, name, match, version, is_on, *room in rows
    ]


def of_class(store: Store, class_id: str) -> ClassStatus | None:
    """Reads a class's status, which is None once the class has been deleted."""
    with store.reading() as connection:
        rows = connection.execute(_OF_CLASS, {"key": class_id, "since": time.time() - _AWAY})
        return next((ClassStatus._make(row) for row in rows), None)


def contents(store: Store, class_id: str) -> Contents:
    with store.reading() as connection:
        return Contents(*connection.execute(_CONTENTS, {"key": class_id}).one())


def here(store: Store, class_id: str) -> set[str]:
    """The pupils who have had a page open just now."""
    with store.reading() as connection:
        return set(connection.scalars(_HERE, {"key": class_id, "since": time.time() - _AWAY}))


def note_presence(store: Store, class_id: str, person_id: str) -> None:
    now = {"at": time.time()}
    note = store.insert(PRESENCE).values(class_id=class_id, person_id=person_id, **now)
    with store.writing() as connection:
        connection.execute(
            note.on_conflict_do_update(index_elements=PRESENCE.primary_key, set_=now)
        )


def note_leaving(store: Store, person_id: str) -> None:
    with store.writing() as connection:
        connection.execute(PRESENCE.delete().where(PRESENCE.c.person_id == person_id))
