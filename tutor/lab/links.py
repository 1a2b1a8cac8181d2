"""A game as text that fits in an address: a version, a dot, and its record, compressed."""

import base64
import json
import zlib

from tutor import files
from tutor.errors import BadInput, asking_to_update
from tutor.files import Json
from tutor.files.compression import inflate
from tutor.files.limits import too_large
from tutor.language import _, phrase

_VERSION = "1"
DAMAGED = phrase("It is damaged or cut short. Ask for it again, and copy all of it.")


def pack(record: Json) -> str:
    data = zlib.compress(json.dumps(record, separators=(",", ":")).encode(), 9)
    text = base64.urlsafe_b64encode(data).decode().rstrip("=")
    # A chat takes a last - or _ for punctuation. What follows compressed data is ignored.
    tail = "AA" if text.endswith(("-", "_")) else ""
    return f"{_VERSION}.{text}{tail}"


def unpack(text: str) -> Json:
    version, _dot, body = text.strip().partition(".")
    try:
        if version != _VERSION:
            newer = body and version.isdecimal() and version != "0"
            raise BadInput(
                asking_to_update(_("It comes from a newer Olympus Tutor.")) if newer else DAMAGED()
            )
        damaged = BadInput(DAMAGED())
        try:
            packed = base64.urlsafe_b64decode(body + "==")
        except ValueError:
            raise damaged from None
        data = inflate(packed, files.MAX_BYTES, damaged=damaged, too_large=too_large())
        return files.parse_json(files.decode(data))
    except BadInput as fault:
        raise fault.within(_("The link")) from None
