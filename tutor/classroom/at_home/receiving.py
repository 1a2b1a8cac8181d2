"""Taking hand-ins into a class. A code brings only answers: they are marked again here."""

import time
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from tutor.classroom import assignments
from tutor.classroom.at_home import codes, link
from tutor.classroom.at_home.codes import HandIn
from tutor.errors import BadInput
from tutor.language import _, ngettext
from tutor.store.classroom import assigned_work, classes, hand_ins, members
from tutor.store.classroom.assigned_work import Assignment
from tutor.store.classroom.classes import SchoolClass
from tutor.store.classroom.hand_ins import Received
from tutor.store.classroom.members import Member
from tutor.store.database import Store
from tutor.store.people import answers, attempts

_FROM_HOME = "from_home"
"""In the details of an attempt that a code brought."""


class Result(Enum):
    ADDED = auto()
    REPEATED = auto()
    REFUSED = auto()


class Receipt(NamedTuple):
    result: Result
    says: str
    hand_in: HandIn | None = None
    work: Assignment | None = None
    """Set if the code is for this class, so that it could be given to any of its pupils."""
    pupil: Member | None = None
    place: str = ""
    """Where the code stood, for one that cannot be told by its pupil."""


def receive(store: Store, school_class: SchoolClass, text: str) -> list[Receipt]:
    """A receipt for each code in the text. Each is added whole, or changes nothing."""
    receipts = []
    for found in codes.find(text):
        try:
            hand_in = found.read()
            receipt = _take(store, hand_in, _work_of(store, school_class, hand_in))
        except BadInput as fault:
            receipt = Receipt(Result.REFUSED, str(fault))
        place = _("Line {line}: {code}…", line=found.line, code=found.beginning)
        receipts.append(receipt._replace(place=place))
    return receipts


def give(store: Store, receipt: Receipt, pupil: Member) -> Receipt:
    """Gives a code to a pupil who typed the wrong number. Whoever had it loses it."""
    hand_in, work = receipt.hand_in, receipt.work
    assert hand_in and work
    with store.writing():
        for received in hand_ins.of_class(store, work.class_id):
            if received.code == hand_in.code:
                take_back(store, work, received.person_id)
        given = _take(store, hand_in, work, pupil)
        if given.result is not Result.ADDED:
            raise BadInput(given.says, place=pupil.name)
    return given


def take_back(store: Store, work: Assignment, person_id: str) -> None:
    """Undo a hand-in. The answers that the pupil gave in class stay."""
    with store.writing():
        for received in hand_ins.of_class(store, work.class_id):
            if (received.person_id, received.work_id) == (person_id, work.id):
                hand_ins.delete(store, received)
        made = attempts.of_person(store, person_id, context=work.context)
        brought = {attempt.exercise for attempt in made if _FROM_HOME in attempt.details}
        attempts.delete(
            store, person_id, [attempt for attempt in made if attempt.exercise in brought]
        )


def _work_of(store: Store, school_class: SchoolClass, hand_in: HandIn) -> Assignment:
    for each in classes.taught_by(store, school_class.teacher_id):
        for work in assigned_work.of_class(store, each.id):
            if link.tag_of(work) != hand_in.tag:
                continue
            if each.id == school_class.id:
                return work
            raise BadInput(_("It is for your class {name}. Add it there.", name=each.name))
    if school_class.id.startswith(hand_in.tag[: link.CLASS_TAG]):
        raise BadInput(_("Its assignment has been deleted."))
    raise BadInput(_("It is for another class."))


def _take(store: Store, hand_in: HandIn, work: Assignment, pupil: Member | None = None) -> Receipt:
    everyone = members.of_class(store, work.class_id, removed=True)
    pupil = pupil or next((member for member in everyone if member.number == hand_in.number), None)

    def receipt(result: Result, says: str, whose: Member | None = pupil) -> Receipt:
        return Receipt(result, says, hand_in, work, whose)

    code = hand_in.code
    earlier = [
        received
        for received in hand_ins.of_class(store, work.class_id)
        if received.work_id == work.id
    ]
    same = next((received for received in earlier if received.code == code), None)
    if same:
        owner = next((member for member in everyone if member.person_id == same.person_id), None)
        return receipt(Result.REPEATED, _("This code has been added already."), owner)
    if pupil is None:
        says = _("Nobody in this class has the number {number}.", number=hand_in.number)
        return receipt(Result.REFUSED, says)
    if pupil.removed and not pupil.moved:
        return receipt(Result.REFUSED, _("This pupil has been removed from the class."))
    if any(received.person_id == pupil.person_id for received in earlier):
        says = _(
            "A different code has been added for this pupil, and that one counts. "
            "Either they did the work twice, or someone typed the wrong number."
        )
        return receipt(Result.REFUSED, says)
    if assignments.progress_of(store, pupil.person_id, work).finished:
        return receipt(Result.REFUSED, _("This pupil finished it in class, and that counts."))
    return receipt(Result.ADDED, _add(store, hand_in, work, pupil))


def _add(store: Store, hand_in: HandIn, work: Assignment, pupil: Member) -> str:
    """Marks and saves a hand-in's answers, and says in words what came of it."""
    variant = assignments.variant_at_home(work, hand_in.number)
    # A device's clock may be anywhere.
    at = min(max(60 * hand_in.minute, work.created), time.time())
    marked = [
        answers.attempt_at(
            work.context, 0, 0, exercise, exercise.judge(answer), 0, {_FROM_HOME: True}
        )
        for exercise, answer in zip(variant.exercises, hand_in.answers(variant), strict=True)
    ]
    with store.writing():
        in_class = assignments.progress_of(store, pupil.person_id, work).answered
        hand_ins.add(store, Received(work.class_id, pupil.person_id, work.id, hand_in.code))
        for attempt in marked:
            # A first answer from class has the same key, and so it stands.
            attempts.record(store, pupil.person_id, replace(attempt, at=at))
        got = assignments.progress_of(store, pupil.person_id, work)
    said = [_("{right} of {asked} right first time.", right=got.right, asked=got.size)]
    if got.typed is not None:
        said.append(_("The mark that you typed still counts: {mark}.", mark=got.mark.in_full))
    if got.is_late:
        said.append(_("It was finished late."))
    if in_class:
        said.append(
            ngettext(
                "{count} answer had been given in class, and that one counts.",
                "{count} answers had been given in class, and those count.",
                in_class,
            )
        )
    return " ".join(said)
