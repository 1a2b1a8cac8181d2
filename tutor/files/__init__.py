"""Reading what users bring: any usual encoding, within the limits, with errors that say where."""

import codecs
import json
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from tutor.errors import BadInput

if TYPE_CHECKING:
    from pydantic import BaseModel

Json = Mapping[str, Any]
Model = TypeVar("Model", bound="BaseModel")

MAX_BYTES = 2 * 1024 * 1024
MAX_DEPTH = 32

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SURROGATE = re.compile("[\ud800-\udfff]")
_TOO_DEEP = f"It is nested more than {MAX_DEPTH} deep, which is the limit."


def read_bytes(path: Path) -> bytes:
    """A file's content, refused unread if it is over the limit."""
    try:
        with path.open("rb") as file:
            return check_size(file.read(MAX_BYTES + 1))
    except BadInput as fault:
        raise fault.within(str(path)) from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise BadInput(f"The file cannot be read ({reason}).", place=str(path)) from None


def check_size(data: bytes) -> bytes:
    if len(data) > MAX_BYTES:
        raise BadInput("It is larger than 2 MB, which is the limit.")
    return data


def decode(data: bytes) -> str:
    """Text with plain line ends, from UTF-8, UTF-16, UTF-32 or Windows' western code page."""
    encoding = next((name for bom, name in _BOMS if check_size(data).startswith(bom)), None)
    if encoding is None and b"\0" in data[:64]:
        encoding = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    for attempt in [encoding] if encoding else ["utf-8", "cp1252"]:
        try:
            text = data.decode(attempt)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    raise BadInput("This is not a text file. Save it as UTF-8 text and try again.")


def parse_json(text: str) -> dict[str, Any]:
    """A JSON object."""
    check_size(text.encode(errors="replace"))
    try:
        value = json.loads(text, object_pairs_hook=_unique_keys)
    except json.JSONDecodeError as error:
        place = f"Line {error.lineno}, column {error.colno}"
        raise BadInput(f"This is not valid JSON ({error.msg}).", place=place) from None
    except RecursionError:
        raise BadInput(_TOO_DEEP) from None
    except BadInput:
        raise
    except ValueError:
        raise BadInput("It holds a number that is far too long.") from None
    if not isinstance(value, dict):
        raise BadInput("It should be one JSON object, from { to }.")
    _check_contents(value)
    return value


def parse_toml(text: str) -> dict[str, Any]:
    check_size(text.encode(errors="replace"))
    # A long dotted key takes tomllib quadratic time and memory, so refuse it unparsed.
    if re.search(rf"(?m)^[ \t\[]*+(?:[\w\"' \t-]++\.){{{MAX_DEPTH}}}[\w\"' \t.-]*+[=\]]", text):
        raise BadInput(_TOO_DEEP)
    try:
        value = tomllib.loads(text)
    except RecursionError:
        raise BadInput(_TOO_DEEP) from None
    except ValueError as error:
        raise BadInput(f"This is not valid TOML: {error}.") from None
    _check_contents(value)
    return value


def validate(model: type[Model], data: object) -> Model:
    """Check data against a Pydantic model. A fault names its key, and list items from 1."""
    from pydantic import ValidationError  # Late, as a kernel that reads no file does without it.

    try:
        return model.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
    place = ", ".join(
        f"item {part + 1}" if isinstance(part, int) else f'"{part}"' for part in fault["loc"]
    )
    cause = {
        "missing": "This key is missing",
        "extra_forbidden": "There is no such key. Check its spelling",
        "model_type": "This should be a group of keys and values",
    }.get(fault["type"], fault["msg"].removeprefix("Value error, ").replace("Input ", "This ", 1))
    raise BadInput(f"{cause.rstrip('.')}.", place=place)


def check_format(data: Json, newest: int, what: str) -> None:
    """Refuse a stored format that only a later version of the tutor knows."""
    version = data.get("format")
    if isinstance(version, int) and version > newest:
        raise BadInput(
            f"This {what} has format {version}, from a newer Olympus Tutor. "
            f"This one reads up to format {newest}: update it to open the {what}.",
            place='"format"',
        )


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise BadInput(f"The key {json.dumps(key[:40])} appears twice. Keep one.")
        found[key] = value
    return found


def _check_contents(value: object, depth: int = 1) -> None:
    if isinstance(value, str) and _SURROGATE.search(value):
        raise BadInput("It holds half of a Unicode character, which cannot be shown.")
    if isinstance(value, dict | list):
        if depth > MAX_DEPTH:
            raise BadInput(_TOO_DEEP)
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            _check_contents(item, depth + 1)
