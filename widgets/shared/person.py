"""Who is at this page, and their store: under our server, plain Voila or JupyterLab."""

from dataclasses import dataclass, replace

from tutor.errors import BadInput
from tutor.language import _
from tutor.store import identity
from tutor.store.database import Store, shared
from tutor.store.identity import Kind
from tutor.store.people import persons
from tutor.store.people.persons import Person
from widgets.shared import visit

_LEARNER = "learner"


@dataclass(frozen=True)
class Me:
    store: Store
    person: Person
    """Whose attempts and documents these are."""
    teacher_id: str | None
    """Whose classes these are. None for a pupil."""
    local: bool
    """Whether this is the computer's owner, who may switch between its profiles."""
    join_url: str
    """The join page as pupils reach it, to which `?code=` may be added. Empty if they cannot."""

    def teacher(self) -> str:
        if self.teacher_id is None:
            raise BadInput(_("This page is for teachers."))
        return self.teacher_id

    def profiles(self) -> list[Person]:
        return persons.profiles(self.store) if self.local else []

    def switch(self, person_id: str) -> "Me":
        """Go on as another profile. Pages that are opened from now on do so too."""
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

    @property
    def in_address(self) -> dict[str, str]:
        """What a page keeps in its address, so that after a reload it is still this profile's."""
        return {_LEARNER: self.person.id} if self.local else {}

    def _as(self, person_id: str | None) -> "Me":
        found = (profile for profile in self.profiles() if profile.id == person_id)
        return replace(self, person=next(found, self.person))

    def _profile(self, person_id: str) -> str:
        if all(profile.id != person_id for profile in self.profiles()):
            raise BadInput(_("There is no such profile on this computer."))
        return person_id


def current() -> Me:
    """Raises `StoreError` if the store cannot be used. Nothing of that is kept: just call again."""
    store = shared()
    who = identity.from_environment()
    if who is None or who.kind is Kind.TEACHER:
        # Without our server there is no sign-in: whoever runs a notebook owns the data folder.
        join_url = who.join_url if who else ""
        latest = Me(store, persons.profiles(store)[0], persons.teacher(store).id, True, join_url)
        asked = visit.query().get(_LEARNER)
        return latest._as(asked) if asked else latest
    person = (persons.hub_user if who.kind is Kind.HUB else persons.get)(store, who.key)
    if person is None:
        raise BadInput(_("Your name has been deleted. Join your class again."))
    return Me(store, person, person.id if who.teaches else None, False, who.join_url)
