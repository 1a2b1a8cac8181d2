"""Looking a message up in the language in use, and filling in its values."""

import gettext
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache

from markupsafe import Markup, escape

from tutor.language.choice import PSEUDO, current
from tutor.language.known import CATALOGUES, described
from tutor.language.pseudo import PseudoTranslations

_AGREEING = re.compile(r"\{(\w+):([^{}]*\|[^{}]*)\}")


SecondPerson = Mapping[str, Mapping[str, Callable[..., str]]]
"""By a value's name and then by a message: the same sentence with that value as "you"."""


class You(str):
    """The reader's own name. A message that is given it is said in the second person."""

    __slots__ = ("sentences",)
    sentences: tuple[SecondPerson, ...]

    def __new__(cls, *sentences: SecondPerson) -> "You":
        name = super().__new__(cls, pgettext("a player's name", "You"))
        name.sentences = sentences
        return name

    def __reduce__(self) -> tuple[object, ...]:
        return str, (str(self),)


def _(message: str, /, **values: object) -> str:
    return _to_you(message, values) or _fill(_catalogue(current()).gettext(message), values)


def ngettext(one: str, other: str, count: int, /, **values: object) -> str:
    """The form that suits the count, which the message may name as `{count}`."""
    values = {"count": count, **values}
    return _to_you(one, values) or _fill(_catalogue(current()).ngettext(one, other, count), values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    return _fill(_catalogue(current()).pgettext(context, message), values)


def translated(text: str) -> str:
    """Text from one of the tutor's own data files. Never pass it what a user wrote."""
    return _catalogue(current()).gettext(text) if text else ""


@dataclass(frozen=True)
class Phrase:
    """A message that is translated each time it is shown. Call it to fill in its values."""

    english: str

    def __call__(self, **values: object) -> str:
        return _to_you(self.english, values) or _fill(translated(self.english), values)

    def __str__(self) -> str:
        return translated(self.english)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __bool__(self) -> bool:
        return bool(self.english)


Words = str | Phrase
"""Text that is ready to show once `str` has been applied to it."""


def phrase(message: str, /) -> Phrase:
    """Marks a literal for extraction."""
    return Phrase(message)


def _to_you(message: str, values: dict[str, object]) -> str:
    """The message in the second person, if one of its values is `You` and it has such a form."""
    for name, value in values.items():
        if type(value) is You:
            for sentences in value.sentences:
                if message in sentences.get(name, ()):
                    return sentences[name][message](**values)
    return ""


def _fill(text: str, values: dict[str, object]) -> str:
    if "|" in text:
        text = _AGREEING.sub(lambda found: _agree(values[found[1]], found[2].split("|")), text)
    if any(isinstance(value, Markup) for value in values.values()):
        return escape(text).format(**values)
    return text.format(**values) if values else text


def _agree(name: object, forms: list[str]) -> str:
    """In a translation, `{card:el |la |}` is the form for that card's gender.

    The last form is for a name of no known gender, such as one from a user's deck, or a list.
    """
    genders = zip(described(current()).genders, forms, strict=False)
    return next((form for names, form in genders if str(name) in names), forms[-1])


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == PSEUDO:
        return PseudoTranslations()
    return gettext.translation("messages", CATALOGUES, [language], fallback=True)
