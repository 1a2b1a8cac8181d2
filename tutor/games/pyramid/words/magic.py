"""The house rules for magic, in words."""

from collections.abc import Mapping
from typing import assert_never

from tutor.engine.events import Event
from tutor.games.pyramid.rules import magic
from tutor.games.pyramid.rules.events import Exchanging
from tutor.games.pyramid.rules.state import State
from tutor.games.pyramid.words.wording import card_name
from tutor.language import _


def tell_magic(kind: Exchanging, event: Event, view: State, words: Mapping[str, str]) -> str:
    """`words` names the player, the rival and the card that was played."""
    player, facts = event.player or 0, event.facts
    own = magic.target(view, player) == player
    match kind:
        case "nothing-to-exchange" if magic.trades(view):
            return _("{card} is magic, but there is no card left to trade for.", **words)
        case "nothing-to-exchange":
            return _("{card} is magic, but it takes two creatures to swap.", **words)
        case "may-exchange" if own:
            return _(
                "{card} is magic. By our house rule, {player} may swap two of their own creatures.",
                **words,
            )
        case "may-exchange":
            return _(
                "{card} is magic. By our house rule, {player} may swap two of {rival}’s creatures.",
                **words,
            )
        case "may-trade" | "may-trade-unseen":
            return _(
                "{card} is magic. By our house rule, {player} may trade a card from the hand for "
                "the top card of a deck.",
                **words,
            )
        case "exchange":
            one, other = (card_name(view.deck, card) for card in facts["cards"])
            return _(
                "{player} uses magic: {one} and {other} change places.",
                one=one,
                other=other,
                **words,
            )
        case "trade":
            return _(
                "{player} uses magic to take {taken} from deck {deck}, and leaves {given} face "
                "up in its place.",
                taken=card_name(view.deck, facts["taken"]),
                given=card_name(view.deck, facts["given"]),
                deck=facts["deck"] + 1,
                **words,
            )
        case "magic-declined":
            return _("{player} chooses not to use magic.", **words)
        case _:
            assert_never(kind)
