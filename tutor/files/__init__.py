"""Reading what users bring, within the limits, with errors that say where."""

from tutor.files.limits import MAX_BYTES, check_size, read_bytes
from tutor.files.structured import (
    MAX_DEPTH,
    Json,
    check_format,
    parse_json,
    parse_toml,
    too_deep,
    validate,
)
from tutor.files.text import decode

__all__ = [
    "MAX_BYTES",
    "MAX_DEPTH",
    "Json",
    "check_format",
    "check_size",
    "decode",
    "parse_json",
    "parse_toml",
    "read_bytes",
    "too_deep",
    "validate",
]
