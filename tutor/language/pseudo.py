"""The pseudo-language. Its messages are made from the English ones, so it needs no file."""

import re
from functools import lru_cache
from gettext import NullTranslations
from math import ceil

_ACCENTED = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
_VALUE = re.compile(r"(\{[^{}]*\})")
_GROWTH = 0.4


@lru_cache(maxsize=4096)
def disguise(message: str) -> str:
    """ "Next" becomes "«Néxt»". Every vowel is accented, and the words grow as real ones would."""
    pieces = _VALUE.split(message)
    owed = _GROWTH * sum(map(len, pieces[::2])) - 2

    def grow(word: re.Match[str]) -> str:
        nonlocal owed
        extra = max(min(ceil(owed), ceil(len(word[0]) * 0.6)), 0)
        owed -= extra
        return word[0].translate(_ACCENTED) + "é" * extra

    pieces[::2] = [re.sub(r"[A-Za-z]+", grow, piece) for piece in pieces[::2]]
    return f"«{''.join(pieces)}{'é' * max(ceil(owed), 0)}»"


class PseudoTranslations(NullTranslations):
    def gettext(self, message: str) -> str:
        return disguise(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return disguise(super().ngettext(msgid1, msgid2, n))

    def pgettext(self, context: str, message: str) -> str:
        return disguise(message)
