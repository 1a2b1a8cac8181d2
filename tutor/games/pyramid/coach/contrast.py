"""What goes differently in two finished games: a card's score, a burn, a prize."""

from collections.abc import Collection, Iterator

from tutor.coach.strategy import Difference
from tutor.games.pyramid.rules import places
from tutor.games.pyramid.rules.clauses import NoneOf, OnTop
from tutor.games.pyramid.rules.scoring import Tally, points_of, tally_of
from tutor.games.pyramid.rules.state import PLAYERS, State
from tutor.games.pyramid.rules.views import unseen
from tutor.games.pyramid.words.wording import card_name, card_names, figure, name_of, player_name
from tutor.language import _

_REPLACED = 0.5
"""How much counts of one card's lead over the card in its place. It is the dullest reason."""


def contrast(view: State, player: int, one: State, other: State) -> Iterator[Difference]:
    hidden = set(unseen(view))
    yield from _environments(player, one, other)
    for owner in PLAYERS:
        sign = 1 if owner == player else -1
        here, there = ([placed.card for placed in end.pyramids[owner]] for end in (one, other))
        for card in here:
            gain = points_of(one, card) - points_of(other, card)
            if card in there and card not in hidden and gain:
                name = card_name(one.deck, card)
                if owner != player:
                    name = _(
                        "{player}’s {card}", player=player_name(owner, one.options.names), card=name
                    )
                yield Difference(card, sign * gain, _card(one, other, card, name, hidden))
        gained = [card for card in here if card not in there]
        lost = [card for card in there if card not in here]
        if gained and hidden.isdisjoint(gained + lost):
            points = sum(points_of(one, card) for card in gained)
            instead = sum(points_of(other, card) for card in lost)
            says = _(
                "{player} gets {points} from {cards}, in place of {instead} from {others}.",
                player=player_name(owner, one.options.names),
                points=figure(points),
                cards=card_names(one.deck, gained),
                instead=figure(instead),
                others=card_names(one.deck, lost),
            )
            yield Difference(("cards", owner), _REPLACED * sign * (points - instead), says)


def _environments(player: int, one: State, other: State) -> Iterator[Difference]:
    for card, owner, instead in zip(one.environments, one.owners, other.owners, strict=True):
        if owner == instead:
            continue
        prize = one.deck[card].environment
        sides = {player: 1, 1 - player: -1, None: 0}
        words = {"place": name_of(prize), "points": figure(prize.points)}
        if owner is None:
            who = player_name(instead or 0, one.options.names)
            says = _("{player} misses {place}, worth {points}.", player=who, **words)
        elif instead is None:
            who = player_name(owner, one.options.names)
            says = _("{player} gets {place}, worth {points}.", player=who, **words)
        else:
            who, rival = (player_name(seat, one.options.names) for seat in (owner, instead))
            says = _(
                "{place}, worth {points}, goes to {player} and not to {rival}.",
                player=who,
                rival=rival,
                **words,
            )
        yield Difference(
            ("environment", card), (sides[owner] - sides[instead]) * prize.points, says
        )


def _card(one: State, other: State, card: str, name: str, hidden: Collection[str]) -> str:
    """Why a card that lies in the same pyramid in both games scores as it does in the first."""
    here, there = tally_of(one, card), tally_of(other, card)
    words = {
        "card": name,
        "points": figure(points_of(one, card)),
        "instead": figure(points_of(other, card)),
    }
    if here is None:
        return _("{card} burns, and loses its {instead}.", **words)
    if there is None:
        return _("{card} escapes the fire, and keeps its {points}.", **words)

    def named(cards: Collection[str]) -> str:
        return card_names(one.deck, sorted(set(cards) - {card, *hidden}))

    if here.enhanced and not there.enhanced:
        if breakers := named(_breakers(there)):
            return _(
                "{card} stays clear of {others}, and scores {points}, not {instead}.",
                others=breakers,
                **words,
            )
        return _("{card} meets its condition, and scores {points}, not {instead}.", **words)
    if there.enhanced and not here.enhanced:
        if breakers := named(_breakers(here)):
            return _(
                "{card} is spoiled by {others}, and scores {points}, not {instead}.",
                others=breakers,
                **words,
            )
        return _("{card} fails its condition, and scores {points}, not {instead}.", **words)
    if any(isinstance(enhancer, OnTop) for enhancer in here.card.enhancers) and _is_top(
        one, card
    ) != _is_top(other, card):
        if _is_top(one, card):
            return _("{card} ends on top, and scores {points}, not {instead}.", **words)
        return _("{card} misses the top, and scores {points}, not {instead}.", **words)
    if joined := named(_feeders(here) - _feeders(there)):
        return _("{card} scores {points} with {others}, not {instead}.", others=joined, **words)
    if left := named(_feeders(there) - _feeders(here)):
        return _("{card} scores {points} without {others}, not {instead}.", others=left, **words)
    return _("{card} scores {points}, not {instead}.", **words)


def _breakers(worth: Tally) -> set[str]:
    return {
        card.id
        for check in worth.checks
        if isinstance(check.condition, NoneOf)
        for card in check.cards
    }


def _feeders(worth: Tally) -> set[str]:
    return {card.id for boost in worth.boosts if boost.points for card in boost.cards}


def _is_top(state: State, card: str) -> bool:
    found = state.find(card)
    return found is not None and found[1].at[0] == places.TOP
