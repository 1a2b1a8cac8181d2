"""A class list changes only the pupils who are in it, and never guesses who a row is."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.classroom import roster
from tutor.classroom.roster import enrolling, ids
from tutor.classroom.roster.layout import Role, guess
from tutor.engine.names import read_names
from tutor.errors import BadInput
from tutor.store.classroom import classes, members, school_ids
from tutor.store.classroom.school_ids import SchoolId
from tutor.store.database import shared
from tutor.store.people import persons


class Class:
    def __init__(self, text=""):
        self.store = shared()
        self.id = classes.create(self.store, persons.teacher(self.store).id, "6B").id
        if text:
            self.add(text)

    def rows(self, text):
        """The first column is the ID."""
        self.layout = guess(roster.read_sheets(text)).with_role(0, Role.ID)
        found = enrolling.candidates(self.store, self.id, self.layout)
        return [row for row in found if row.entry.is_pupil]

    def add(self, text):
        sure = [row for row in self.rows(text) if row.is_wanted and not row.is_doubtful]
        return self.enrol(sure)

    def enrol(self, rows):
        return enrolling.enrol(self.store, self.id, self.layout, rows)

    @property
    def ids(self):
        kept = school_ids.of_class(self.store, self.id)
        pupils = members.of_class(self.store, self.id)
        return {pupil.name: kept.get(pupil.person_id, SchoolId("", "")).value for pupil in pupils}


def test_a_newcomer_under_another_heading_leaves_the_other_ids():
    room = Class("Student ID,Name\n00123,Ana Gil\n00124,Sam Lee")
    room.add("ID,Name\n00126,Nia Newcomer")
    assert room.ids == {"Ana Gil": "00123", "Nia Newcomer": "00126", "Sam Lee": "00124"}


LISTS = st.tuples(
    st.sampled_from(["ID", "Student ID", "Email", "Username"]),
    st.dictionaries(
        st.sampled_from(["Ana Gil", "Sam Lee", "Tom Baker", "Zoë Müller"]),
        st.sampled_from(["1", "001", "2", "3", "a@x.org", "b@x.org", "", "1.2E+16"]),
        min_size=1,
    ),
)


@pytest.mark.thorough
@given(st.lists(LISTS, min_size=2, max_size=4))
def test_no_list_takes_an_id_away_or_touches_a_pupil_who_is_not_in_it(lists):
    room = Class()
    for heading, pupils in lists:
        before = room.ids
        text = "\n".join([f"{heading},Name", *(f"{id_},{name}" for name, id_ in pupils.items())])
        try:
            room.add(text)
        except BadInput:
            assert room.ids == before
        after = room.ids
        assert not [name for name in after if name.endswith(")")]
        for name, value in before.items():
            assert after[name] == value or after[name] == pupils.get(name) != ""


@pytest.mark.parametrize(
    ("first", "again", "kept"),
    [
        ("00417", "417", "00417"),
        ("417", "00417", "00417"),
        ("417", "417.0", "417"),
        ("00417", "4.17E+2", "00417"),
        ("00417", "", "00417"),
        ("s417", "S417", "s417"),
        ("1417", '"1,417"', "1417"),
        ("1417", "1.417", "1417"),
        ("1417", "1 417", "1417"),
        ('"1,417"', "1417", "1417"),
        ("417", "417.00", "417"),
        ("'00417", "00417", "00417"),
        ("######", "417", "417"),
        ("417", "#NUM!", "417"),
        ("1417", "14-17", "14-17"),
    ],
)
def test_another_spelling_of_an_id_is_the_same_pupil(first, again, kept):
    room = Class(f"ID,Name\n{first},José García")
    [row] = room.rows(f"ID,Name\n{again},José García")
    assert not row.is_doubtful and room.enrol([row]) == 0
    assert room.ids == {"José García": kept}


@pytest.mark.parametrize("row", ["999,José García", "417,Ann Day", "00417,Ann Day", ",Jose Garcia"])
def test_a_row_that_may_be_someone_else_is_asked_about(row):
    room = Class("ID,Name\n00417,José García")
    [asked] = room.rows(f"ID,Name\n{row}")
    assert asked.is_doubtful and asked.known.name == "José García"
    assert room.enrol([asked]) == 0 and len(room.ids) == 1


def test_row_numbers_that_shift_rename_nobody():
    room = Class("No,Name\n1,Bo Fox\n2,Cy Day")
    rows = room.rows("No,Name\n1,Al Ash\n2,Bo Fox\n3,Cy Day")
    assert [row.known and row.known.name for row in rows] == [None, "Bo Fox", "Cy Day"]
    room.enrol(rows)
    assert room.ids == {"Al Ash": "1", "Bo Fox": "2", "Cy Day": "3"}


def test_namesakes_keep_their_own_ids_in_any_order():
    room = Class("ID,Name\n1,Sam Lee\n2,Sam Lee")
    assert not [row for row in room.rows("ID,Name\n2,Sam Lee\n1,Sam Lee") if row.is_wanted]
    room.add("ID,Name\n1,Sam Lee\n2,Sam Lee\n3,Sam Lee")
    assert room.ids == {"Sam Lee": "1", "Sam Lee (2)": "2", "Sam Lee (3)": "3"}


def test_a_pupil_with_no_id_is_not_given_a_namesakes():
    room = Class("ID,Name\n,Sam Lee\n3,Al Ash")
    first, _second = room.rows("ID,Name\n2,Sam Lee\n1,Sam Lee")
    assert first.is_doubtful and first.known.name == "Sam Lee"


def test_two_pupils_never_share_an_id():
    room = Class("ID,Name\n7,Ana Gil\n,Bo Fox")
    [asked] = room.rows("ID,Name\n7,Cy Day")
    with pytest.raises(BadInput, match="Ana Gil has the ID 7"):
        room.enrol([asked.as_newcomer()])
    bo = members.of_class(room.store, room.id)[1]
    with pytest.raises(BadInput, match="Ana Gil has the ID 7"):
        ids.enter(room.store, room.id, bo.person_id, " 7 ")
    assert room.ids == {"Ana Gil": "7", "Bo Fox": ""}


def test_a_ruined_id_is_not_kept_and_the_teacher_is_told():
    room = Class()
    rows = room.rows("ID,Name\n1.23457E+16,Ana Gil\n1.23457E+16,Bo Fox\n12E4,Cy Day")
    [note] = roster.doubts(room.layout, [row.entry for row in rows])
    assert "shortened" in note and "Ana Gil and Bo Fox." in note
    room.enrol(rows)
    assert room.ids == {"Ana Gil": "", "Bo Fox": "", "Cy Day": "12E4"}


@pytest.mark.parametrize("name", ["علی\u200cرضا احمدی", "Ana 👩\u200d🚀"])
def test_a_name_keeps_its_joiners(name):
    assert list(Class(f"ID,Name\n1,{name}").ids) == [name]
    assert read_names([name], ["A"]) == (name,)
