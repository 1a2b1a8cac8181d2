"""Keeps a page's work in the store as it goes, and its name in the address for a reload."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import TypeVar

from tutor.errors import BadInput
from tutor.files import Json
from tutor.language import _
from tutor.store.errors import Outdated
from tutor.store.people import documents
from widgets.shared import person
from widgets.shared.page import Page

T = TypeVar("T")


class Autosave:
    def __init__(self, page: Page, kind: str) -> None:
        self.page, self.kind = page, kind
        self.failed = False
        self.begin()
        # The work belongs to whoever is here now. If the store is away, the first save says so.
        with suppress(BadInput):
            person.at(page.visit)

    @cached_property
    def me(self) -> person.Me:
        return person.at(self.page.visit)

    def begin(self) -> None:
        """Save what follows as a new document."""
        self.name, self.revision = secrets.token_hex(5), 0
        self.page.remember(saved=None)

    def load(self, name: str, read: Callable[[Json], T]) -> T:
        """Go on with a saved document. One that cannot be read is not taken on, so stays whole."""
        me = self.me
        found = documents.load(me.store, me.person.id, self.kind, name)
        if found is None:
            raise BadInput(_("That saved work is not here. It was deleted, or is someone else's."))
        work = read(found.body)
        self.name, self.revision = found.name, found.revision
        self.page.remember(saved=self.name)
        return work

    def save(self, body: Json) -> None:
        """A failure is only reported: the work goes on, and the next save tries again."""
        try:
            try:
                self._save(body)
            except Outdated:
                self.begin()
                self._save(body)
                self.page.notify(
                    _("Another tab changed this too, so yours is now saved as a copy.")
                )
        except BadInput as fault:
            self.failed = True
            self.page.notify(_("Not saved. {reason}", reason=fault))

    def listing(self, most: int | None = None) -> list[documents.Document]:
        """The last changed first."""
        return list(islice(self.saved(), most))

    def saved(self) -> Iterator[documents.Document]:
        """The last changed first, each read only when it is reached."""
        me = self.me
        for entry in documents.listing(me.store, me.person.id, self.kind):
            document = documents.load(me.store, me.person.id, self.kind, entry.name)
            if document:
                yield document

    def delete(self, name: str) -> None:
        me = self.me
        documents.delete(me.store, me.person.id, self.kind, name)

    def withdraw(self) -> None:
        """Deletes this page's document, unless another tab has changed it, and begins anew."""
        me = self.me
        with me.store.writing():
            found = documents.load(me.store, me.person.id, self.kind, self.name)
            if found and found.revision == self.revision:
                self.delete(self.name)
        self.begin()

    def _save(self, body: Json) -> None:
        me = self.me
        self.revision = documents.save(
            me.store, me.person.id, self.kind, self.name, body, self.revision
        )
        self.failed = False
        self.page.remember(saved=self.name, position=None, example=None)
