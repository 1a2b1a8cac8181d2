"""The names that players give themselves, which the explanations then use."""

import re
import unicodedata
from collections.abc import Sequence

from tutor.errors import BadInput
from tutor.language import _

LONGEST = 16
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


def _cleaned(typed: object) -> str:
    if not isinstance(typed, str):
        raise BadInput(_("This should be text, in quotes."))
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    name = "".join(sign for sign in spaced if sign.isprintable() or _JOINING.match(sign))
    name = name.strip(" \u200c\u200d")
    if len(name) > LONGEST:
        raise BadInput(_("A name can have at most {most} characters.", most=LONGEST))
    return name
