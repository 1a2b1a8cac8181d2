"""A game as text that fits in an address: a version, a dot, and its record, compressed."""

import base64
import json
import zlib

from tutor import files
from tutor.errors import BadInput
from tutor.files import Json
from tutor.language import _, phrase

_VERSION = "1"
_DAMAGED = phrase("It is damaged or cut short. Ask for it again, and copy all of it.")


def pack(record: Json) -> str:
    data = zlib.compress(json.dumps(record, separators=(",", ":")).encode(), 9)
    return f"{_VERSION}.{base64.urlsafe_b64encode(data).decode().rstrip('=')}"


def unpack(text: str) -> Json:
    version, _dot, body = text.strip().partition(".")
    try:
        if version != _VERSION:
            newer = body and version.isdecimal() and version != "0"
            raise BadInput(_("It comes from a newer Olympus Tutor.") if newer else _DAMAGED())
        inflater = zlib.decompressobj()
        try:
            data = inflater.decompress(base64.urlsafe_b64decode(body + "=="), files.MAX_BYTES + 1)
        except (ValueError, zlib.error):
            raise BadInput(_DAMAGED()) from None
        files.check_size(data)
        if not inflater.eof:
            raise BadInput(_DAMAGED())
        return files.parse_json(files.decode(data))
    except BadInput as fault:
        raise fault.within(_("The link")) from None
