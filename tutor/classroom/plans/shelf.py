"""The plans that a teacher can pick: the built-in ones, and their own changed copies."""

from pathlib import Path
from typing import NamedTuple

from tutor.classroom.plans import plan as plans
from tutor.classroom.plans.plan import Plan
from tutor.course.catalog import read_toml
from tutor.files import Json
from tutor.language import translated
from tutor.store.database import Store
from tutor.store.people import documents
from tutor.store.schema import new_id

_KIND = "plan"
_BUILT_IN = Path(__file__).with_name("built_in")


class Shelved(NamedTuple):
    name: str
    data: Json
    """What its file holds. A built-in plan's words are in English."""
    revision: int | None = None
    """A built-in plan has none."""

    @property
    def is_built_in(self) -> bool:
        return self.revision is None

    @property
    def plan(self) -> Plan:
        return plans.read(self.data, translated if self.is_built_in else str)


def built_in(game: str) -> list[Shelved]:
    return [
        Shelved(path.stem, read_toml(path)) for path in sorted(_BUILT_IN.glob(f"{game}-*.toml"))
    ]


def of_teacher(store: Store, teacher_id: str) -> list[Shelved]:
    """Lists a teacher's own, the last saved first."""
    own = documents.of_kind(store, teacher_id, _KIND)
    return [Shelved(each.name, each.body, each.revision) for each in own]


def save(store: Store, teacher_id: str, plan: Plan, before: Shelved | None = None) -> Shelved:
    """Saves a new plan, or a change. Raises `Outdated` if another tab has changed it first."""
    data = plans.data_of(plan)
    plans.read(data)
    name = before.name if before else new_id()
    revision = (before.revision or 0) if before else 0
    return Shelved(name, data, documents.save(store, teacher_id, _KIND, name, data, revision))


def delete(store: Store, teacher_id: str, name: str) -> None:
    documents.delete(store, teacher_id, _KIND, name)
