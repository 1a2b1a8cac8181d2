"""What the server asks of a gate: who a visitor is, and whether they may come in."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Protocol

from tornado.web import RequestHandler

from tutor.course.catalog import own_folder
from tutor.files.places import bundled
from tutor.store.identity import Identity

Access = Literal["anyone", "pupil", "teacher"]
Route = tuple[str, type[RequestHandler]]
"""A pattern for the path after the base URL, such as `print/(.*)`, and its handler."""


@dataclass(frozen=True)
class Site:
    """Where and how much to serve."""

    port: int = 8866
    host: str = "127.0.0.1"
    """The address to listen on at the start."""
    lan: bool = False
    """Whether pupils may join from the start. The teacher can change that while it runs."""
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

    @property
    def local_url(self) -> str:
        """The home page, as a browser on this computer reaches it."""
        scheme = "https" if self.certificate else "http"
        return f"{scheme}://127.0.0.1:{self.port}{self.base_url}"


class Gate(Protocol):
    def routes(self) -> Sequence[Route]:
        """The gate's own pages."""

    async def admit(self, request: RequestHandler, access: Access) -> Identity:
        """Says who a visitor is. It is called before every page and websocket.

        To turn someone away, raise `HTTPError`, or redirect them and raise `Finish`.
        """

    async def status(self, visitor: Identity) -> object:
        """A value that changes when a pupil's classes have news. None if it is not known."""

    def entrance(self) -> str:
        """What follows the base URL in an address that signs the teacher in, once."""

    async def tend(self) -> None:
        """The gate's own chores, which go on for as long as the server does."""
