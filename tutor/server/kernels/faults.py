"""A written notebook's faults: where one happened, and who is told of it."""

import logging
import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tutor.language import phrase

APOLOGY = phrase("This part of the lesson does not work. Please tell your teacher.")
_log = logging.getLogger(__name__)

Content = dict[str, Any]


class CellFault(NamedTuple):
    cell: int
    """Counted from 1, with the Markdown cells."""
    line: int
    source: str
    """That line."""
    cause: str
    traceback: str


@dataclass
class WrittenPage:
    """What the server knows of one visit to a written notebook."""

    shows_faults: bool
    files: set[str] = field(default_factory=set)
    """Those beside the notebook that its outputs refer to, which this visitor may then fetch."""
    unshown_fault: str = ""
    """The traceback of the last callback that failed outside an `Output`, so shows nowhere."""
    _captured: str = ""
    """The id of the last request whose output an `Output` widget took."""

    def screened(self, kind: str, content: Content, request: str) -> Content | None:
        """What the visitor gets of a message about a request. Faults also go to the terminal."""
        if kind == "execute_input":
            return None
        if kind == "comm_msg" and "msg_id" in content["data"].get("state", {}):
            self._captured = content["data"]["state"]["msg_id"]
        if kind == "error":
            traceback = "\n".join(content["traceback"])
            _log.error(traceback)
            if not self.shows_faults:
                traceback = str(APOLOGY)
                content = {"ename": "", "evalue": "", "traceback": [traceback]}
            if request != self._captured:
                self.unshown_fault = traceback
        if kind == "stream" and content["name"] == "stderr":
            _log.error(content["text"])
            return content if self.shows_faults else None
        return content


def failing_line(source: str, message: str, traceback: str) -> int:
    """The number of the line that failed, as the notebook's author counts a cell's lines."""
    lines = source.splitlines()
    # IPython drops the blank lines at a cell's start before it counts.
    blank = next((number for number, line in enumerate(lines) if line.strip()), 0)
    # A cell magic such as %%time runs the rest as a file of its own.
    inside_magic = re.search(r"File <\w+ exec>:(\d+)", traceback)
    if inside_magic and lines[blank].startswith("%%"):
        return blank + 1 + int(inside_magic[1])
    if in_cell := re.search(r"Cell In\[\d+\], line (\d+)", traceback):
        return blank + int(in_cell[1])
    # A magic that is unknown or misused has no traceback. The message may name it.
    named = re.search(r"%+\w+", message)
    magics = [number for number, line in enumerate(lines) if re.match(r"\s*(\w+\s*=\s*)?%", line)]
    exact = [number for number in magics if named and re.search(rf"{named[0]}\b", lines[number])]
    return 1 + next(iter(exact or magics), blank)
