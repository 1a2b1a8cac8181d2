"""JSON and TOML, within the limits, with errors that say where."""

import json
import re
import tomllib
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from tutor.errors import BadInput, asking_to_update
from tutor.files.limits import check_size
from tutor.language import _, phrase

if TYPE_CHECKING:
    from pydantic import BaseModel
    from pydantic_core import ErrorDetails

Json = Mapping[str, Any]
"""What a parser gives, before `validate` has checked its shape."""
Model = TypeVar("Model", bound="BaseModel")

MAX_DEPTH = 32

_SURROGATE = re.compile("[\ud800-\udfff]")
_CAUSES = {
    "missing": phrase("This key is missing."),
    "extra_forbidden": phrase("There is no such key. Check its spelling."),
    **dict.fromkeys(
        ("model_type", "dict_type"), phrase("This should be a group of keys and values.")
    ),
    **dict.fromkeys(
        ("int_type", "int_parsing", "int_from_float"), phrase("This should be a whole number.")
    ),
    **dict.fromkeys(("bool_type", "bool_parsing"), phrase("This should be true or false.")),
    **dict.fromkeys(("list_type", "tuple_type"), phrase("This should be a list, in [ and ].")),
    "string_type": phrase("This should be text, in quotes."),
    "string_too_short": phrase("This should not be empty."),
    "string_too_long": phrase("This can have at most {max_length} characters."),
    "string_pattern_mismatch": phrase(
        "This should be one short word, of letters, digits and hyphens."
    ),
    "too_short": phrase("This has too few items. The least is {min_length}."),
    "too_long": phrase("This has too many items. The most is {max_length}."),
    "literal_error": phrase("This should be {expected}."),
    "greater_than_equal": phrase("This should be {ge} or more."),
    "less_than_equal": phrase("This should be {le} or less."),
}
"""By Pydantic's type of error, with its names for the values."""


def parse_json(text: str) -> dict[str, Any]:
    """A JSON object."""
    check_size(text.encode(errors="replace"))
    try:
        value = json.loads(text, object_pairs_hook=_unique_keys)
    except json.JSONDecodeError as error:
        cause = _(
            "This is not valid JSON. Look here for a missing or extra comma, quote or bracket."
        )
        raise BadInput(cause, place=_place_in(text, error.lineno, error.colno)) from None
    except RecursionError:
        raise too_deep() from None
    except BadInput:
        raise
    except ValueError:
        raise BadInput(_("It holds a number that is far too long.")) from None
    if not isinstance(value, dict):
        raise BadInput(
            _("It should be one JSON object, from {open} to {close}.", open="{", close="}")
        )
    _check_contents(value)
    return value


def parse_toml(text: str) -> dict[str, Any]:
    check_size(text.encode(errors="replace"))
    # A long dotted key takes tomllib quadratic time and memory, so refuse it unparsed.
    if re.search(rf"(?m)^[ \t\[]*+(?:[\w\"' \t-]++\.){{{MAX_DEPTH}}}[\w\"' \t.-]*+[=\]]", text):
        raise too_deep()
    try:
        value = tomllib.loads(text)
    except RecursionError:
        raise too_deep() from None
    except ValueError as error:
        # Before Python 3.14, only the parser's message has the place. With none, it is the end.
        found = re.search(r"line (\d+), column (\d+)\)$", str(error))
        lines = text.rstrip().split("\n")
        line, column = map(int, found.groups()) if found else (len(lines), len(lines[-1]) + 1)
        cause = _(
            "This is not valid TOML. Look here for text without its quotes, a missing = or "
            "bracket, or a key that was given before."
        )
        raise BadInput(cause, place=_place_in(text, line, column)) from None
    _check_contents(value)
    return value


def _place_in(text: str, line: int, column: int) -> str:
    """Names a place in a file, and quotes what stands there."""
    whole = "".join(text.split("\n")[line - 1 : line])
    near = whole[max(column - 30, 0) : column + 20].strip()
    place = _("Line {line}, column {column}", line=line, column=column)
    return f"{place} ({near})" if near and near.isprintable() else place


def validate(model: type[Model], data: object) -> Model:
    """Check data against a Pydantic model. A fault names its key, and list items from 1."""
    from pydantic import ValidationError  # Late, as a kernel that reads no file does without it.

    try:
        return model.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
    place = ", ".join(
        _("item {number}", number=part + 1) if isinstance(part, int) else f'"{part}"'
        for part in fault["loc"]
    )
    raise BadInput(_cause(fault), place=place)


def check_format(data: Json, newest: int) -> None:
    """Refuse a stored format that only a later version of the tutor knows."""
    version = data.get("format")
    if isinstance(version, int) and version > newest:
        raise BadInput(
            asking_to_update(
                _(
                    "This has format {version}, from a newer Olympus Tutor. "
                    "This one reads up to format {newest}: update the tutor to open it.",
                    version=version,
                    newest=newest,
                )
            ),
            place='"format"',
        )


def _unique_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise BadInput(_("The key {key} appears twice. Keep one.", key=json.dumps(key[:40])))
        found[key] = value
    return found


def _check_contents(value: object, depth: int = 1) -> None:
    if isinstance(value, str) and _SURROGATE.search(value):
        raise BadInput(_("It holds half of a Unicode character, which cannot be shown."))
    if isinstance(value, dict | list):
        if depth > MAX_DEPTH:
            raise too_deep()
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            _check_contents(item, depth + 1)


def too_deep() -> BadInput:
    return BadInput(_("It is nested more than {most} deep, which is the limit.", most=MAX_DEPTH))


def _cause(fault: "ErrorDetails") -> str:
    """Puts Pydantic's error in our own words. Its words are for programmers, and in English."""
    if fault["type"] == "value_error":
        return f"{fault['msg'].removeprefix('Value error, ').rstrip('.')}."
    if fault["type"] in _CAUSES:
        return _CAUSES[fault["type"]](**fault.get("ctx", {}))
    return _("This kind of value does not fit here.")
