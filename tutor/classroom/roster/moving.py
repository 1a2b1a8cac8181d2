"""A new year: pupils go on to another class, and the finished one is put away."""

from collections.abc import Collection

from tutor.classroom import activities
from tutor.classroom.roster import ids, told_apart
from tutor.errors import BadInput
from tutor.language import _
from tutor.store.classroom import classes, members, plan_runs, rooms, school_ids
from tutor.store.database import Store


def move(store: Store, from_class: str, to_class: str, people: Collection[str]) -> int:
    """Moves pupils with their codes, IDs and own work, and returns how many they were.

    Their marks stay in the class in which they earned them.
    """
    with store.writing():
        pupils = [each for each in members.of_class(store, from_class) if each.person_id in people]
        if not pupils:
            raise BadInput(_("Tick at least one name."))
        there = members.of_class(store, to_class, removed=True)
        taken = [each.name for each in there if each.person_id not in people]
        kept = school_ids.of_class(store, from_class)
        names = told_apart((pupil.name for pupil in pupils), taken)
        for pupil, name in zip(pupils, names, strict=True):
            members.move(store, pupil, to_class, name)
            if pupil.person_id in kept:
                school_ids.keep(store, to_class, pupil.person_id, kept[pupil.person_id])
        ids.check_unshared(store, to_class, kept.keys() & {pupil.person_id for pupil in pupils})
        for class_id in (from_class, to_class):
            rooms.change(store, class_id)
    return len(pupils)


def put_away(store: Store, class_id: str) -> None:
    with store.writing():
        activities.set_free(store, class_id)
        plan_runs.delete(store, class_id)
        classes.set_put_away(store, class_id, True)
