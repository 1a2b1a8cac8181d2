"""A class does one thing at a time. Starting one ends the last, or pauses it if it is games."""

from collections.abc import Sequence
from datetime import date
from zlib import crc32

from tutor.classroom import topics
from tutor.classroom.topics import Topic
from tutor.store.classroom import paired_games, rooms
from tutor.store.classroom.rooms import Stage
from tutor.store.database import Store
from tutor.store.schema import new_id


def start_poll(
    store: Store, class_id: str, ref: str, *, copy: str = "", from_slides: bool = False
) -> None:
    """Opens the voting on an exercise: as it is now, or as a copy of its lesson has it.

    A question from the slides is a part of showing them, so screens follow again after it.
    """
    room = rooms.get(store, class_id)
    lesson = topics.lesson_with(ref, Topic.read(room.shown).copy if from_slides else copy)
    copy = lesson.handed_to(store, class_id).copy
    topics.exercise(ref, copy)
    with store.writing():
        end_poll(store, class_id)
        rooms.change(store, class_id, follow=from_slides and room.follow)
        rooms.change(
            store,
            class_id,
            poll=new_id(),
            exercise=ref,
            poll_copy=copy,
            round=1,
            stage=Stage.VOTING,
        )


def end_poll(store: Store, class_id: str) -> None:
    with store.writing():
        rooms.change(store, class_id, stage=Stage.NONE)
        rooms.clear_votes(store, class_id)


def present(store: Store, class_id: str, topic: str, slide: int) -> None:
    shown = Topic.read(topic).handed_to(store, class_id)
    with store.writing():
        end_poll(store, class_id)
        rooms.change(store, class_id, shown=str(shown), slide=slide)


def start_following(store: Store, class_id: str) -> None:
    with store.writing():
        end_poll(store, class_id)
        shown = rooms.get(store, class_id).shown
        rooms.change(store, class_id, follow=bool(shown))


def start_games(store: Store, class_id: str) -> None:
    """Gives the screens to the paired games, also to those that were paused."""
    with store.writing():
        if not rooms.get(store, class_id).games:
            paired_games.clear_ended(store, class_id)
        end_poll(store, class_id)
        rooms.change(store, class_id, follow=False, games=True)


def start_work(store: Store, class_id: str, work: Sequence[Topic]) -> None:
    """Sends the class to these topics, in turn. Sent there again that day, each pupil goes on."""
    sent = "\n".join(str(topic.handed_to(store, class_id)) for topic in work)
    sending = crc32(f"{class_id} {date.today()} {sent}".encode()) % 10**9
    with store.writing():
        set_free(store, class_id)
        rooms.change(store, class_id, shown="", sent=sent, sending=sending, working=True)


def set_free(store: Store, class_id: str) -> None:
    """Ends what has the pupils' screens, and pauses any games."""
    with store.writing():
        end_poll(store, class_id)
        rooms.change(store, class_id, follow=False, games=False, working=False)
