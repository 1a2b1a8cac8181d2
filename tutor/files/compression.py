"""Unpacking zlib data that anyone may have made."""

import zlib

from tutor.errors import BadInput


def inflate(packed: bytes, limit: int, *, damaged: BadInput, too_large: BadInput) -> bytes:
    """Unpacks at most `limit` bytes, so that a tiny input cannot fill the memory."""
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(packed, limit + 1)
    except zlib.error:
        raise damaged from None
    if len(data) > limit:
        raise too_large
    if not inflater.eof:
        raise damaged
    return data
