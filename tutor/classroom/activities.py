"""A class does one thing at a time. Starting one ends the last, or pauses it if it is games."""

from tutor.classroom import topics
from tutor.classroom.topics import Topic
from tutor.store.classroom import paired_games, rooms
from tutor.store.classroom.rooms import Stage
from tutor.store.database import Store
from tutor.store.schema import new_id


def start_poll(store: Store, class_id: str, ref: str, *, from_slides: bool = False) -> None:
    """Opens the voting on an exercise, as it is now or as the slides have it.

    A question from the slides is a part of showing them, so screens follow again after it.
    """
    room = rooms.get(store, class_id)
    lesson = topics.lesson_with(ref, Topic.read(room.shown).copy if from_slides else "")
    copy = lesson.handed_to(store, class_id).copy
    topics.exercise(ref, copy)
    with store.writing():
        end_poll(store, class_id)
        rooms.change(
            store,
            class_id,
            poll=new_id(),
            exercise=ref,
            poll_copy=copy,
            round=1,
            stage=Stage.VOTING,
            follow=from_slides and room.follow,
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


def set_free(store: Store, class_id: str) -> None:
    """End what has the pupils' screens, and pause any games."""
    with store.writing():
        end_poll(store, class_id)
        rooms.change(store, class_id, follow=False, games=False)
