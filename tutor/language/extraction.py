"""Babel's way into the tutor's data files. pyproject.toml says which keys of which files."""

import json
import tomllib
from collections.abc import Iterator, Mapping
from typing import IO

Found = tuple[int, str, str, list[str]]
"""As Babel wants it: a line, a function's name, the message, and comments for translators."""


def from_toml(
    file: IO[bytes], keywords: object, tags: object, options: Mapping[str, str]
) -> Iterator[Found]:
    """All the text under the keys that the option `keys` lists, at any depth."""
    for text in _texts(tomllib.load(file), options["keys"].split(), False):
        yield 1, "gettext", text, []


def from_notebook(
    file: IO[bytes], keywords: object, tags: object, options: Mapping[str, str]
) -> Iterator[Found]:
    """The same, in the metadata that describes a notebook to the server."""
    for text in _texts(json.load(file)["metadata"].get("olympus"), options["keys"].split(), False):
        yield 1, "gettext", text, []


def _texts(value: object, keys: list[str], wanted: bool) -> Iterator[str]:
    match value:
        case str() if wanted and value:
            yield value
        case list():
            for item in value:
                yield from _texts(item, keys, wanted)
        case dict():
            for key, item in value.items():
                yield from _texts(item, keys, wanted or key in keys)
