"""The names that players give themselves, which the explanations then use."""

import re
import unicodedata
from collections.abc import Sequence

from tutor.engine.second_person import SENTENCES
from tutor.errors import BadInput
from tutor.language import SecondPerson, You, _, pgettext

LONGEST = 16
YOU = "You"
"""The name of someone who plays alone against computers, in every language."""
_JOINING = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
"""Unseen signs that shape the letters around them, as in Persian names, emoji and flags."""


def read_names(value: object, usual: Sequence[str]) -> tuple[str, ...]:
    """A name for each seat from the first. A seat with "" or none keeps its `usual` name."""
    if not isinstance(value, list | tuple) or len(value) > len(usual):
        raise BadInput(_("This should list up to {most} names.", most=len(usual)))
    names = [_cleaned(name) for name in value]
    shown = [(name or usual[seat]).casefold() for seat, name in enumerate(names)]
    if len(set(shown)) < len(shown):
        raise BadInput(_("Two players have the same name. Change one."))
    while names and not names[-1]:
        names.pop()
    return tuple(names)


def name_at(names: Sequence[str], seat: int) -> str:
    return names[seat] if seat < len(names) else ""


def shown_name(names: Sequence[str], seat: int, sentences: SecondPerson) -> str:
    """A seat's given name for a sentence. `sentences` are the game's own that speak to "you"."""
    name = name_at(names, seat)
    return You(sentences, SENTENCES) if name == YOU else name


def in_a_list(name: str) -> str:
    """A name as it stands among others, inside a sentence."""
    return pgettext("a player, inside a sentence", "you") if isinstance(name, You) else name


def _cleaned(typed: object) -> str:
    if not isinstance(typed, str):
        raise BadInput(_("This should be text, in quotes."))
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    name = "".join(sign for sign in spaced if sign.isprintable() or _JOINING.match(sign))
    name = name.strip(" \u200c\u200d")
    if len(name) > LONGEST:
        raise BadInput(_("A name can have at most {most} characters.", most=LONGEST))
    return name
