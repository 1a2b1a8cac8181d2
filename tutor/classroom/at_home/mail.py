"""The text in a file of hand-ins, which may be a saved mail or a saved web page."""

import email
import html
import re
from collections.abc import Iterator
from contextlib import suppress
from email.errors import MessageError
from email.header import decode_header
from email.message import Message
from itertools import count
from typing import Any

from tutor import files
from tutor.classroom.at_home import codes
from tutor.errors import BadInput
from tutor.language import _, number

MAX_PARTS = 1000
_MAX_HEADER = 2000
"""Characters that are read of each. The mail library is slow on far longer ones."""
_TAG = re.compile("<[^<>]*>")


def text_of(name: str, data: bytes) -> str:
    """Returns the text in which to look for codes."""
    if name.lower().endswith((".html", ".htm")):
        return _without_markup(_decoded(data, None))
    if not name.lower().endswith((".eml", ".mht", ".mhtml")):
        return _decoded(data, None)
    # A mail often says the same twice: as text and as HTML, or in its subject too.
    seen: set[tuple[str, bool]] = set()
    texts = []
    for text in _texts(_parsed(data)):
        found = {(code.signs, code.is_ended) for code in codes.look_for(text)}
        if found - seen:
            texts.append(text)
        seen |= found
    return "\n".join(texts)


def _parsed(data: bytes) -> Message:
    """Parses a mail, and gives up as soon as it passes a limit."""
    parts = count(1)

    class Part(Message):
        depth = 1

        def attach(self, payload: Any) -> None:
            payload.depth = self.depth + 1
            if payload.depth > files.MAX_DEPTH:
                raise files.too_deep()
            if next(parts) > MAX_PARTS:
                raise BadInput(_("A mail can have at most {most} parts.", most=number(MAX_PARTS)))
            super().attach(payload)

        def set_raw(self, name: str, value: str) -> None:
            super().set_raw(name, value[:_MAX_HEADER])

    return email.message_from_bytes(files.check_size(data), Part)


def _texts(mail: Message) -> Iterator[str]:
    """Yields each subject, body and attachment, but for pictures, sound and video."""
    for part in mail.walk():
        with suppress(MessageError):
            pieces = decode_header(part.get("Subject", ""))
            yield "".join(
                piece if isinstance(piece, str) else _decoded(piece, charset)
                for piece, charset in pieces
            )
        body = part.get_payload(decode=True)
        if isinstance(body, bytes) and part.get_content_maintype() in ("text", "application"):
            text = _decoded(body, part.get_content_charset())
            yield _without_markup(text) if part.get_content_subtype() == "html" else text


def _decoded(data: bytes, charset: str | None) -> str:
    """Decodes as declared. A code is plain letters, so it survives any other old encoding."""
    with suppress(BadInput):
        return files.decode(data, charset)
    return files.check_size(data).decode("ascii", errors="replace")


def _without_markup(page: str) -> str:
    # A numeric entity of thousands of digits would make `html.unescape` raise.
    return html.unescape(_TAG.sub("", re.sub(r"&#\d{8,}", "", page)))
