"""The pupils: importing a list, and renaming, removing and deleting."""

from zoneinfo import available_timezones

from tutor.classroom.roster import Roster, read_roster, told_apart
from tutor.errors import BadInput
from tutor.language import _, ngettext
from tutor.store.classroom import classes, members
from tutor.store.classroom.members import Member
from widgets.apps.classroom.teaching.panel import Panel, TaughtClass
from widgets.shared import visit
from widgets.shared.encoding_choice import EncodingChoice
from widgets.ui.part import Upload


class ClassList(Panel):
    def __init__(self, taught: TaughtClass) -> None:
        super().__init__(taught)
        self.everyone: list[Member] = []
        self.dialog = ""
        self.person_id = ""
        self.pasted = ""
        self.preview: Roster | None = None
        self.encoding = EncodingChoice(self._read)

    def refresh(self) -> None:
        self.everyone = members.of_class(self.taught.store, self.taught.class_id, removed=True)

    @property
    def pupil(self) -> Member | None:
        return next((each for each in self.everyone if each.person_id == self.person_id), None)

    def slips(self, person_id: str | None = None) -> str:
        return visit.route("print/slips", **{"class": self.taught.class_id, "pupil": person_id})

    def open(self, dialog: str = "", person_id: str = "") -> None:
        self.dialog, self.person_id, self.preview = dialog, person_id, None
        self.encoding.close()

    # A class list

    def paste(self, form: dict[str, str]) -> None:
        self.pasted = form.get("names", "")
        self.encoding.close()
        self.preview = read_roster(self.pasted)

    def upload(self, upload: Upload) -> None:
        self.encoding.open(upload)

    def _read(self, upload: Upload, encoding: str | None) -> bool:
        self.preview = None
        self.preview = read_roster(upload.data, encoding)
        return self.preview.ambiguous

    @property
    def candidates(self) -> list[tuple[str, bool]]:
        """Each name of the preview, and whether it is new, so a list imported twice adds nobody."""
        known = {pupil.name.casefold() for pupil in self.everyone}
        names = told_apart(self.preview.names if self.preview else ())
        return [(name, name.casefold() not in known) for name in names]

    def enrol(self, form: dict[str, str]) -> None:
        ticked = [name for n, (name, _is_new) in enumerate(self.candidates) if form.get(str(n))]
        if not ticked:
            raise BadInput(_("Tick at least one name."))
        names = told_apart(ticked, (pupil.name for pupil in self.everyone))
        members.enrol(self.taught.store, self.taught.class_id, names)
        self.pasted = ""
        self._done(
            ngettext(
                "Added {count}. Print the code slip, so that they can get in.",
                "Added {count}. Print the code slips, so that each can get in.",
                len(ticked),
            )
        )

    # One pupil

    def rename(self, form: dict[str, str]) -> None:
        members.rename(
            self.taught.store, self.taught.class_id, self.person_id, form.get("name", "")
        )
        self._done(_("Renamed."))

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

    def delete_class(self) -> None:
        members.delete_class(self.taught.store, self.taught.class_id)
        self.taught.go("join")

    def _done(self, notice: str) -> None:
        self.open()
        self.notify(notice)
        self.change()
