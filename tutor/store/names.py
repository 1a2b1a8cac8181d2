"""Names and codes, as people type them."""

import re
import secrets
import unicodedata
from typing import NamedTuple

from tutor.errors import BadInput
from tutor.language import _

MAX_NAME = 100
MAX_PUPILS = 1000
"""In one class."""
# No vowels, so that no code spells a word, and no two signs that look alike.
ALPHABET = "BCDFGHJKMNPQRTVWXZ346789"
# Controls, halves of characters, and the marks that reverse or hide the text around them.
_UNSEEN = re.compile(
    "[\x00-\x1f\x7f-\x9f\ud800-\udfff\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)


def clean(typed: str) -> str:
    name = " ".join(_UNSEEN.sub("", " ".join(typed.split())).split())
    name = unicodedata.normalize("NFC", name)
    if not name:
        raise BadInput(_("Type a name first."))
    if len(name) > MAX_NAME:
        raise BadInput(_("A name can have at most {most} characters.", most=MAX_NAME))
    return name


class CodeFormat(NamedTuple):
    """A kind of code, which is written as groups of signs between dashes."""

    groups: int
    group_size: int

    def new(self) -> str:
        signs = (secrets.choice(ALPHABET) for _sign in range(self.groups * self.group_size))
        return self.read("".join(signs))

    def read(self, typed: str) -> str:
        """A code in its stored form, whatever its case, spaces and dashes."""
        signs = re.sub("[^A-Z0-9]", "", unicodedata.normalize("NFKC", typed[:100]).upper())
        starts = range(0, len(signs), self.group_size)
        return "-".join(signs[start : start + self.group_size] for start in starts)


CLASS_CODE = CodeFormat(groups=2, group_size=3)
PUPIL_CODE = CodeFormat(groups=2, group_size=4)
TEACHER_CODE = CodeFormat(groups=3, group_size=4)
