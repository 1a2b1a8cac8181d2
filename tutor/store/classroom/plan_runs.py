"""The plan that a class is going through, and its step. The class has its own copy of the plan."""

from typing import NamedTuple

from tutor.store.classroom import rooms
from tutor.store.classroom.tables import PLAN_RUNS
from tutor.store.database import Store


class PlanRun(NamedTuple):
    class_id: str
    body: str
    """What the plan's file would hold, as JSON."""
    is_built_in: bool
    """Whether its words are in the catalogues."""
    step: int = 0
    """From 0. One past the last step, the plan is done."""
    step_began: float = 0
    subject: str = ""
    """The topic that the step presents, or the ref of the question that it asks."""


def get(store: Store, class_id: str) -> PlanRun | None:
    with store.reading() as connection:
        row = connection.execute(PLAN_RUNS.select().filter_by(class_id=class_id)).first()
    return PlanRun(*row) if row else None


def keep(store: Store, run: PlanRun) -> None:
    with store.writing() as connection:
        delete(store, run.class_id)
        connection.execute(PLAN_RUNS.insert(), run._asdict())


def delete(store: Store, class_id: str) -> None:
    with store.writing() as connection:
        rooms.change(store, class_id)
        connection.execute(PLAN_RUNS.delete().filter_by(class_id=class_id))
