"""The board in words: its text twin, and what a screen reader calls each region."""

from collections.abc import Sequence

from tutor.games.pyramid.rules import places
from tutor.games.pyramid.rules.cards import TYPES
from tutor.games.pyramid.rules.options import beaten_by
from tutor.games.pyramid.rules.scoring import creatures, tally
from tutor.games.pyramid.rules.state import HIDDEN, PLAYERS, ROUNDS, Placed, State, spots
from tutor.games.pyramid.words.cards import card_text, clause_text
from tutor.games.pyramid.words.wording import (
    card_name,
    card_names,
    figure,
    mark_name,
    name_of,
    player_name,
)
from tutor.language import _, listed, ngettext, phrase

SPOTS = {
    (0, 0): phrase("base, left"),
    (0, 1): phrase("base, middle"),
    (0, 2): phrase("base, right"),
    (1, 0): phrase("middle row, left"),
    (1, 1): phrase("middle row, right"),
    (2, 0): phrase("top"),
}
"""By row, and by step from its left."""


def describe(view: State, spoilers: bool) -> Sequence[str]:
    built = len(view.pyramids[0]) == ROUNDS
    lines = [
        _("All six rounds have been played.")
        if built
        else _("Round {number} of 6.", number=view.round)
    ]
    if spoilers and any(view.pyramids) and not built:
        lines.append(
            _("{player} won the last trick.", player=player_name(view.leader, view.options.names))
        )
    for player in PLAYERS:
        pyramid = sorted(view.pyramids[player], key=lambda placed: placed.at)
        lines += [lying(view, player, placed, spoilers) for placed in pyramid]
        if play := view.committed[player]:
            lines.append(place(view, player, play.at))
        elif not pyramid:
            lines.append(
                _("{player}’s pyramid is empty.", player=player_name(player, view.options.names))
            )
        cards = in_hand(view, player)
        hidden = HIDDEN in cards or not cards
        lines += [hand(view, player)] if hidden else [held(view, player, card) for card in cards]
    lines += [deck(view, index) for index in PLAYERS if not view.options.real]
    lines += [environment(view, index, spoilers) for index in range(len(view.environments))]
    beats = []
    for winner in TYPES:
        losers = [mark_name(loser) for loser in beaten_by(view.options.hierarchy, winner)]
        if losers:
            words = {"winner": mark_name(winner), "losers": listed(losers)}
            beats.append(_("In a trick, {winner} beats {losers}.", **words))
    return [*lines, " ".join(beats)]


def outline(view: State, player: int) -> tuple[places.Spot, ...]:
    """The six places that the board shows of a pyramid."""
    taken, play = spots(view.pyramids[player]), view.committed[player]
    return places.outline(taken | {play.at} if play else taken)


def in_hand(view: State, player: int) -> list[str]:
    """A hand without the card that lies face down."""
    cards = list(view.hands[player])
    if play := view.committed[player]:
        cards.remove(play.card)
    return cards


def lying(view: State, player: int, placed: Placed, spoilers: bool) -> str:
    pyramid = creatures(view.deck, view.pyramids[player])
    if placed.burned:
        words = [_("{name}, burned.", name=name_of(view.deck[placed.card]))]
    else:
        words = [card_text(pyramid[placed.at], view.deck)]
    if placed.copied:
        words.append(_("It has copied {card}.", card=name_of(view.deck[placed.copied])))
    if spoilers and not placed.burned:
        near = [name_of(card) for at, card in pyramid.items() if at in places.around(placed.at)]
        if near:
            words.append(_("It touches {cards}.", cards=listed(near)))
        words.append(
            _("It is worth {points} now.", points=figure(tally(pyramid, placed.at).points))
        )
    where = _(
        "{player}, {where}.",
        player=player_name(player, view.options.names),
        where=_spot(view, player, placed.at),
    )
    return " ".join([where, *words])


