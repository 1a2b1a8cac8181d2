"""The pupils: importing a list, and renaming, removing and deleting."""

from zoneinfo import available_timezones

from tutor.classroom.roster import ids, moving
from tutor.errors import BadInput
from tutor.language import _, ngettext
from tutor.store.classroom import classes, members, school_ids
from tutor.store.classroom.classes import SchoolClass
from tutor.store.classroom.members import Member
from tutor.store.classroom.school_ids import SchoolId
from widgets.apps.classroom.teaching.list_import import ListImport
from widgets.apps.classroom.teaching.panel import Panel, TaughtClass


class ClassList(Panel):
    def __init__(self, taught: TaughtClass) -> None:
        super().__init__(taught)
        self.everyone: list[Member] = []
        self.dialog = ""
        self.person_id = ""
        self.ids: dict[str, SchoolId] = {}
        self.importing: ListImport | None = None
        self.returning: set[str] = set()
        """The pupils whom an earlier class would keep, if this one were deleted."""
        self.others: list[SchoolClass] = []
        self.target = ""
        """The class to which pupils are to move, or nothing for a new one."""

    def refresh(self) -> None:
        self.everyone = self.taught.everyone
        self.ids = school_ids.of_class(self.taught.store, self.taught.class_id)
        own = classes.taught_by(self.taught.store, self.taught.me.teacher())
        self.others = [
            each for each in own if each.id != self.taught.class_id and not each.put_away
        ]

    @property
    def pupil(self) -> Member | None:
        return next((each for each in self.everyone if each.person_id == self.person_id), None)

    def slips(self, person_id: str | None = None) -> str:
        return self.taught.visit.route(
            "print/slips", **{"class": self.taught.class_id, "pupil": person_id}
        )

    def open(self, dialog: str = "", person_id: str = "") -> None:
        self.dialog, self.person_id = dialog, person_id
        self.target = ""
        self.importing = ListImport(self.taught, self._done) if dialog == "import" else None
        if dialog == "delete class":
            self.returning = set(members.earlier_places(self.taught.store, self.taught.class_id))

    # One pupil

    def rename(self, form: dict[str, str]) -> None:
        store, class_id = self.taught.store, self.taught.class_id
        kept = self.ids.get(self.person_id)
        before = kept.value if kept else ""
        with store.writing():
            members.rename(store, class_id, self.person_id, form.get("name", ""))
            if form.get("school_id", before) != before:
                ids.enter(store, class_id, self.person_id, form["school_id"])
        self._done(_("Saved."))

    def new_code(self) -> None:
        members.new_code(self.taught.store, self.taught.class_id, self.person_id)
        self.change()

    def remove(self) -> None:
        members.remove(self.taught.store, self.taught.class_id, self.person_id)
        self._done(_("Removed. Their work is kept, and you can let them back in."))

    def readmit(self) -> None:
        members.readmit(self.taught.store, self.taught.class_id, self.person_id)
        self._done(_("They can come in again with their own code."))

    def delete(self) -> None:
        members.delete(self.taught.store, self.taught.class_id, self.person_id)
        self._done(_("Deleted for good."))

    # The class

    def rename_class(self, form: dict[str, str]) -> None:
        classes.rename(self.taught.store, self.taught.class_id, form.get("name", ""))
        self._done(_("Renamed."))

    @property
    def zones(self) -> list[str]:
        return sorted(zone for zone in available_timezones() if "/" in zone or zone == "UTC")

    def set_zone(self, value: str) -> None:
        classes.set_zone(self.taught.store, self.taught.class_id, value)
        self.change()

    def forget_ids(self) -> None:
        school_ids.forget(self.taught.store, self.taught.class_id)
        self._done(_("Deleted for good."))

    def move(self, form: dict[str, str]) -> None:
        taught = self.taught
        people = set(form.get("pupils", "").split(","))
        with taught.store.writing():
            if form.get("class"):
                other = next((each for each in self.others if each.id == form["class"]), None)
                if other is None:
                    raise BadInput(_("There is no such class among yours."))
            else:
                other = taught.me.make_class(form.get("name", ""), taught.school_class.zone)
            moved = moving.move(taught.store, taught.class_id, other.id, people)
            if moved == len(taught.pupils):
                moving.put_away(taught.store, taught.class_id)
        self._done(
            ngettext(
                "{count} pupil is now in {name}.",
                "{count} pupils are now in {name}.",
                moved,
                name=other.name,
            )
        )

    def choose_class(self, value: str) -> None:
        self.target = value

    def put_away(self) -> None:
        moving.put_away(self.taught.store, self.taught.class_id)
        self.open()
        self.change()

    def delete_class(self) -> None:
        members.delete_class(self.taught.store, self.taught.class_id)
        self.taught.go("join")

    def _done(self, notice: str) -> None:
        self.open()
        self.notify(notice)
        self.change()
