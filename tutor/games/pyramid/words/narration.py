"""The Narrator protocol for the pyramid game."""

from collections.abc import Sequence

from tutor.games.pyramid.rules.state import PLAYERS, State
from tutor.games.pyramid.words.events import heading, tell
from tutor.games.pyramid.words.moves import label, refusal
from tutor.games.pyramid.words.names import player_name
from tutor.games.pyramid.words.twin import describe

__all__ = ["describe", "heading", "label", "names", "refusal", "tell"]


def names(view: State) -> Sequence[str]:
    return tuple(map(player_name, PLAYERS))
