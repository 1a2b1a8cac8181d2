"""What the server asks of a gate: who a visitor is, and whether they may come in."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Protocol

from tornado.web import RequestHandler

from tutor.course.catalog import own_folder
from tutor.files.places import bundled

Access = Literal["anyone", "pupil", "teacher"]
Route = tuple[str, type[RequestHandler]]
"""A pattern for the path after the base URL, such as `print/(.*)`, and its handler."""


@dataclass(frozen=True)
class Site:
    """Where and how much to serve."""

    port: int = 8866
    host: str = "127.0.0.1"
    lan: bool = False
    base_url: str = "/"
    behind_proxy: bool = False
    """Whether to believe the X-Forwarded headers."""
    certificate: Path | None = None
    """A PEM file with a certificate and its key, to serve over TLS."""
    notebooks: Path = field(default_factory=lambda: bundled("notebooks"))
    lessons: Path | None = field(default_factory=own_folder)
    """Where a teacher's own notebooks are. Whoever can write there can run code."""
    most_kernels: int = 50 if sys.platform == "win32" else 150
    """Windows lets one process wait on 512 sockets, and a page that is loading takes nine."""
    most_kernels_each: int = 8
    spares: int = 2
    """Kernels that are kept ready."""
    leave_free: int = 2**30
    """Bytes of memory that are not used for kernels that an expected class may need."""
    fork: bool = True
    """Whether to fork kernels from a warm process, where that is safe."""
    kernel_grace: float = 600
    """Seconds for which a kernel waits for a page that vanished without a word."""
    unused_for: float = 600
    """Seconds for which one waits for its person's next page, or for a pupil who is expected."""


@dataclass(frozen=True)
class Visitor:
    id: str
    """Only this visitor may connect to a kernel that they started."""
    teacher: bool = False
    environment: Mapping[str, str] = field(default_factory=dict)
    """Set in the visitor's kernel before the app runs. No browser can change it."""


class Gate(Protocol):
    def routes(self) -> Sequence[Route]:
        """The gate's own pages."""

    async def admit(self, request: RequestHandler, access: Access) -> Visitor:
        """Called before every page and websocket.

        To turn someone away, raise `HTTPError`, or redirect them and raise `Finish`.
        """

    async def status(self, visitor: Visitor) -> object:
        """Stays equal while their classes want nothing new of them. None if it is not known."""

    def entrance(self) -> str:
        """What follows the base URL in the address that the host's own browser opens."""
