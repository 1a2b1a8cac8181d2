"""The list of games."""

from tutor.coach.advice import AnyCoach, Coach
from tutor.errors import BadInput
from tutor.games import prometheus, pyramid
from tutor.games.decks import Decks
from tutor.games.description import GameDescription
from tutor.kit import AnyKit
from tutor.lab.editing import AnyEditor
from tutor.language import _, listed

GAMES = {game.name: game for game in (prometheus.GAME, pyramid.GAME)}
NAMES = tuple(GAMES)


def described(game: str) -> GameDescription:
    if game not in NAMES:
        choices = listed((f'"{name}"' for name in NAMES), "or")
        raise BadInput(
            _('The game should be {choices}, not "{game}".', choices=choices, game=str(game)[:40])
        )
    return GAMES[game]


def kit(game: str) -> AnyKit:
    return described(game).kit()


def coach(found: AnyKit) -> AnyCoach:
    """A kit that is not in the list gets a coach that knows only its rules."""
    strategy = GAMES[found.name].strategy() if found.name in GAMES else None
    return Coach(found.game, found.narrator, strategy)


def editor(found: AnyKit) -> AnyEditor | None:
    return GAMES[found.name].editor() if found.name in GAMES else None


def with_decks() -> tuple[str, Decks]:
    """The game that the deck editor and the `deck` command are for, and its decks."""
    return next((game.name, game.decks()) for game in GAMES.values() if game.decks)
