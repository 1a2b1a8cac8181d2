"""Who is at this page, and their store: under our server, plain Voila or JupyterLab."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from tutor.errors import BadInput
from tutor.language import _
from tutor.store.database import Store, shared
from tutor.store.identity import Kind
from tutor.store.people import persons, sign_ins
from tutor.store.people.persons import Person
from widgets.shared.visit import SomeoneElsesTab, Visit

if TYPE_CHECKING:
    from tutor.store.classroom.classes import SchoolClass


@dataclass(frozen=True)
class Me:
    visit: Visit
    store: Store
    person: Person
    """Whose attempts and documents these are."""
    teacher_id: str | None
    """Whose classes these are. None for a pupil."""
    local: bool
    """Whether this is someone at the computer itself, who may switch between its profiles."""

    @property
    def join_url(self) -> str:
        """The join page as pupils reach it, before any `?code=`. Empty if they cannot."""
        return self.visit.who.join_url if self.visit.who else ""

    def teacher(self) -> str:
        if self.teacher_id is None:
            raise BadInput(_("This page is for teachers."))
        return self.teacher_id

    def make_class(self, name: str, zone: str) -> "SchoolClass":
        """Makes a class. Making the computer's first one signs this browser in as its teacher."""
        from tutor.store.classroom import classes  # Late, as only a teacher's pages need it.

        founder = self.visit.who and self.visit.who.founder
        with self.store.writing():
            if founder and not classes.any_exist(self.store):
                sign_ins.begin_as_founder(self.store, self.teacher(), founder)
            elif founder and not sign_ins.has(self.store, founder):
                raise BadInput(_("There is a class here now. Sign in as the teacher first."))
            return classes.create(self.store, self.teacher(), name, zone)

    def profiles(self) -> list[Person]:
        return persons.profiles(self.store) if self.local else []

    def switch(self, person_id: str) -> "Me":
        """Go on as another profile in this tab, and in those that are opened from now on."""
        persons.choose_profile(self.store, self._profile(person_id))
        return self._as(person_id)

    def add_profile(self, name: str) -> "Me":
        self._profile(self.person.id)
        return self.switch(persons.add_profile(self.store, name).id)

    def rename_profile(self, name: str) -> "Me":
        persons.rename_profile(self.store, self._profile(self.person.id), name)
        return self.switch(self.person.id)

    def delete_profile(self, person_id: str) -> "Me":
        persons.delete(self.store, self._profile(person_id))
        return self._as(self.profiles()[0].id)

    def _as(self, person_id: str) -> "Me":
        self.visit.belong_to(person_id)
        found = (profile for profile in self.profiles() if profile.id == person_id)
        return replace(self, person=next(found))

    def _profile(self, person_id: str) -> str:
        if all(profile.id != person_id for profile in self.profiles()):
            raise BadInput(_("There is no such profile on this computer."))
        return person_id


def at(visit: Visit) -> Me:
    """The person whose tab this is. It stays theirs, whoever is chosen in another tab.

    Raises `StoreError` if the store cannot be used. Nothing of that is kept: just call again.
    """
    me = signed_in(visit)
    if visit.learner not in (None, me.person.id):
        me = _named_profile(me) if me.local else _same_pupil(me)
    if visit.learner != me.person.id:
        visit.belong_to(me.person.id)
    return me


def signed_in(visit: Visit) -> Me:
    """Whoever is signed in, with the latest profile.

    For a teacher's pages, which are the same whichever learner the tab names.
    """
    store = visit.store = shared()
    who = visit.who
    if who is None or who.kind in (Kind.TEACHER, Kind.PROFILE):
        # Without our server there is no sign-in: whoever runs a notebook owns the data folder.
        teacher_id = persons.teacher(store).id if who is None or who.teaches else None
        return Me(visit, store, persons.profiles(store)[0], teacher_id, local=True)
    person = (persons.hub_user if who.kind is Kind.HUB else persons.get)(store, who.key)
    if person is None:
        raise BadInput(_("Your name has been deleted. Join your class again."))
    return Me(visit, store, person, person.id if who.teaches else None, local=False)


def _named_profile(latest: Me) -> Me:
    profiles = latest.profiles()
    for profile in profiles:
        if profile.id == latest.visit.learner:
            return replace(latest, person=profile)
    if len(profiles) == 1 and not latest.person.is_named:
        return latest  # An address from another computer, on one that nobody shares.
    raise SomeoneElsesTab({profile.id: profile.called for profile in profiles})


def _same_pupil(me: Me) -> Me:
    """Refuses a tab that was another pupil's, before this one signed in on the browser."""
    before = persons.get(me.store, me.visit.learner or "")
    if before and before.kind is not Kind.PROFILE:
        raise SomeoneElsesTab({me.person.id: me.person.called})
    return me
