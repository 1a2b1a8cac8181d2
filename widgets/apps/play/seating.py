"""What a game's players and its result are called, from the side of whoever is at the screen."""

from collections.abc import Sequence

from tutor.engine.names import YOU, name_at
from tutor.kit import AnyKit
from tutor.language import _, listed
from widgets.shared.coach.rivals import RIVALS
from widgets.shared.saved_games import SavedGame, Seat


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
        "Against {names}", names=listed(str(RIVALS[level].name) for level in game.seats if level)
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


def seat_names(seats: Sequence[Seat], given: Sequence[str] = ()) -> list[str]:
    """The names to play under: those given, or else an Olympian's, or You for a lone person."""
    names: list[str] = []
    for seat, level in enumerate(seats):
        if level:
            usual = str(RIVALS[level].name)
        else:
            is_the_only_person = list(seats).count(None) == 1
            usual = YOU if is_the_only_person else ""
        if usual and (usual in given or usual in names):
            usual = f"{usual} {seat + 1}" if level else ""
        names.append(name_at(given, seat) or usual)
    return names


def given_names(game: SavedGame, names: Sequence[str]) -> list[str]:
    """Of a game's names, only those that someone typed for a person."""
    return [
        "" if level or name == YOU else name for name, level in zip(names, game.seats, strict=False)
    ]
