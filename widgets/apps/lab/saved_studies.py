"""Someone's saved studies, to open or delete."""

import datetime
from collections.abc import Callable

from tutor.language import date
from tutor.store.people.documents import Document
from widgets.shared.autosave import Autosave
from widgets.ui.part import Part


class SavedStudies(Part):
    def __init__(self, autosave: Autosave, on_resume: Callable[[str], object]) -> None:
        self.autosave, self.on_resume = autosave, on_resume
        self.studies = autosave.listing()

    def resume(self, name: str) -> None:
        self.on_resume(name)

    def forget(self, name: str) -> None:
        self.autosave.delete(name)
        if name == self.autosave.name:
            self.autosave.begin()
        self.studies = [found for found in self.studies if found.name != name]

    @staticmethod
    def day(found: Document) -> str:
        return date(datetime.date.fromtimestamp(found.saved), "yMMMd")