def place(view: State, player: int, at: places.Spot) -> str:
    play = view.committed[player]
    who = player_name(player, view.options.names)
    where = _spot(view, player, at)
    if play is None or play.at != at:
        return _("Empty place ({player}, {where})", player=who, where=where)
    if play.card == HIDDEN:
        return _("{player}, {where}: a card, face down.", player=who, where=where)
    return _(
        "{player}, {where}: {card}, face down.",
        player=who,
        where=where,
        card=card_name(view.deck, play.card),
    )


def held(view: State, player: int, card: str) -> str:
    where = _("In {player}’s hand.", player=player_name(player, view.options.names))
    return f"{where} {card_text(view.deck[card], view.deck)}"


def hand(view: State, player: int) -> str:
    cards, who = in_hand(view, player), player_name(player, view.options.names)
    if not cards:
        words = _("{player}’s hand is empty.", player=who)
    elif HIDDEN in cards:
        words = ngettext(
            "{player} holds one hidden card.",
            "{player} holds {count} hidden cards.",
            len(cards),
            player=who,
        )
    else:
        return _("Room in {player}’s hand.", player=who)
    if seen := card_names(view.deck, view.seen[player]):
        return " ".join([words, _("Everyone saw {player} take {cards}.", player=who, cards=seen)])
    return words


def deck(view: State, index: int) -> str:
    cards = view.decks[index]
    if not cards:
        return _("Deck {deck} is empty.", deck=index + 1)
    left = ngettext(
        "Deck {deck}, {count} left. This card is on top.",
        "Deck {deck}, {count} left. This card is on top.",
        len(cards),
        deck=index + 1,
    )
    return f"{left} {card_text(view.deck[cards[0]], view.deck)}"


def owner(view: State, index: int, spoilers: bool) -> int | None:
    """Who has an environment. A crowned one is never handed over, but worked out in the count."""
    crowned = view.deck[view.environments[index]].environment.crowned
    return view.owners[index] if spoilers or not crowned else None


def environment(view: State, index: int, spoilers: bool) -> str:
    environment, taker = (
        view.deck[view.environments[index]].environment,
        owner(view, index, spoilers),
    )
    head = _(
        "{place}, an environment worth {points}.",
        place=name_of(environment),
        points=figure(environment.points),
    )
    owned = (
        []
        if taker is None
        else [_("It belongs to {player}.", player=player_name(taker, view.options.names))]
    )
    return " ".join([head, clause_text(environment, view.deck), *owned])


def lying_label(view: State, player: int, placed: Placed) -> str:
    card = creatures(view.deck, view.pyramids[player]).get(placed.at, view.deck[placed.card])
    who, where = player_name(player, view.options.names), _spot(view, player, placed.at)
    if placed.burned:
        return _("{card} (burned, {player}, {where})", card=name_of(card), player=who, where=where)
    return _(
        "{card} ({card_type} {card_strength}, {player}, {where})",
        card=name_of(card),
        card_type=mark_name(card.type),
        card_strength=card.strength,
        player=who,
        where=where,
    )


def held_label(view: State, player: int, card: str) -> str:
    creature = view.deck[card]
    return _(
        "{card} ({card_type} {card_strength}, in {player}’s hand)",
        card=name_of(creature),
        card_type=mark_name(creature.type),
        card_strength=creature.strength,
        player=player_name(player, view.options.names),
    )


def deck_label(view: State, index: int) -> str:
    if not view.decks[index]:
        return _("Deck {deck} (empty)", deck=index + 1)
    return _(
        "Deck {deck} ({card} on top)",
        deck=index + 1,
        card=card_name(view.deck, view.decks[index][0]),
    )


def environment_label(view: State, card: str, taker: int | None) -> str:
    environment = view.deck[card].environment
    if taker is None:
        return _(
            "{place} (environment, {place_points} points)",
            place=name_of(environment),
            place_points=figure(environment.points),
        )
    return _(
        "{place} ({player}’s environment, {place_points} points)",
        place=name_of(environment),
        place_points=figure(environment.points),
        player=player_name(taker, view.options.names),
    )


def _spot(view: State, player: int, at: places.Spot) -> str:
    six = outline(view, player)
    step = at[1] - six[0][1]
    if at in six:
        return str(SPOTS[at[0], step])
    return _("beyond the base’s left end") if step < 0 else _("beyond the base’s right end")
