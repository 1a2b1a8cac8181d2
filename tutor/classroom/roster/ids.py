"""What kind of ID a school knows a pupil by, and when two spellings are one ID."""

import re
from collections import Counter
from collections.abc import Iterable
from enum import Enum, auto

from tutor.classroom.roster.cells import is_no_value
from tutor.errors import BadInput
from tutor.files import sheets
from tutor.language import _
from tutor.store.classroom import members, school_ids
from tutor.store.classroom.school_ids import SchoolId
from tutor.store.database import Store

CANVAS_ID = "Canvas ID"
"""Stands for the heading "ID" in a list from Canvas, where it is Canvas's own number."""

_SHORTENED = re.compile(r"(?i)\d([.,]\d+e\+?|e\+)\d+")
_AS_NUMBER = re.compile(r"(?P<digits>\d+|[1-9]\d{0,2}(,\d{3})+)(\.00?)?")
_IN_THOUSANDS = re.compile(r"[1-9]\d{0,2}([. ]\d{3})+")
_USER_NAME = re.compile(r"login|logon|user ?name|usuario|benutzername|utilisateur|^user$")


class IdKind(Enum):
    NUMBER = auto()
    """The school's own, which may have letters in it."""
    EMAIL = auto()
    USER_NAME = auto()
    CANVAS = auto()


def kind_of(school_id: SchoolId) -> IdKind:
    heading = " ".join(sheets.words(school_id.heading))
    if school_id.heading == CANVAS_ID:
        return IdKind.CANVAS
    if heading in ("sis user id", "sis id", "id number", "idnumber"):
        return IdKind.NUMBER
    if _USER_NAME.search(heading) and not re.search(r"\bid (de|do)\b", heading):
        return IdKind.USER_NAME
    return IdKind.EMAIL if "@" in school_id.value else IdKind.NUMBER


def is_ruined(value: str) -> bool:
    """Whether a spreadsheet has cut a long number to a few digits, as in 1.23457E+16."""
    return bool(_SHORTENED.fullmatch(value))


def read(cell: str) -> str:
    """Returns the ID in a cell, or nothing. Exports write 1417 as 1417.0, 1,417 or '1417 too."""
    if is_ruined(cell) or is_no_value(cell):
        return ""
    as_number = _AS_NUMBER.fullmatch(cell)
    return as_number["digits"].replace(",", "") if as_number else cell.removeprefix("'")


def is_fuller(value: str, kept: str) -> bool:
    """Whether this spelling of an ID has what a spreadsheet dropped from the other, such as zeros.

    Marks between thousands are what a spreadsheet adds, and a school's system would refuse them.
    """
    return len(value) > len(kept) and not _IN_THOUSANDS.fullmatch(value)


def loosely(value: str) -> str:
    """Leaves out what a spreadsheet may add or drop: 00417 and 417 are alike."""
    if "@" in value:
        return value.casefold()
    return re.sub(r"[\s,.\-/]", "", value.casefold()).lstrip("0") or value


def usual_heading(kept: Iterable[SchoolId], value: str) -> str:
    """Returns the heading of most of the class's IDs that look like this one."""
    alike = Counter(other.heading for other in kept if ("@" in other.value) == ("@" in value))
    return max(alike, key=alike.__getitem__, default="")


def enter(store: Store, class_id: str, person_id: str, typed: str) -> None:
    """Gives a pupil the ID that their teacher typed. With nothing typed, they have none."""
    value = sheets.clean(" ".join(typed.split()))
    if len(value) > school_ids.MAX_LENGTH:
        most = school_ids.MAX_LENGTH
        raise BadInput(_("This can have at most {max_length} characters.", max_length=most))
    if is_ruined(value):
        raise BadInput(_("A spreadsheet has shortened this number. Type all its digits."))
    with store.writing():
        if not value:
            school_ids.remove(store, class_id, person_id)
            return
        heading = usual_heading(school_ids.of_class(store, class_id).values(), value)
        school_ids.keep(store, class_id, person_id, SchoolId(heading, value))
        check_unshared(store, class_id, [person_id])


def check_unshared(store: Store, class_id: str, people: Iterable[str]) -> None:
    """Refuses an ID of these pupils that another has, who would get their marks."""
    kept = school_ids.of_class(store, class_id)
    holders = Counter((kind_of(each), each.value.casefold()) for each in kept.values())
    for person_id in people:
        own = kept[person_id]
        if holders[kind_of(own), own.value.casefold()] > 1:
            other = next(
                pupil
                for pupil in members.of_class(store, class_id, removed=True)
                if pupil.person_id in kept.keys() - {person_id}
                and kept[pupil.person_id].value.casefold() == own.value.casefold()
            )
            raise BadInput(
                _(
                    "{name} has the ID {id} already. Change that one first.",
                    name=other.name,
                    id=own.value,
                )
            )
