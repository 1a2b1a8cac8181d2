"""What this game's puzzles say in words of their own."""

from tutor.engine.events import Event
from tutor.games.pyramid.rules.state import State
from tutor.games.pyramid.words import narration
from tutor.language import _, ngettext


def win_in(rounds: int, start: State, player: int) -> str:
    return ngettext(
        "Win in {count} round, whatever your rival does.",
        "Win in {count} rounds, whatever your rival does.",
        rounds,
    )


def plain_look(start: State, after: State, player: int) -> str:
    return _("Which card adds the most to your pyramid now? Count what your other cards gain, too.")


def tell(event: Event, state: State) -> str:
    is_telling = event.kind in ("burn", "restore", "claim", "claim-both")
    return narration.tell(event, state) if is_telling else ""
