"""The list of games, and opening a game without knowing which it is."""

from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from tutor.coach.advice import AnyCoach, Coach
from tutor.engine import files
from tutor.engine.errors import BadInput
from tutor.engine.game import Json
from tutor.engine.narration import listed
from tutor.engine.records import Loaded, record_in
from tutor.kit import AnyKit
from tutor.lab.editing import AnyEditor

NAMES = ("prometheus", "pyramid")


class Opened(NamedTuple):
    kit: AnyKit
    loaded: Loaded[Any, Any]


def part(game: str, module: str) -> Any:
    """One part of a game, imported only when it is needed: `kit` is `tutor.<game>.kit.KIT`."""
    if game not in NAMES:
        choices = listed((f'"{name}"' for name in NAMES), "or")
        raise BadInput(f'The game should be {choices}, not "{str(game)[:40]}".')
    return getattr(import_module(f"tutor.{game}.{module}"), module.upper())


def kit(game: str) -> AnyKit:
    found: AnyKit = part(game, "kit")
    return found


def coach(found: AnyKit) -> AnyCoach:
    """A kit that is not in the list gets a coach that knows only its rules."""
    strategy = part(found.name, "strategy") if found.name in NAMES else None
    return Coach(found.game, found.narrator, strategy)


def editor(found: AnyKit) -> AnyEditor | None:
    return part(found.name, "editor") if found.name in NAMES else None


def open_record(record: Json, folder: Path | None = None) -> Opened:
    if "game" not in record:
        raise BadInput('This is not a game record: it has no "game" key.')
    found = kit(record["game"])
    return Opened(found, found.records.read(record, folder))


def open_text(text: str, players: int | None = None, folder: Path | None = None) -> Opened:
    """A record as JSON, or else a game in typed notation."""
    if (record := record_in(text)) is not None:
        return open_record(record, folder)
    found, read = next((k, k.read_notation) for k in map(kit, NAMES) if k.read_notation)
    return Opened(found, read(text, players))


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
