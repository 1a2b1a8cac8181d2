"""Who is learning, on a computer that several people share."""

from collections.abc import Callable

from tutor.store.people.persons import Person
from widgets.shared.person import Me
from widgets.ui.part import Part


class Profiles(Part):
    def __init__(self, me: Me, on_change: Callable[[Me], object]) -> None:
        self.who, self.on_change = me, on_change
        self.people: list[Person] = []
        """Empty while the dialog is closed."""
        self.deleting = False

    def open(self) -> None:
        self.people, self.deleting = self.who.profiles(), False

    def close(self) -> None:
        self.people = []

    def switch(self, number: int) -> None:
        self._become(self.who.switch(self.people[number].id))

    def name(self, form: dict[str, str]) -> None:
        change = self.who.rename_profile if form.get("as") == "rename" else self.who.add_profile
        self._become(change(form.get("name", "")))

    def delete(self) -> None:
        if self.deleting:
            self._become(self.who.delete_profile(self.who.person.id))
        self.deleting = True

    def _become(self, me: Me) -> None:
        self.who, self.people = me, []
        self.on_change(me)
