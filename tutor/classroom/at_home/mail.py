"""The text in a file of hand-ins, which may be a saved mail or a saved web page."""

import email
import html
import re
from collections.abc import Iterator
from contextlib import suppress
from email.errors import MessageError
from email.header import decode_header
from email.message import Message
from email.parser import BytesHeaderParser
from itertools import count
from typing import Any

from tutor import files
from tutor.classroom.at_home import codes
from tutor.errors import BadInput
from tutor.language import _, number

MAX_PARTS = 1000
_MAX_HEADER = 2000
"""Characters that are read of each. The mail library is slow on far longer ones."""
_MAX_HEADERS = 50_000
"""Bytes in which to look for a mail's headers."""
_BEFORE_HEADERS = re.compile(rb"\A(\xef\xbb\xbf|\d+ *\n)")
"""Notepad's byte order mark, or the length that Apple Mail writes first."""
_NEXT_MAIL = re.compile(rb"\n(?=From \S+ +\w{3} \w{3} +\d)")
_TAG = re.compile("<[^<>]*>")


def text_of(name: str, data: bytes) -> str:
    """Returns the text in which to look for codes."""
    if name.lower().endswith((".html", ".htm")):
        return _without_markup(_decoded(data, None))
    if not (name.lower().endswith((".eml", ".mbox", ".mht", ".mhtml")) or _is_mail(data)):
        return _decoded(data, None)
    # A mail often says the same twice: as text and as HTML, or in its subject too.
    seen: set[tuple[str, bool]] = set()
    texts = []
    for text in _texts(files.check_size(data), count()):
        found = {(code.signs, code.is_ended) for code in codes.look_for(text)}
        if found - seen:
            texts.append(text)
        seen |= found
    return "\n".join(texts)


def _is_mail(data: bytes) -> bool:
    """Tells a mail by its headers, as its source is saved and attached under any name."""
    return "Content-Type" in BytesHeaderParser().parsebytes(_mails(data[:_MAX_HEADERS])[0])


def _mails(data: bytes) -> list[bytes]:
    """Lists the mails in a file. A mailbox holds several, each after a line of its own."""
    data = _BEFORE_HEADERS.sub(b"", data)
    return _NEXT_MAIL.split(data) if data.startswith(b"From ") else [data]


def _parsed(data: bytes, parts: Iterator[int]) -> Message:
    """Parses a mail, and gives up as soon as it passes a limit."""

    def count_part() -> None:
        if next(parts) > MAX_PARTS:
            raise BadInput(_("A mail can have at most {most} parts.", most=number(MAX_PARTS)))

    class Part(Message):
        depth = 1

        def attach(self, payload: Any) -> None:
            payload.depth = self.depth + 1
            if payload.depth > files.MAX_DEPTH:
                raise files.too_deep()
            count_part()
            super().attach(payload)

        def set_raw(self, name: str, value: str) -> None:
            super().set_raw(name, value[:_MAX_HEADER])

    count_part()
    return email.message_from_bytes(data, Part)


def _texts(data: bytes, parts: Iterator[int], is_attached: bool = False) -> Iterator[str]:
    """Yields each subject, body and attachment, but for pictures, sound and video."""
    for part in (part for mail in _mails(data) for part in _parsed(mail, parts).walk()):
        with suppress(MessageError):
            pieces = decode_header(part.get("Subject", ""))
            yield "".join(
                piece if isinstance(piece, str) else _decoded(piece, charset)
                for piece, charset in pieces
            )
        body, kind = part.get_payload(decode=True), part.get_content_maintype()
        if not isinstance(body, bytes) or kind not in ("text", "application"):
            continue
        if kind == "application" and not is_attached and _is_mail(body):
            yield from _texts(body, parts, is_attached=True)
        else:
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
