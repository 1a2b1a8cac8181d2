"""Babel's way into the tutor's data files. pyproject.toml says which keys of which files."""

import json
import tomllib
from collections.abc import Iterator, Mapping
from io import BytesIO
from typing import IO, Any

from babel.messages.extract import extract_python

from tutor.language import prose

Found = tuple[int, str, str, list[str]]
"""As Babel wants it: a line, a function's name, the message, and comments for translators."""


def from_toml(
    file: IO[bytes], keywords: object, tags: object, options: Mapping[str, str]
) -> Iterator[Found]:
    """All the text under the keys that the option `keys` lists, at any depth."""
    for text in _texts(tomllib.load(file), options["keys"].split(), False):
        yield 1, "gettext", text, []


def from_notebook(
    file: IO[bytes], keywords: Any, tags: Any, options: Mapping[str, str]
) -> Iterator[Any]:
    """The same in the metadata that describes a notebook to the server, and its served cells."""
    notebook = json.load(file)
    about = notebook["metadata"].get("olympus")
    if about is None:
        return
    for text in _texts(about, options["keys"].split(), False):
        yield 1, "gettext", text, []
    cells = [cell for cell in notebook["cells"] if "app" not in cell["metadata"].get("tags", ())]
    if len(cells) < len(notebook["cells"]) and about.get("section") != "chapter":
        return
    for cell in cells:
        source = "".join(cell["source"])
        if cell["cell_type"] == "markdown":
            yield from ((1, "gettext", text, []) for text in prose.messages(source))
        else:
            yield from extract_python(BytesIO(source.encode()), keywords, tags, {})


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
