"""People, classes and sign-ins."""

import pytest
import sqlalchemy as sa
from hypothesis import given
from hypothesis import strategies as st

from tests.store.writers import attempt
from tutor.errors import BadInput
from tutor.store import names
from tutor.store.classroom import classes, members
from tutor.store.people import attempts, documents, persons, sign_ins
from tutor.store.schema import METADATA


@pytest.fixture
def room(store):
    return classes.create(store, persons.teacher(store).id, "7B")


def everything(store):
    with store.reading() as connection:
        return repr([connection.execute(sa.select(t)).all() for t in METADATA.tables.values()])


@given(st.text(st.characters(), max_size=120))
def test_any_typed_name_is_cleaned_or_refused(typed):
    try:
        name = names.clean(typed)
    except BadInput:
        return
    assert names.clean(name) == name and b"\0" not in name.encode()


def test_codes_are_read_however_they_are_typed(store, room):
    pupil = members.join(store, room.id, "Ada")
    for retype in (str.lower, lambda code: code.replace("-", ""), lambda code: " ".join(code)):
        assert classes.with_code(store, retype(room.code)) == room
        assert members.with_code(store, retype(pupil.code)) == pupil
    for wrong in ("", "%", "\0", "' OR 1=1 --", room.code[:-1]):
        assert classes.with_code(store, wrong) is members.with_code(store, wrong) is None


def test_a_teacher_has_only_their_own_classes(store, room):
    other = persons.hub_user(store, "other")
    assert classes.owned(store, room.teacher_id, room.id) == room
    assert classes.taught_by(store, other.id) == []
    with pytest.raises(BadInput, match="no such class"):
        classes.owned(store, other.id, room.id)


def test_a_pupil_cannot_be_changed_through_another_class(store, room):
    ada = members.join(store, room.id, "Ada")
    other = classes.create(store, persons.hub_user(store, "other").id, "8C")
    for change in (members.new_code, members.remove, lambda *who: members.rename(*who, "Eve")):
        with pytest.raises(BadInput, match="not in this class"):
            change(store, other.id, ada.person_id)
    members.delete(store, other.id, ada.person_id)
    assert members.of_class(store, room.id) == [ada]


def test_a_nickname_cannot_take_over_someone_elses(store, room):
    members.join(store, room.id, "Zoë")
    with pytest.raises(BadInput, match="has that name"):
        members.join(store, room.id, " ZOE\u0308\u200b ")


def test_a_closed_class_takes_no_newcomer(store, room):
    classes.set_open(store, room.id, False)
    with pytest.raises(BadInput, match="closed"):
        members.join(store, room.id, "Ada")


def test_a_class_list_goes_in_whole_or_not_at_all(store, room):
    for pupils, why in [(["Ada", "x" * 101], "100 characters"), (["Ada"] * 1001, "1,000 pupils")]:
        with pytest.raises(BadInput, match=why):
            members.enrol(store, room.id, pupils)
    members.enrol(store, room.id, ["Sam", "Sam"])
    assert len({member.code for member in members.of_class(store, room.id)}) == 2


def test_a_new_code_ends_the_old_one_and_its_sign_ins(store, room):
    ada = members.join(store, room.id, "Ada")
    token = sign_ins.begin(store, ada.person_id)
    code = members.new_code(store, room.id, ada.person_id)
    assert members.with_code(store, ada.code) is sign_ins.who(store, token) is None
    assert members.with_code(store, code).person_id == ada.person_id


def test_a_removed_pupil_is_kept_out_until_readmitted(store, room):
    ada = members.join(store, room.id, "ada", persons.hub_user(store, "ada").id)
    members.remove(store, room.id, ada.person_id)
    assert members.with_code(store, ada.code) is None
    assert members.of_class(store, room.id) == classes.joined(store, ada.person_id) == []
    with pytest.raises(BadInput, match="taken out"):
        members.join(store, room.id, "Another name", ada.person_id)
    members.readmit(store, room.id, ada.person_id)
    assert classes.joined(store, ada.person_id) == [room]


def test_deleting_a_class_leaves_no_row_of_it(store):
    teacher = persons.teacher(store)
    before = everything(store)
    room = classes.create(store, teacher.id, "7B")
    ada, bo = members.enrol(store, room.id, ["Ada", "Bo"])
    members.remove(store, room.id, bo.person_id)
    sign_ins.begin(store, ada.person_id)
    attempts.record(store, ada.person_id, attempt("k"))
    documents.save(store, ada.person_id, "study", "Mine", {}, 0)
    members.delete_class(store, room.id)
    assert everything(store) == before


def test_a_hub_user_outlives_one_of_their_classes(store, room):
    ada, colleague = persons.hub_user(store, "ada"), persons.hub_user(store, "colleague")
    other = classes.create(store, colleague.id, "8C")
    for class_id, person in [(room.id, ada), (other.id, ada), (room.id, colleague)]:
        members.join(store, class_id, person.name, person.id)
    members.delete_class(store, room.id)
    assert classes.joined(store, ada.id) == classes.taught_by(store, colleague.id) == [other]


def test_a_ticket_works_once_and_is_no_cookie(store):
    teacher = persons.teacher(store)
    ticket = sign_ins.new_ticket(store, teacher.id)
    assert sign_ins.who(store, ticket) is None
    token = sign_ins.redeem(store, ticket.lower())
    assert sign_ins.who(store, token) == teacher
    assert sign_ins.redeem(store, ticket) is None
    assert token not in everything(store)


def test_sign_ins_expire(store, monkeypatch):
    monkeypatch.setattr(sign_ins, "LIFETIME", -1)
    monkeypatch.setattr(sign_ins, "TICKET_LIFETIME", -1)
    teacher = persons.teacher(store)
    assert sign_ins.who(store, sign_ins.begin(store, teacher.id)) is None
    assert sign_ins.redeem(store, sign_ins.new_ticket(store, teacher.id)) is None
