"""How a game is read and written."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Protocol

from tutor import files
from tutor.engine.game import M, S
from tutor.engine.timeline import Timeline
from tutor.files import Json

# A record that was copied from a message may follow comment lines, and stand in a code fence.
_LEAD = re.compile(r"(?:\s*+(?:#|//|```[a-z]*+)[^\n{]*+)*+\s*+(?=\{)")


def record_in(text: str) -> dict[str, Any] | None:
    """The record or study that a text holds, or None if it is not JSON."""
    lead = _LEAD.match(text)
    if not lead:
        return None
    # Blanking the lead keeps the lines and columns that a fault names.
    body = re.sub(r"\S", " ", lead[0]) + text[lead.end() :].rstrip().removesuffix("```")
    record = files.parse_json(body)
    if isinstance(record.get("game"), str):
        record["game"] = record["game"].strip().casefold()
    return record


@dataclass(frozen=True)
class Loaded(Generic[S, M]):
    timeline: Timeline[S, M]
    notes: Sequence[str] = ()
    """Sentences on whatever was left out and had to be filled in."""


class Records(Protocol[S, M]):
    """A game's formats. Whatever cannot be read raises `BadInput`."""

    def read(self, record: Json, folder: Path | None, /) -> Loaded[S, M]:
        """Replay a record. It may name files in `folder`; with None it may name no file."""

    def write(self, timeline: Timeline[S, M], /) -> dict[str, Any]:
        """A record that needs no other file, and loads back to an equal timeline."""

    def summary(self, timeline: Timeline[S, M], /) -> dict[str, Any]:
        """The game's outcome so far, for `explain --json`."""

    def write_move(self, move: M, /) -> str:
        """A move as short text, for studies and shared games."""

    def read_move(self, text: str, /) -> M: ...

    def options(self, state: S, /) -> dict[str, Any]:
        """Every option of a game, changed or not, as `Game.deal` takes them."""

    def with_options(self, start: S, options: Json, /) -> S:
        """The same start under other options, with as much of the deal kept as they allow."""

    def playable(self, timeline: Timeline[S, M], seed: int, /) -> Timeline[S, M]:
        """The same game with any hands that were never recorded dealt from the unseen pieces."""
