"""Names and codes, as people type them."""

import re
import secrets
import unicodedata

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


def new_code(groups: int, size: int) -> str:
    return "-".join(
        "".join(secrets.choice(ALPHABET) for _sign in range(size)) for _group in range(groups)
    )


def read_code(typed: str, size: int) -> str:
    """A code in its stored form, whatever its case, spaces and dashes."""
    signs = re.sub("[^A-Z0-9]", "", unicodedata.normalize("NFKC", typed[:100]).upper())
    return "-".join(signs[start : start + size] for start in range(0, len(signs), size))
