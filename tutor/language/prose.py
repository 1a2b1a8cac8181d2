"""The messages in a notebook's Markdown: each heading and each paragraph, but no formula.

A lesson's sentence is so the same message in its file and in its chapter's notebook.
"""

import re
from collections.abc import Callable

_BLOCK = re.compile(r"^(#+ |)(?!\$\$)(.+)$", re.MULTILINE)
"""A built-in notebook writes each on one line."""


def messages(markdown: str) -> list[str]:
    return [found[2] for found in _BLOCK.finditer(markdown)]


def reworded(markdown: str, reword: Callable[[str], str]) -> str:
    return _BLOCK.sub(lambda found: found[1] + reword(found[2]), markdown)
