"""Turning a file's bytes into text."""

import codecs
import re
from contextlib import suppress
from typing import NamedTuple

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

_CANDIDATES = ["utf_8", "utf_16", "cp1252"]
_UNMARKED_UTF_16 = ["utf_16_le", "utf_16_be"]
_CONTROL = re.compile("[\x01-\x08\x0e-\x19]")


class WrongEncoding(BadInput):
    """The bytes are no text in the encodings that were tried. Naming another may help."""


class Decoded(NamedTuple):
    text: str
    """With plain line ends."""
    ambiguous: bool
    """Whether it was taken for Windows-1252, which other old encodings look like."""


def decode(data: bytes, encoding: str | None = None) -> str:
    return decoded(data, encoding).text


def decoded(data: bytes, encoding: str | None = None) -> Decoded:
    """From the named encoding, or else from UTF-8, UTF-16 or Windows-1252."""
    check_size(data)
    text, used = _read(data, encoding) or ("", "")
    if not used and encoding:
        raise WrongEncoding(_("This is not text in {encoding}. Try another.", encoding=encoding))
    if not used or len(_CONTROL.findall(text)) > len(data) / 100:
        raise WrongEncoding(
            _(
                "This is not a text file, or its encoding is an old one. "
                "Save it as UTF-8 text and try again."
            )
        )
    text = text.replace("\0", "").lstrip("\ufeff").rstrip("\x1a")
    ambiguous = not encoding and used == "cp1252" and not text.isascii()
    return Decoded(re.sub("\r\n?", "\n", text), ambiguous)


def _read(data: bytes, encoding: str | None) -> tuple[str, str] | None:
    """The text, and the encoding that it was in."""
    if not encoding and b"\0" not in data:
        with suppress(UnicodeDecodeError):
            return data.decode(), "utf_8"
    from charset_normalizer import from_bytes  # Late, as all the tutor's own files are UTF-8.

    # Without a zero byte it is not UTF-16, though two short names can pass for Chinese in it.
    usual = _CANDIDATES + _UNMARKED_UTF_16 if b"\0" in data else _CANDIDATES
    # A list of names is not prose, so no candidate is dropped for looking untidy.
    fits = from_bytes(data, cp_isolation=[_known(encoding)] if encoding else usual, threshold=100)
    # Nearly any bytes fit Windows-1252, so it comes last: "3×4" in UTF-8 is not "3Ã—4".
    found = min(fits, key=lambda fit: fit.encoding == "cp1252", default=None)
    return None if found is None else (str(found), found.encoding)


def ambiguity_note() -> str:
    return _(
        "The file is in an old encoding, and was read as Western European. "
        'If any letters look wrong, name its encoding, or save it as "CSV UTF-8" or .xlsx.'
    )


def _known(encoding: str) -> str:
    """Any of Python's spellings, as charset-normalizer has it."""
    from charset_normalizer.utils import iana_name

    try:
        return iana_name(codecs.lookup(encoding).name.removesuffix("-sig"))
    except (LookupError, ValueError):
        cause = _(
            'There is no encoding "{name}". Try one such as cp1250 or mac_roman.',
            name=encoding[:40],
        )
        raise BadInput(cause) from None
