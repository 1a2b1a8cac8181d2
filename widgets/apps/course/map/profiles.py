"""Who is learning, on a computer that several people share, and their progress as a file."""

import re
from collections.abc import Callable
from datetime import date

from tutor.errors import placed
from tutor.language import _
from tutor.store.people.persons import Person
from widgets.shared.person import Me
from widgets.ui.part import Part, Upload


class Profiles(Part):
    def __init__(self, me: Me, on_change: Callable[[Me], object]) -> None:
        self.who, self.on_change = me, on_change
        self.people: list[Person] = []
        self.is_open = self.deleting = False
        self.loaded = ""

    def open(self) -> None:
        self.people, self.deleting = self.who.profiles(), False
        self.is_open, self.loaded = True, ""

    def close(self) -> None:
        self.is_open = False

    def save(self) -> None:
        from tutor.store.people import progress_file  # Late, as its models take a while to build.

        called = re.findall(r"\w+", self.who.person.called[:30])
        name = "-".join(["olympus", *called, str(date.today())])
        self.download(f"{name}.json", progress_file.write(self.who.store, self.who.person.id))

    def load(self, upload: Upload) -> None:
        from tutor.store.people import progress_file

        me, self.loaded = self.who, ""
        with placed(upload.name):
            new = progress_file.load(me.store, me.person.id, upload.data)
        self.loaded = (
            _(
                "Loaded. New answers: {answers}. New games, studies and decks: {saved}.",
                answers=new.answers,
                saved=new.saved,
            )
            if any(new)
            else _("You have all of that already.")
        )
        self.on_change(me)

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
        self.who, self.is_open = me, False
        self.on_change(me)
