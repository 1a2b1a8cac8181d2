"""The rules that a user may change, described so that a form can offer them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from tutor.errors import BadInput
from tutor.language import Words, _, pgettext


@dataclass(frozen=True)
class Option:
    """One key of a record's `options`, and how a person reads and types its value."""

    name: str
    rule: str
    label: Words
    parse: Callable[[str], Any] = str
    """From typed text to the record's value. Raises `BadInput`."""
    show: Callable[[Any], str] = str
    choices: Mapping[str, Words] = field(default_factory=dict)
    """Each allowed text with its label. With none, the value is typed freely."""
    hint: Words = ""
    worth_trying: Sequence[object] = ()
    """Values for a sweep to start from, where there are no `choices`."""

    def in_words(self, value: object) -> str:
        """A record's value as a person reads it."""
        text = self.show(value)
        return str(self.choices.get(text, text)) or pgettext("an option's value", "none")


def option_fault(name: str, fault: BadInput) -> BadInput:
    """The same fault, placed in an option."""
    placed = fault.within(_('Option "{name}"', name=name[:40]))
    placed.option = name
    return placed


@contextmanager
def about_option(name: str) -> Iterator[None]:
    """Places any fault inside in an option."""
    try:
        yield
    except BadInput as fault:
        raise option_fault(name, fault) from None
