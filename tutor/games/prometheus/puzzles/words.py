"""What this game's puzzles say in words of their own."""

from tutor.engine.events import Event
from tutor.games.prometheus.rules.state import State
from tutor.games.prometheus.words import narration
from tutor.language import _, ngettext


def win_in(turns: int, start: State, player: int) -> str:
    """A goal counts one turn more if the rival lays the last number. A player would not."""
    numbers = len(start.hands[player])
    if not start.pile and numbers < turns:
        return ngettext(
            "You have {count} turn left. Win, whatever your rival does.",
            "You have {count} turns left. Win, whatever your rival does.",
            numbers,
        )
    return ngettext(
        "Win in {count} turn, whatever your rival does.",
        "Win in {count} turns, whatever your rival does.",
        turns,
    )


def plain_look(start: State, after: State, player: int) -> str:
    if after.crashed and after.letters[player] < start.letters[player]:
        return _("You can make him crash in this turn. Start with your letter, and count on.")
    if after.crashed:
        return _("You can make him crash in this turn, with just a number.")
    if after.scores[player] > start.scores[player]:
        return _("He is on a trap. Claim it with your letter, and turn where your markers fit.")
    return ""


def tell(event: Event, state: State) -> str:
    """A claim names its step, since the board has moved on to the end of the line."""
    if event.kind == "claim":
        return ngettext(
            "{name} claims the trap on step {step}, worth {count} point.",
            "{name} claims the trap on step {step}, worth {count} points.",
            len(event.facts["feeders"]),
            name=state.options.name(state.player),
            step=event.facts["step"],
        )
    return narration.tell(event, state) if event.kind in ("block", "lost-trap", "crash") else ""
