"""Which of a page's messages may reach its kernel: those of widgets, and never code."""

import json
from typing import Any, NamedTuple

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1

PING = "ping"
"""Our own page's message, which asks only whether the connection still works."""
_MOST_PARTS = 32
_ASKED_BY_VOILA = ("kernel_info_request", "comm_info_request", "comm_close")


class Message(NamedTuple):
    kind: str
    header: dict[str, Any]
    metadata: dict[str, Any]
    content: dict[str, Any]
    buffers: list[bytes]


def read(frame: str | bytes) -> Message | None:
    """Reads a websocket frame. None for anything that is not a well-formed message."""
    # A frame begins with a count of its parts, which Jupyter's reader would take on trust.
    if not isinstance(frame, bytes) or int.from_bytes(frame[:8], "little") > _MOST_PARTS:
        return None
    try:
        _channel, parts = deserialize_msg_from_ws_v1(frame)  # type: ignore[no-untyped-call]
        header, _parent, metadata, content = (dict(json.loads(part)) for part in parts[:4])
        return Message(header["msg_type"], header, metadata, content, parts[4:])
    except (ValueError, TypeError, LookupError, RecursionError):
        return None


def is_allowed(message: Message, *, is_written: bool) -> bool:
    """Whether a message may reach the kernel.

    A written notebook has Voila's front end, which asks a little more than an app's page.
    """
    if message.kind == "comm_open":
        return message.content.get("target_name") == "jupyter.widget.control"
    return message.kind == "comm_msg" or (is_written and message.kind in _ASKED_BY_VOILA)
