"""What to say about a wrong choice of regions, short of the right one."""

from collections.abc import Callable, Collection

from tutor.games.pyramid.rules import regions
from tutor.games.pyramid.rules.state import State
from tutor.games.pyramid.words.wording import card_name
from tutor.language import _, ngettext


def nudge(state: State, right: Collection[str]) -> Callable[[Collection[str]], str]:
    def why_not(chosen: Collection[str]) -> str:
        for kind, which in map(regions.split, sorted(set(chosen) - set(right))):
            if kind == "card":
                return _(
                    "Look again at {card}. It does not belong with your answer.",
                    card=card_name(state.deck, which),
                )
            return (
                _("One of those places will not do. Does it have two cards under it?")
                if kind == "place"
                else _("One of those decks cannot be used.")
            )
        return ngettext(
            "There is one more to find.",
            "There are {count} more to find.",
            len(right) - len(chosen),
        )

    return why_not
