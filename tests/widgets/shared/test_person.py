import pytest

from tests.widgets.screens import arriving
from tutor.errors import BadInput
from tutor.store.classroom import classes, members
from tutor.store.identity import Identity, Kind
from tutor.store.people import documents
from widgets.shared import person
from widgets.shared.autosave import Autosave
from widgets.shared.page import Page


def current():
    return person.at(arriving())


def test_a_chosen_profile_is_there_on_the_next_visit():
    first = current()
    ada = first.add_profile("Ada").person
    assert current().person == ada
    first.switch(first.person.id)
    assert current().person == first.person
    assert current().delete_profile(first.person.id).profiles() == [ada]


def test_two_profiles_cannot_share_a_name():
    me = current().add_profile("Ada")
    with pytest.raises(BadInput, match="is called ada"):
        me.add_profile("ada")
    with pytest.raises(BadInput, match="is called ADA"):
        me.add_profile("Bo").rename_profile("ADA")
    assert me.rename_profile("ADA").person.name == "ADA"


def test_a_pupil_has_no_way_to_profiles_or_classes(monkeypatch):
    owner = current()
    pupil = members.join(owner.store, classes.create(owner.store, owner.teacher(), "7B").id, "Bo")
    for name, value in Identity(Kind.PUPIL, pupil.person_id, teaches=False).environment().items():
        monkeypatch.setenv(name, value)
    me = current()
    assert (me.person.name, me.profiles()) == ("Bo", [])
    for forbidden in (
        me.teacher,
        lambda: me.switch(owner.person.id),
        lambda: me.delete_profile(owner.person.id),
        lambda: me.add_profile("Eve"),
        lambda: me.rename_profile("Eve"),
    ):
        with pytest.raises(BadInput):
            forbidden()


def test_a_page_goes_on_saving_as_its_own_profile_after_a_switch_elsewhere():
    first, autosave = current(), Autosave(Page(arriving(), "Notes"), "note")
    autosave.save({"n": 1})
    other = first.add_profile("Ada")
    autosave.save({"n": 2})
    assert documents.load(first.store, first.person.id, "note", autosave.name).body == {"n": 2}
    assert documents.listing(other.store, other.person.id, "note") == []
