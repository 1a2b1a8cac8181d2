"""The languages that the tutor speaks. Each but English is a folder of `catalogues`."""

import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tutor.language.choice import ENGLISH, PSEUDO

CATALOGUES = Path(__file__).with_name("catalogues")


class SoundChange(NamedTuple):
    """The word that stands for a list's "and" or "or" before some sounds."""

    joint: str
    before: str
    """A regular expression for the start of the last item."""
    word: str


class Language(NamedTuple):
    """A folder's `language.toml`."""

    name: str
    """What its own speakers call it."""
    locale: str
    """Whose way of writing lists, numbers and dates it follows."""
    genders: tuple[tuple[str, ...], ...] = ()
    """The standard deck's names and its players', in a list for each gender."""
    sound_changes: tuple[SoundChange, ...] = ()


@cache
def languages() -> dict[str, Language]:
    """The languages to offer, by code."""
    found = {ENGLISH: Language("English", "en_GB")}
    for path in sorted(CATALOGUES.glob("*/language.toml")):
        about = tomllib.loads(path.read_text(encoding="utf-8"))
        genders = tuple(map(tuple, about.get("genders", ())))
        changes = tuple(SoundChange(**change) for change in about.get("sound_changes", ()))
        found[path.parent.name] = Language(about["name"], about["locale"], genders, changes)
    return found


def described(code: str) -> Language:
    # The pseudo-language has Greek lists and dates, so that untranslated English stands out.
    return Language("Pseudo", "el") if code == PSEUDO else languages()[code]


def first_known(wishes: Iterable[str | None]) -> str | None:
    """The first of these tags that the tutor speaks: "pt-BR" and "PT" both give "pt"."""
    for wish in filter(None, wishes):
        if wish == PSEUDO:
            return wish
        code = wish.strip().replace("_", "-").partition("-")[0].lower()
        if code in languages():
            return code
    return None
