"""Opening a game without knowing which it is."""

from pathlib import Path
from typing import NamedTuple

from tutor import files
from tutor.engine.records import record_in
from tutor.errors import BadInput
from tutor.files import Json
from tutor.games import NAMES, kit
from tutor.kit import AnyKit, AnyLoaded
from tutor.language import _


class Opened(NamedTuple):
    kit: AnyKit
    loaded: AnyLoaded


def open_record(record: Json, folder: Path | None = None, players: int | None = None) -> Opened:
    """`players` is for a record that does not say how many play. It may not contradict one."""
    if "game" not in record:
        raise BadInput(_('This is not a game record: it has no "game" key.'))
    found = kit(record["game"])
    if players is None:
        return Opened(found, found.records.read(record, folder))
    options = record.get("options", {})
    if found.option("players") and isinstance(options, dict) and "hands" not in record:
        record = {**record, "options": {"players": players, **options}}
    loaded = found.records.read(record, folder)
    seats = len(found.game.scores(loaded.timeline.state))
    if seats != players:
        cause = _(
            "This record is a game for {seats} players, not {players}.",
            seats=seats,
            players=players,
        )
        raise BadInput(cause, rule="players" if found.option("players") else None)
    return Opened(found, loaded)


def open_text(text: str, players: int | None = None, folder: Path | None = None) -> Opened:
    """A record as JSON, or else a game in the first typed notation that reads it."""
    record = record_in(text)
    if record is not None:
        return open_record(record, folder, players)
    faults = []
    for found in map(kit, NAMES):
        if found.read_notation:
            try:
                return Opened(found, found.read_notation(text, players))
            except BadInput as fault:
                faults.append(fault)
    raise faults[0]


def open_file(path: Path, players: int | None = None) -> Opened:
    data = files.read_bytes(path)
    try:
        return open_text(files.decode(data), players, path.parent)
    except BadInput as fault:
        raise fault.within(str(path)) from None


def open_any(source: str, players: int | None = None) -> Opened:
    """What someone typed at a prompt: a file's name, a record or a chain."""
    path = Path(source)
    try:
        is_file = path.is_file()
    except (OSError, ValueError):
        is_file = False
    if is_file or path.suffix.lower() in {".json", ".txt", ".md"}:
        return open_file(path, players)
    return open_text(source, players)
