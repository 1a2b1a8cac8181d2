"""A class's room: its one current activity, the slide, the question being asked, and its votes."""

import secrets
import time
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from typing import TypedDict, Unpack

import sqlalchemy as sa

from tutor.store.classroom.tables import MEMBERS, ROOMS, VOTES
from tutor.store.database import Store

LAPSE = 3 * 3600
"""Seconds after which a lesson that was never ended lets go of the pupils' screens."""


class Stage(StrEnum):
    NONE = ""
    VOTING = "voting"
    DISCUSSING = "discussing"
    REVEALED = "revealed"


class Activity(StrEnum):
    """What has the pupils' screens. `tutor.classroom.activities` starts and ends them."""

    NONE = ""
    SLIDES = "slides"
    POLL = "poll"
    GAMES = "games"
    WORK = "work"


@dataclass(frozen=True)
class Room:
    class_id: str
    version: int = 0
    """Changes with whatever the teacher changes, so that pages need ask for nothing else."""
    touched: float = 0
    shown: str = ""
    """The topic that is being presented."""
    slide: int = 0
    follow: bool = False
    poll: str = ""
    exercise: str = ""
    round: int = 0
    stage: Stage = Stage.NONE
    games: bool = False
    """Whether paired games go on when nothing else does."""
    poll_copy: str = ""
    """The id of the class's copy of the question's lesson, if a teacher wrote that."""
    sent: str = ""
    """The topics that the class was last sent to, one on each line."""
    sending: int = 0
    """Tells that sending from others. It also picks each pupil's exercises."""
    working: bool = False
    """Whether pupils do that work when they have nothing else."""

    @property
    def activity(self) -> Activity:
        if self.stage:
            return Activity.POLL
        if self.follow:
            return Activity.SLIDES
        if self.games:
            return Activity.GAMES
        return Activity.WORK if self.working else Activity.NONE


class Changes(TypedDict, total=False):
    """What a teacher can change of a room."""

    shown: str
    slide: int
    follow: bool
    poll: str
    exercise: str
    round: int
    stage: Stage
    games: bool
    poll_copy: str
    sent: str
    sending: int
    working: bool


def get(store: Store, class_id: str, *, lock: bool = False) -> Room:
    """Reads a room. With `lock`, inside a write, nobody changes it until that ends."""
    query = ROOMS.select().where(ROOMS.c.class_id == class_id)
    with store.reading() as connection:
        row = connection.execute(query.with_for_update() if lock else query).one_or_none()
    return as_it_stands(Room(*row)) if row else Room(class_id)


def as_it_stands(stored: Room) -> Room:
    if stored.touched < time.time() - LAPSE:
        return replace(stored, follow=False, stage=Stage.NONE, games=False, working=False)
    return replace(stored, stage=Stage(stored.stage))


def change(store: Store, class_id: str, **values: Unpack[Changes]) -> Room:
    """Changes a room and takes its lock. With no values, it only has the pages look again."""
    with store.writing() as connection:
        connection.execute(store.insert(ROOMS).on_conflict_do_nothing(), asdict(Room(class_id)))
        room = get(store, class_id, lock=True)
        room = replace(room, **values, version=room.version + 1, touched=time.time())
        connection.execute(ROOMS.update().where(ROOMS.c.class_id == class_id), asdict(room))
    return room


def mark_restored(store: Store, class_id: str) -> None:
    """Gives the room a version that no open page has seen, and starts nothing that had lapsed."""
    unseen = secrets.randbelow(10**9)
    with store.writing() as connection:
        connection.execute(store.insert(ROOMS).on_conflict_do_nothing(), asdict(Room(class_id)))
        connection.execute(ROOMS.update().where(ROOMS.c.class_id == class_id), {"version": unseen})


def add_vote(store: Store, room: Room, person_id: str, answer: str) -> None:
    """Saves a vote, unless the pupil has voted in this round."""
    vote = {"class_id": room.class_id, "person_id": person_id, "round": room.round}
    with store.writing() as connection:
        connection.execute(store.insert(VOTES).on_conflict_do_nothing(), vote | {"answer": answer})


def votes(store: Store, class_id: str, person_id: str | None = None) -> dict[int, dict[str, str]]:
    """Returns each round's answers by person: everyone's, or only one pupil's."""
    member = (MEMBERS.c.class_id == class_id) & (MEMBERS.c.person_id == VOTES.c.person_id)
    query = VOTES.select().join(MEMBERS, member & ~MEMBERS.c.removed)
    query = query.where(VOTES.c.class_id == class_id).order_by(VOTES.c.round)
    if person_id is not None:
        query = query.where(VOTES.c.person_id == person_id)
    found: dict[int, dict[str, str]] = {}
    with store.reading() as connection:
        for row in connection.execute(query):
            found.setdefault(row.round, {})[row.person_id] = row.answer
    return found


def clear_votes(store: Store, class_id: str) -> None:
    with store.writing() as connection:
        connection.execute(sa.delete(VOTES).where(VOTES.c.class_id == class_id))
