"""Answers a pupil's poll without waking their kernel, while their class has no news."""

import time
from typing import Any

from tutor.server.access import Gate
from tutor.store.identity import Identity

_UNDISTURBED = 15
"""Seconds within which some poll reaches the kernel anyway, which notes that its pupil is here."""


class QuietPolls:
    def __init__(self, gate: Gate, visitor: Identity) -> None:
        self._gate, self._visitor = gate, visitor
        self._began = time.monotonic()
        self._last_seen: object = None

    async def answer(self, content: dict[str, Any]) -> dict[str, object] | None:
        """The answer that such a poll brings along. None if the kernel must have the message."""
        try:
            call, comm_id = content["data"]["content"], content["comm_id"]
            part, if_no_news = call["part"], call["ifNoNews"]
        except (TypeError, LookupError):
            return None
        status = await self._gate.status(self._visitor)
        seen = part, status, (time.monotonic() - self._began) // _UNDISTURBED
        is_unchanged = status is not None and seen == self._last_seen
        self._last_seen = seen
        if not is_unchanged:
            return None
        return {"comm_id": comm_id, "data": {"method": "custom", "content": if_no_news}}
