"""What a game's players and its result are called, from the side of whoever is at the screen."""

from tutor.coach.players import Level
from tutor.kit import AnyKit
from tutor.language import _, listed, phrase
from widgets.shared.saved_games import SavedGame

COMPUTERS = {
    Level.EASY: phrase("Computer: easy"),
    Level.MEDIUM: phrase("Computer: medium"),
    Level.HARD: phrase("Computer: hard"),
}


def lone_person(game: SavedGame) -> int | None:
    """The seat of the only person, if all the others are computers."""
    people = [seat for seat, level in enumerate(game.seats) if level is None]
    return people[0] if len(people) == 1 else None


def opponents(kit: AnyKit, game: SavedGame) -> str:
    """Whom the lone person played, or else everyone at the table."""
    names = kit.narrator.names(game.timeline.state)
    if lone_person(game) is None:
        return listed(names)
    return _(
        "Against {names}", names=listed(str(COMPUTERS[level]) for level in game.seats if level)
    )


def outcome(kit: AnyKit, game: SavedGame) -> str:
    """How the game ended, or "" while it goes on."""
    result, person = kit.game.result(game.timeline.state), lone_person(game)
    if result is None:
        return ""
    if result.winner is None:
        return _("A draw")
    if person is not None:
        return _("You won") if result.winner == person else _("You lost")
    return _("{name} won", name=kit.narrator.names(game.timeline.state)[result.winner])
