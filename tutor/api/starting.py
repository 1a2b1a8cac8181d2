"""The functions that give a fresh match."""

from tutor import games
from tutor.api import arguments
from tutor.api.match import Match


def deal(game: str, seed: int = 0, **options: object) -> Match:
    """A fresh game, with the options of its records. The same seed gives the same deal."""
    kit = games.kit(arguments.game(game))
    return Match(kit, kit.deal(arguments.seed(seed), arguments.options(kit.name, options)))


def example(game: str, name: str | None = None) -> Match:
    """One of Replay's examples, by default the first."""
    kit = games.kit(arguments.game(game))
    return Match(kit, kit.example(None if name is None else str(name)).timeline)
