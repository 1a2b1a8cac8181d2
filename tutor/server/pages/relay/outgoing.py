"""Which of a kernel's messages may reach its page.

An app's page gets only widgets' messages. A written notebook's gets the ordinary ones too.
"""

import json
import logging
from collections.abc import Callable

from tutor.classroom.class_size import EXPECTED
from tutor.server.kernels.kernel import Kernel

_REPLIES = ("kernel_info_reply", "comm_info_reply")
_HEADER = 0
_PARENT = 1
_CONTENT = 3
_log = logging.getLogger(__name__)


def for_page(
    kernel: Kernel, channel: str, parts: list[bytes], expect: Callable[[int], None]
) -> list[bytes] | None:
    """The message as the page may have it, or None. `expect` is told of a class that is coming."""
    kind = json.loads(parts[_HEADER])["msg_type"]
    if channel == "shell":
        return parts if kind in _REPLIES else None
    if kernel.written:
        request = json.loads(parts[_PARENT]).get("msg_id", "")
        content = kernel.written.screened(kind, json.loads(parts[_CONTENT]), request)
        if content is None:
            return None
        return [*parts[:_CONTENT], json.dumps(content).encode(), *parts[_CONTENT + 1 :]]
    if kind.startswith("comm_"):
        return parts
    content = json.loads(parts[_CONTENT])
    if kind == "error":
        _log.error("\n".join(content["traceback"]))
    elif kind == "display_data" and EXPECTED in content["data"]:
        expect(content["data"][EXPECTED])
    return None
