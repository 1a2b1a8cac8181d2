"""The error that a person may cause, and is meant to read."""

from collections.abc import Iterator
from contextlib import contextmanager

from tutor.language import _


class BadInput(ValueError):
    """Input that cannot be used. The message gives the place, the cause and, if known, the fix."""

    def __init__(
        self, cause: str, *, place: str = "", rule: str | None = None, option: str | None = None
    ) -> None:
        super().__init__(f"{place}: {cause}" if place else cause)
        self.cause = cause
        self.place = place
        self.rule = rule
        self.option = option
        """The name of the game's option that is at fault, if one is."""

    def within(self, place: str) -> "BadInput":
        """The same fault, placed inside something larger, such as a file."""
        whole = f"{place}, {self.place[0].lower()}{self.place[1:]}" if self.place else place
        return BadInput(self.cause, place=whole, rule=self.rule, option=self.option)


@contextmanager
def placed(place: str) -> Iterator[None]:
    """Puts a place before any fault inside."""
    try:
        yield
    except BadInput as fault:
        raise fault.within(place) from None


def asking_to_update(message: str) -> str:
    """Adds this tutor's version to a message about something that a newer one made."""
    from tutor.version import version  # Late, as reading it imports the mail library.

    return _("{message} This is version {version}.", message=message, version=version())
