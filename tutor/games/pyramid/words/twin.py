"""The board in words: its text twin, and what a screen reader calls each region."""

from collections.abc import Sequence

from tutor.games.pyramid.rules import places
from tutor.games.pyramid.rules.cards import TYPES
from tutor.games.pyramid.rules.options import beaten_by
from tutor.games.pyramid.rules.scoring import creatures, tally
from tutor.games.pyramid.rules.state import HIDDEN, PLAYERS, ROUNDS, Placed, State, spots
from tutor.games.pyramid.words.wording import NAMES, card_names, card_text, clause_text, number, say
from tutor.language import listed


def describe(view: State, spoilers: bool) -> Sequence[str]:
    built = len(view.pyramids[0]) == ROUNDS
    lines = [say("twin-end") if built else say("twin-round", number=view.round)]
    if spoilers and any(view.pyramids) and not built:
        lines.append(say("twin-leader", player=NAMES[view.leader]))
    for player in PLAYERS:
        pyramid = sorted(view.pyramids[player], key=lambda it: it.at)
        lines += [lying(view, player, it, spoilers) for it in pyramid]
        if play := view.committed[player]:
            lines.append(place(view, player, play.at))
        elif not pyramid:
            lines.append(say("twin-empty", player=NAMES[player]))
        cards = in_hand(view, player)
        hidden = HIDDEN in cards or not cards
        lines += [hand(view, player)] if hidden else [held(view, player, card) for card in cards]
    lines += [deck(view, index) for index in PLAYERS]
    lines += [environment(view, index, spoilers) for index in range(len(view.environments))]
    beats = ((type_, beaten_by(view.options.hierarchy, type_)) for type_ in TYPES)
    pairs = (say("twin-beats", winner=w, losers=listed(losers)) for w, losers in beats if losers)
    return [*lines, say("twin-hierarchy", pairs="; ".join(pairs))]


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
        words = [say("twin-burned", name=view.deck[placed.card].name)]
    else:
        words = [card_text(pyramid[placed.at], view.deck)]
    if placed.copied:
        words.append(say("twin-copied", card=view.deck[placed.copied].name))
    if spoilers and not placed.burned:
        if near := [card.name for at, card in pyramid.items() if at in places.around(placed.at)]:
            words.append(say("twin-touches", cards=listed(near)))
        words.append(say("twin-worth", points=number(tally(pyramid, placed.at).points)))
    where = _spot(view, player, placed.at)
    return say("twin-lying", player=NAMES[player], where=where, card=" ".join(words))


def place(view: State, player: int, at: places.Spot) -> str:
    play, words = (
        view.committed[player],
        {"player": NAMES[player], "where": _spot(view, player, at)},
    )
    if play is None or play.at != at:
        return say("twin-place", **words)
    card = say("twin-a-card") if play.card == HIDDEN else view.deck[play.card].name
    return say("twin-face-down", card=card, **words)


def held(view: State, player: int, card: str) -> str:
    return say("twin-held", player=NAMES[player], card=card_text(view.deck[card], view.deck))


def hand(view: State, player: int) -> str:
    cards = in_hand(view, player)
    if cards and HIDDEN not in cards:
        return say("twin-room", player=NAMES[player])
    words = say("twin-hidden", player=NAMES[player], count=len(cards))
    if seen := card_names(view.deck, view.seen[player]):
        return f"{words} {say('twin-seen', player=NAMES[player], cards=seen)}"
    return words


def deck(view: State, index: int) -> str:
    if not (cards := view.decks[index]):
        return say("twin-deck-empty", deck=index + 1)
    top = card_text(view.deck[cards[0]], view.deck)
    return say("twin-deck", deck=index + 1, count=len(cards), card=top)


def owner(view: State, index: int, spoilers: bool) -> int | None:
    """Who has an environment. A crowned one is never handed over, but worked out in the count."""
    crowned = view.deck[view.environments[index]].environment.crowned
    return view.owners[index] if spoilers or not crowned else None


def environment(view: State, index: int, spoilers: bool) -> str:
    it, taker = view.deck[view.environments[index]].environment, owner(view, index, spoilers)
    text = clause_text(it, view.deck)
    words = say("twin-environment", place=it.name, points=number(it.points), text=text)
    return words if taker is None else f"{words} {say('board-belongs', player=NAMES[taker])}"


def lying_label(view: State, player: int, placed: Placed) -> str:
    card = creatures(view.deck, view.pyramids[player]).get(placed.at, view.deck[placed.card])
    key = "region-burned" if placed.burned else "region-lying"
    return say(key, card=card, player=NAMES[player], where=_spot(view, player, placed.at))


def held_label(view: State, player: int, card: str) -> str:
    return say("region-held", card=view.deck[card], player=NAMES[player])


def deck_label(view: State, index: int) -> str:
    top = card_names(view.deck, view.decks[index][:1])
    return say("region-deck", deck=index + 1, card=top, count=len(view.decks[index]))


def environment_label(view: State, card: str, taker: int | None) -> str:
    key = "region-environment" if taker is None else "region-claimed"
    return say(key, place=view.deck[card].environment, player=NAMES[taker or 0])


def _spot(view: State, player: int, at: places.Spot) -> str:
    six = outline(view, player)
    step = at[1] - six[0][1]
    return say(f"spot-{at[0]}-{step}" if at in six else "spot-left" if step < 0 else "spot-right")
