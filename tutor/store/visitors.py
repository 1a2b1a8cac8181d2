"""Who is at a page, as the server found and as it tells the page's kernel."""

import json
import os
from dataclasses import asdict, dataclass

_SETTING = "OLYMPUS_TUTOR_VISITOR"


@dataclass(frozen=True)
class Visitor:
    key: str
    """The id of the person who signed in."""
    name: str
    teaches: bool
    local: bool = False
    """The computer's owner, who learns under one of its profiles."""
    join_url: str = ""
    """The join page, as other people's devices reach it. Empty if they cannot."""

    def may_open(self, access: str | None) -> bool:
        """Whether a notebook with this `access` in its metadata is for this visitor."""
        return {"anyone": True, "teacher": self.teaches, "pupil": not self.local}.get(
            access or "", False
        )

    def environment(self) -> dict[str, str]:
        """For the kernel. No request can set this variable: headers arrive as `HTTP_...`."""
        return {_SETTING: json.dumps(asdict(self))}


def from_environment() -> Visitor | None:
    told = os.environ.get(_SETTING)
    return Visitor(**json.loads(told)) if told else None
