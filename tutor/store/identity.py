"""Who is at a page, as the server found and as it tells the page's kernel.

Every page reads this, so it imports no database.
"""

import json
import os
from dataclasses import asdict, dataclass
from enum import StrEnum

LEARNER = "learner"
"""The key in a page's address that says whose tab it is."""
_SETTING = "OLYMPUS_TUTOR_IDENTITY"


class Kind(StrEnum):
    PROFILE = "profile"
    TEACHER = "teacher"
    PUPIL = "pupil"
    HUB = "hub"


@dataclass(frozen=True)
class Identity:
    kind: Kind
    key: str
    """The person's id, or under a hub their user name. A `PROFILE` is anyone at the computer."""
    teaches: bool
    join_url: str = ""
    """The join page, as other people's devices reach it. Empty if they cannot."""
    hosts: bool = False
    """Whether they teach at the serving computer, and so may open it to pupils or stop it."""
    founder: str = ""
    """While there is no class: what signs this browser in, should it make the first."""

    def environment(self) -> dict[str, str]:
        """For the kernel. No request can set this variable: headers arrive as `HTTP_...`."""
        return {_SETTING: json.dumps(asdict(self))}


def from_environment() -> Identity | None:
    if _SETTING not in os.environ:
        return None
    told = json.loads(os.environ[_SETTING])
    return Identity(**told | {"kind": Kind(told["kind"])})
