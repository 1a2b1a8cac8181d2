"""Turning a file's bytes into text, and text into plain letters."""

import codecs
import re
import unicodedata
from encodings.aliases import aliases
from typing import Literal, NamedTuple

from tutor.errors import BadInput
from tutor.files.limits import check_size
from tutor.language import _, phrase

OLD_ENCODINGS = {
    "cp1252": phrase("Western European (Windows)"),
    "mac_roman": phrase("Western European (Mac)"),
    "cp850": phrase("Western European (DOS)"),
    "cp1250": phrase("Central European"),
    "cp1257": phrase("Baltic"),
    "cp1254": phrase("Turkish"),
    "cp1251": phrase("Cyrillic"),
    "cp1253": phrase("Greek"),
    "cp1255": phrase("Hebrew"),
    "cp1256": phrase("Arabic"),
    "cp932": phrase("Japanese"),
    "gb18030": phrase("Chinese (simplified)"),
    "cp950": phrase("Chinese (traditional)"),
    "cp949": phrase("Korean"),
}
"""For a menu. A short list does not show which of these it is in, so its owner must say."""

_WESTERN = "cp1252"
_CONTROL = re.compile("[\x01-\x08\x0e-\x19]")


class WrongEncoding(BadInput):
    """The bytes are no text in the encodings that were tried. Naming another may help."""


class Decoded(NamedTuple):
    text: str
    """With plain line ends."""
    ambiguous: bool
    """Whether it was taken for Windows-1252, which other old encodings look like."""


def decode(data: bytes, encoding: str | None = None) -> str:
    """Reads text in the named encoding, or else in Unicode or Windows-1252."""
    return decode_noting_ambiguity(data, encoding).text


def decode_noting_ambiguity(data: bytes, encoding: str | None = None) -> Decoded:
    """As `decode`, for a caller that can warn of a doubtful reading.

    No old encoding is guessed at: a list of names is too short to tell them apart.
    """
    check_size(data)
    for candidate in [_known(encoding)] if encoding else [_unicode_form(data), _WESTERN]:
        try:
            text = data.decode(candidate)
        except UnicodeDecodeError:
            continue
        if len(_CONTROL.findall(text)) <= len(data) / 100:
            text = text.replace("\0", "").lstrip("\ufeff").rstrip("\x1a")
            ambiguous = not encoding and candidate == _WESTERN and not text.isascii()
            return Decoded(re.sub("\r\n?", "\n", text), ambiguous)
    if encoding:
        raise WrongEncoding(_("This is not text in {encoding}. Try another.", encoding=encoding))
    raise WrongEncoding(
        _(
            "This is not a text file, or its encoding is an old one. "
            "Save it as UTF-8 text and try again."
        )
    )


def without_accents(text: str, form: Literal["NFD", "NFKD"] = "NFKD") -> str:
    """Returns the plain letters: "Zoë" becomes "Zoe". NFKD also spells out such signs as "ﬁ"."""
    parts = unicodedata.normalize(form, text)
    return "".join(part for part in parts if not unicodedata.combining(part))


def ambiguity_note() -> str:
    return _(
        "The file is in an old encoding, and was read as Western European. "
        'If any letters look wrong, name its encoding, or save it as "CSV UTF-8" or .xlsx.'
    )


def _unicode_form(data: bytes) -> str:
    """Tells UTF-16 from UTF-8, by its byte order mark or else by where its zero bytes are."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf_16"
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) <= len(data) / 16 or b"\0" not in data.rstrip(b"\0"):
        return "utf_8"  # Some exports leave a few zero bytes in it.
    return "utf_16_be" if even > odd else "utf_16_le"


def _known(encoding: str) -> str:
    """Checks that this names a character set, and none of Python's other codecs."""
    try:
        name = codecs.lookup(encoding).name.removesuffix("-sig").replace("-", "_")
        "".encode(name)  # Refuses such codecs as base64.
    except (LookupError, ValueError):
        name = ""
    if name not in {*aliases, *aliases.values(), "koi8_u", "cp874"}:
        cause = _(
            'There is no encoding "{name}". Try one such as cp1250 or mac_roman.',
            name=encoding[:40],
        )
        raise BadInput(cause)
    return name
