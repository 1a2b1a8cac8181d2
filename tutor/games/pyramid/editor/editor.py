"""Editing a position: a click picks a card up, and the next puts it down or swaps it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tutor.errors import BadInput
from tutor.games.pyramid.coach.arrangement import best_arrangement
from tutor.games.pyramid.editor.draft import Draft
from tutor.games.pyramid.rules import copies, places, regions, scoring
from tutor.games.pyramid.rules.state import (
    DECK,
    ENVIRONMENTS,
    HAND,
    PLAYERS,
    Cards,
    State,
    put,
    spots,
)
from tutor.lab.editing import Control, Editor, Item, Look
from tutor.pictures.scene import Mark, Scene, Tone

_NAMES = {"1": "Player 1", "2": "Player 2"}


class Desk(NamedTuple):
    draft: Draft
    held: str | None = None
    """The card that has been picked up."""


class _Editor:
    def begin(self, state: State, /) -> Desk:
        return Desk(Draft.of(state))

    def preview(self, desk: Desk, /) -> State:
        return desk.draft.preview()

    def check(self, desk: Desk, /) -> State | list[BadInput]:
        reasons = [BadInput(reason.text, rule=reason.rule) for reason in desk.draft.reasons()]
        return reasons or desk.draft.check()

    def scene(self, desk: Desk, /) -> Scene:
        draft, held = desk
        lying = _lying(draft)
        wrong = dict.fromkeys(where for reason in draft.reasons() for where in reason.regions)
        scene = Scene(marks=tuple(Mark(where, "!", Tone.WRONG) for where in wrong))
        if held is None:
            return scene._replace(targets=frozenset(lying))
        picked = tuple(where for where, card in lying.items() if card == held)
        targets = frozenset((*lying, *_free_room(draft)))
        return scene._replace(targets=targets, picked=picked, inspected=regions.card(held))

    def prompt(self, desk: Desk, /) -> str:
        if desk.held:
            name = desk.draft.deck[desk.held].name
            return f"Choose a place for {name}, or another card to swap it with."
        return "Drag any card to any place. Or tap the card, then the place."

    def click(self, desk: Desk, region: str, /) -> Desk:
        draft, held = desk
        card = _lying(draft).get(region)
        if held is None or card == held:
            return Desk(draft, None if held else card)
        if card and not region.startswith("deck:"):
            return Desk(draft.swap(held, card))
        if region in _free_room(draft):
            return Desk(draft.put(held, region))
        return Desk(draft.swap(held, card) if card else draft)

    def controls(self, desk: Desk, /) -> list[Control]:
        draft, held = desk
        if held:
            return list(_held_controls(draft, held))
        spare = draft.spare
        full = {n: _NAMES[n] for n in _NAMES if len(draft.pyramids[int(n) - 1]) == places.SIZE}
        cards = {it.id: it.name + " (not in play)" * (it.id in spare) for it in draft.deck.values()}
        by_name = dict(sorted(cards.items(), key=lambda pair: pair[1]))
        return [
            Control("pick", "Pick up any card", Look.MENU, choices={"": "Choose…"} | by_name),
            *([Control("arrange", "Best arrangement", Look.BUTTONS, choices=full)] if full else []),
            Control(
                "last_trick", "Won the last trick", Look.BUTTONS, f"{draft.leader + 1}", _NAMES
            ),
            *(
                Control(name, label, Look.TEXT, ", ".join(draft.deck[card].name for card in cards))
                for name, label, cards in _lists(draft)
            ),
        ]

    def change(self, desk: Desk, name: str, value: str, /) -> Desk:
        draft, held = desk
        match name:
            case "pick":
                return Desk(draft, next(iter(_read_cards(draft, value)), None))
            case "card" if held:
                return Desk(draft.flip(held) if value == "flip" else draft.without(held))
            case "copies" if held:
                return Desk(draft.copy(held, value))
            case "owner" if held:
                return Desk(draft.give(held, int(value) - 1 if value else None))
            case "last_trick":
                return Desk(draft._replace(leader=_read_player(value)))
            case "arrange":
                return Desk(_arranged(draft, _read_player(value)))
            case "swap":
                if len(pair := _read_cards(draft, value)) != 2:
                    raise BadInput("Name two cards.")
                return Desk(draft.swap(*pair))
            case "burn":
                for card in _read_cards(draft, value):
                    if not draft.preview().find(card):
                        raise BadInput(f"{draft.deck[card].name} is not in a pyramid.")
                    draft = draft.flip(card)
                return Desk(draft)
        return Desk(_set_list(draft, name, value))

    def itemise(self, state: State, /) -> Iterator[Item]:
        for player in PLAYERS:
            creatures = scoring.creatures(state.deck, state.pyramids[player])
            for at, card in creatures.items():
                yield Item(player, f"{card.name}’s strength", card.strength)
                if bonus := scoring.tally(creatures, at).bonus:
                    yield Item(player, f"{card.name}’s enhancers", bonus)
            for owned in scoring.owned(state, player):
                environment = state.deck[owned].environment
                yield Item(player, f"{environment.name} (environment)", environment.points)


def _read_player(text: str) -> int:
    if text not in _NAMES:
        raise BadInput("This should be 1 or 2.")
    return int(text) - 1


def _arranged(draft: Draft, player: int) -> Draft:
    pyramid = draft.pyramids[player]
    burned = [it.card for it in pyramid if it.burned]
    best = best_arrangement(draft.deck, [it.card for it in pyramid], burned)
    return draft._replace(pyramids=put(draft.pyramids, player, best.pyramid))


def _lying(draft: Draft) -> dict[str, str]:
    """Each card that can be picked up from the board, by its region."""
    placed = [it.card for pyramid in draft.pyramids for it in pyramid]
    return (
        {regions.card(card): card for card in (*placed, *sum(draft.hands, ()))}
        | {regions.environment(card): card for card in draft.environments}
        | {regions.deck(index): cards[0] for index, cards in enumerate(draft.decks) if cards}
    )


def _free_room(draft: Draft) -> Iterator[str]:
    for index in PLAYERS:
        taken = spots(draft.pyramids[index])
        free = {*places.outline(taken), *places.open_places(taken)} - taken
        yield from (regions.place(index, at) for at in free if len(taken) < places.SIZE)
        if len(draft.hands[index]) < HAND:
            yield regions.hand(index)
        if len(draft.decks[index]) < DECK:
            yield regions.deck(index)
    if len(draft.environments) < ENVIRONMENTS:
        yield regions.environment("")


def _held_controls(draft: Draft, held: str) -> Iterator[Control]:
    state, card = draft.preview(), draft.deck[held]
    found, deeds = state.find(held), {"remove": "Take it out of the game"}
    if found:
        deeds = {"flip": "Restore it" if found[1].burned else "Burn it"} | deeds
    yield Control("card", card.name, Look.BUTTONS, choices=deeds)
    if found and card.copier:
        models = {model: draft.deck[model].name for model in copies.models(state, found[0])}
        yield Control("copies", "It copies", Look.MENU, found[1].copied, {"": "Nothing"} | models)
    if held in draft.environments and not card.environment.crowned:
        owner = draft.owners[draft.environments.index(held)]
        value = "" if owner is None else f"{owner + 1}"
        yield Control("owner", "Claimed by", Look.BUTTONS, value, {"": "Nobody"} | _NAMES)


def _lists(draft: Draft) -> Iterator[tuple[str, str, Cards]]:
    for index in PLAYERS:
        yield f"hand_{index + 1}", f"Player {index + 1}’s hand", draft.hands[index]
    for index in PLAYERS:
        yield f"deck_{index + 1}", f"Deck {index + 1}, from the top", draft.decks[index]
    yield "environments", "Environments, by their creatures", draft.environments


def _set_list(draft: Draft, name: str, value: str) -> Draft:
    old = next((cards for key, _, cards in _lists(draft) if key == name), None)
    if old is None:
        raise BadInput("There is nothing of that name to change.")
    new, owners = (
        _read_cards(draft, value),
        dict(zip(draft.environments, draft.owners, strict=True)),
    )
    for card in old:
        draft = draft.without(card)
    kind, _, number = name.partition("_")
    for card in new[::-1] if kind == "deck" else new:
        if number:
            draft = draft.put(card, f"{kind}:{int(number) - 1}")
        else:
            draft = draft.put(card, regions.environment("")).give(card, owners.get(card))
    return draft


def _read_cards(draft: Draft, text: str) -> Cards:
    """Cards by name, id or environment, in any case, with commas between."""
    cards = list(draft.deck.values())
    known = {card.environment.name.casefold(): card.id for card in cards}
    known |= {name.casefold(): card.id for card in cards for name in (card.name, card.id)}
    words = [" ".join(word.split()) for word in re.split(r"[,;]", text) if word.strip()]
    for word in words:
        if word.casefold() not in known:
            raise BadInput(f'The deck has no card called "{word[:40]}". Put commas between cards.')
    return tuple(dict.fromkeys(known[word.casefold()] for word in words))


EDITOR: Editor[State, Desk] = _Editor()
