"""The functions that give a match, or answer a question without one."""

import os
from pathlib import Path
from typing import Any

from tutor import games
from tutor.api.match import Match, read_options
from tutor.coach.balance import simulation
from tutor.coach.balance.report import Balance
from tutor.files import Json
from tutor.games.opening import open_any, open_file, open_record

Source = str | os.PathLike[str] | Json


def load(source: Source, players: int | None = None) -> Match:
    """A chain, a record, or a file that holds either."""
    if isinstance(source, str):
        kit, loaded = open_any(source, players)
    elif isinstance(source, os.PathLike):
        kit, loaded = open_file(Path(source), players)
    else:
        kit, loaded = open_record(source, Path())
    return Match(kit, loaded.timeline, loaded.notes)


def deal(game: str, seed: int = 0, **options: Any) -> Match:
    """A fresh game of "prometheus" or "pyramid". The same seed gives the same deal."""
    kit = games.kit(game)
    return Match(kit, kit.deal(seed, read_options(options)))


def example(game: str, name: str | None = None) -> Match:
    """One of Replay's examples, by default the first."""
    kit = games.kit(game)
    return Match(kit, kit.example(name).timeline)


def simulate(game: str, /, games: int = 400, seed: int = 0, **options: Any) -> Balance:
    """A balance report on simulated games under these options."""
    return _simulate(game, read_options(options), games, seed)


def _simulate(game: str, options: Json, count: int, seed: int) -> Balance:
    return simulation.simulate(games.coach(games.kit(game)), options, count, seed)
